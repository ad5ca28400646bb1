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
  conformance: ['base', 'dice', 'rules', 'campaign', 'odds', 'formats'],
  library: ['base', 'dice', 'map', 'rules', 'campaign', 'odds', 'routes', 'formats', 'conformance'],
  server: ['base', 'dice', 'map', 'rules', 'campaign'],
  cli: ['base', 'dice', 'map', 'rules', 'campaign', 'odds', 'routes', 'formats', 'server'],
  app: ['base', 'dice', 'map', 'rules', 'campaign', 'odds', 'routes', 'formats'],
};

/** What a game may import of `src/rules`, besides its own folder. The rest is the engine's. */
const RULE_SET_INTERFACE = [
  'rule-set',
  'fields',
  'turn',
  'types',
  'toolkit',
  'odds-hooks',
  'checkpoints',
  'gear',
];

/** A folder that is no game, but holds what several have in common. */
const SHARED_BY_GAMES = 'd20';

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `${folder}-imports-one-way`,
      severity: 'error',
      from: { path: `^src/${folder}/` },
      to: { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
    })),
    {
      name: 'only-the-list-imports-a-game',
      severity: 'error',
      from: { pathNot: '^src/rules/(shipped\\.ts$|[^/]+/)' },
      to: { path: '^src/rules/[^/]+/' },
    },
    {
      name: 'a-game-imports-only-the-interface',
      severity: 'error',
      from: { path: '^src/rules/([^/]+)/' },
      to: {
        path: '^src/rules/',
        pathNot: `^src/rules/($1/|${SHARED_BY_GAMES}/|(${RULE_SET_INTERFACE.join('|')})\\.ts$)`,
      },
    },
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
      to: { circular: true },
    },
  ],
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
