import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HOTZONE } from './support/server.ts';

const hotzone = (args, env = {}, input = '') =>
  spawnSync('sh', ['-c', 'cat | "$0" "$@"', process.execPath, HOTZONE, ...args], {
    encoding: 'utf8',
    input,
    env: { PATH: process.env.PATH, CI: 'true', ...env },
  });

const ESCAPE = '\u001b';

test.each(readdirSync('examples').filter((name) => name.endsWith('.yaml')))(
  '%s plays, and repeats with its seed',
  (name) => {
    const first = hotzone(['play', `examples/${name}`]);
    const [, seed] = /--seed (\d+)/.exec(first.stdout);
    expect([first.status, first.stderr]).toEqual([0, '']);
    expect(hotzone(['play', `examples/${name}`, '--seed', seed]).stdout).toBe(first.stdout);
    expect(JSON.parse(hotzone(['play', `examples/${name}`, '--json']).stdout).characters).toHaveLength(2);
  },
);

test('a pipe gets no colour, and NO_COLOR wins over all', () => {
  const output = (env) => hotzone(['play', 'examples/nuke.yaml'], env).stdout;
  expect(output({})).not.toContain(ESCAPE);
  expect(output({ FORCE_COLOR: '1' })).toContain(ESCAPE);
  expect(output({ FORCE_COLOR: '1', NO_COLOR: '1' })).not.toContain(ESCAPE);
});

test('a wait runs to its end, or with stop says that it stopped', () => {
  const output = (more) => {
    const plan = {
      rules: 'under',
      characters: [{ name: 'Mara', hp: 1, bodilyDefense: 1, attributes: { physique: 5, dexterity: 5 } }],
      steps: [
        { do: 'expose', who: 'Mara', level: 'low' },
        { do: 'wait', for: '1 hour', ...more },
      ],
    };
    return hotzone(['play', '/dev/stdin'], {}, JSON.stringify(plan)).stdout;
  };
  expect(output({})).toMatch(/Mara dies\.\s+After 1 hour/);
  expect(output({ stop: true })).toMatch(/The wait stops early, after 6 seconds\.\s+After 6 seconds/);
});

test('a name cannot steer the terminal', () => {
  const name = `${ESCAPE}[2JMara`;
  const plan = {
    rules: 'labyrinth-lord',
    characters: [{ name, hp: 9, save: 12 }],
    steps: [{ do: 'damage', who: name, hp: 1 }],
  };
  const { stdout } = hotzone(['play', '/dev/stdin'], {}, JSON.stringify(plan));
  expect(stdout).toContain('[2JMara takes 1 damage');
  expect(stdout).not.toContain(ESCAPE);
});

test.each([
  [['play', 'missing.yaml'], 'missing.yaml: no such file or directory'],
  [['play', 'examples'], 'examples: this is a folder'],
  [['play', 'package.json'], 'package.json: the key "name" is not known'],
  [['play', 'examples/nuke.yaml', '--seed', 'x'], 'whole number'],
  [['paly', 'examples/nuke.yaml'], 'paly'],
])('%j is an error that names its cause', (args, cause) => {
  const { status, stdout, stderr } = hotzone(args);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/\n\s+at /);
});
