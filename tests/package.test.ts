import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { installIn, RULE_SETS_PAGE } from './support/installed.ts';

/** The packed package, installed outside the checkout as a user would. */
const project = mkdtempSync(join(tmpdir(), 'hotzone-user-'));
const command = join(project, 'node_modules/.bin/hotzone');
const run = (program, args, cwd = project) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
const write = (name, text) => writeFileSync(join(project, name), text);

beforeAll(() => installIn(project));
afterAll(() => rmSync(project, { recursive: true }));

const pages = [
  'README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const blocks = (pattern) =>
  pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(pattern)].map(([, code, output], index) => ({
      page,
      number: index + 1,
      code,
      output,
    })),
  );

test.each(blocks(/```js\n(import .*?)```(?:\n\n```text\n(.*?)```)?/gs))(
  'script $number of $page does what it says',
  ({ code, output }) => {
    write('example.js', code);
    expect(run(process.execPath, ['example.js'])).toEqual(output ?? expect.any(String));
  },
);

test.each(blocks(/```yaml\n(rules: .*?)```/gs))(
  'plan $number of $page plays, and has odds',
  ({ page, code }) => {
    write('plan.yaml', code);
    const flags = page === RULE_SETS_PAGE ? ['--rules-module', 'ashfall.js'] : [];
    const names = (verb) =>
      JSON.parse(run(command, [verb, 'plan.yaml', '--json', ...flags])).characters.map(({ name }) => name);
    expect(names('play')).toEqual(names('odds'));
  },
);

test.each(blocks(/^hotzone (.*examples\/.*)$/gm))('hotzone $code, from $page, runs', ({ code }) => {
  expect(run(command, code.split(' '), join(project, 'node_modules/hotzone'))).not.toBe('');
});

test('the commands on the page about rule sets play its game, and refuse it without its module', () => {
  const page = readFileSync(RULE_SETS_PAGE, 'utf8');
  write('plan.yaml', /```yaml\n(.*?)```/s.exec(page)[1]);
  write('map.txt', '..........');
  const [play, odds, route] = page
    .match(/^hotzone \w.*$/gm)
    .map((line) => run(command, line.split(' ').slice(1)));
  expect(play).toContain('Wren stands in Thick ash.');
  expect(odds).toMatch(/Wren.*%/s);
  expect(route).toMatch(/Choking/);
  expect(run(command, ['--rules-module', 'ashfall.js', 'play', 'plan.yaml'])).toContain('Wash');
  expect(() => run(command, ['play', 'plan.yaml'])).toThrow(/"ashfall" is not known.*--rules-module/);
});

test('a fault in a rule module is reported with its file and cause', () => {
  write(
    'plan.yaml',
    '{ rules: bad, characters: [{ name: Ada, hp: 1 }], steps: [{ do: wait, for: 1 round }] }',
  );
  const playing = (source) => () => {
    write('bad.js', source);
    run(command, ['play', 'plan.yaml', '--rules-module', 'bad.js']);
  };
  expect(playing("import './ashfall.js';")).toThrow('bad.js: a rule module must be one file');
  expect(playing("export default { id: 'bad' };")).toThrow('bad.js: label: this is missing');
  expect(playing("export default { id: 'bad', label: 'Bad',\n round: (body) => body.a.b };")).toThrow(
    "bad.js:2: the rule set's own code failed",
  );
});

test('the installed command draws a field', () => {
  write('map.txt', '...');
  expect(
    JSON.parse(run(command, ['field', 'map.txt', '--source', '0,0:moderate:1', '--json'])).levels,
  ).toEqual(['221']);
  run(command, ['field', 'map.txt', '--source', '0,0:low', '--out', 'map.png']);
  expect(readFileSync(join(project, 'map.png'), 'latin1')).toMatch(/^.PNG/);
});

test('the installed command serves the app', async () => {
  const server = spawn(command, ['--no-open', '--port', '0', '--data', 'data'], { cwd: project });
  try {
    let printed = '';
    while (!/http:\S+\s/.test(printed)) printed += await once(server.stdout, 'data');
    const address = /http:\S+/.exec(printed)[0];
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text());
    expect(await (await fetch(new URL(script, address))).text()).toContain('Hotzone');
  } finally {
    server.kill();
    await once(server, 'close');
  }
});

test('its types check commands, with neither Node’s types nor the DOM’s', () => {
  write(
    'typed.ts',
    `import { DEFAULT_RULES, execute, newState, registerRuleSet } from 'hotzone';
     const state = newState({ rules: 'under', seed: 1 });
     export const clock: number = execute(state, { do: 'wait', for: '1 round' }).state.clock;
     export const sickness: number = state.creatures[0].sickness + DEFAULT_RULES.under.numbers.drain;
     registerRuleSet({
       id: 'mine',
       label: 'Mine',
       round(body, { level }, turn) {
         body.dust += turn.check('dust', { dice: '1d6', most: level });
         turn.tell({ type: 'dust', dust: body.dust });
       },
       events: { dust: { sentence: ({ dust }, name) => name + dust } },
     });
     execute<'sweep'>(state, { do: 'sweep', who: 'Mara' });
     // @ts-expect-error
     execute(state, { do: 'sweep', who: 'Mara' });
     // @ts-expect-error
     execute(state, { do: 'expose', who: 'Mara', level: 'low', for: '1 round' });`,
  );
  const flags = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', '--lib', 'es2023'];
  expect(run(resolve('node_modules/.bin/tsc'), [...flags, 'typed.ts'])).toBe('');
});

test('the library bundles for a browser, with no Node or UI code', async () => {
  write('entry.js', "export * from 'hotzone';");
  const lib = { entry: join(project, 'entry.js'), formats: ['es'], fileName: 'bundle' };
  const [{ output }] = await build({
    root: project,
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib },
  });
  expect(output[0].exports).toContain('execute');
  expect(
    output[0].moduleIds.filter((id) => /browser-external|node:|react|dist\/(cli|server|app)\//.test(id)),
  ).toEqual([]);
});
