/** Each folder of `src`, and the folders that it may import. */
const MAY_IMPORT = {
  base: [],
  dice: ['base'],
  map: ['base'],
  rules: ['base', 'dice'],
  campaign: ['base', 'dice', 'map', 'rules'],
  odds: ['base', 'dice', 'rules', 'campaign'],
  routes: ['base', 'dice', 'map', 'rules', 'campaign', 'odds'],
  formats: ['base', 'dice', 'map', 'rules', 'campaign'],
  server: ['base', 'dice', 'map', 'rules', 'campaign'],
  cli: ['base', 'dice', 'map', 'rules', 'campaign', 'odds', 'routes', 'formats', 'server'],
  app: ['base', 'dice', 'map', 'rules', 'campaign', 'odds', 'routes', 'formats'],
};

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `${folder}-imports-one-way`,
      severity: 'error',
      from: { path: `^src/${folder}/` },
      to: { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
    })),
    {
      name: 'library-leaves-out-the-shells',
      severity: 'error',
      from: { path: '^src/index' },
      to: { path: '^src/(cli|server|app)/' },
    },
    {
      name: 'node-stays-in-cli-and-server',
      severity: 'error',
      from: { pathNot: '^src/(cli|server)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'only-the-app-bundles-dev-dependencies',
      severity: 'error',
      from: { pathNot: '^src/app/' },
      to: { dependencyTypes: ['npm-dev'], pathNot: '@types/' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
