import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { programWith } from '../../tests/support/commands.ts';
import { addOddsCommand } from './odds-command.ts';
import { addRouteCommand } from './route-command.ts';

const folder = mkdtempSync(join(tmpdir(), 'hotzone-odds-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const hotzone = programWith(addOddsCommand, addRouteCommand);

const PLAN = `rules: under
rulings: { diagonals: double }
characters:
  - { name: Mara, hp: 60, bodilyDefense: 15, attributes: { physique: 5, dexterity: 5 } }
  - { name: Tam, hp: 9, speed: 2, bodilyDefense: 15, attributes: { physique: 5, dexterity: 5 } }
steps:
  - { do: expose, who: Mara, level: low }
  - { do: wait, for: 10 rounds }
`;
const plan = file('plan.yaml', PLAN);
const hall = file('hall.txt', `${'.'.repeat(13)}\n`.repeat(7));

test('odds are printed for people and as JSON, and a fault names its line', async () => {
  expect(await hotzone('odds', plan)).toMatch(
    /Mara\n {2}Standing +58\.7%.*\n {2}Unconscious +0%\n {2}Dead +41\.3%/,
  );
  const { characters } = JSON.parse(await hotzone('odds', plan, '--json'));
  expect(characters).toMatchObject([
    { dead: expect.closeTo(0.41298327022, 10) },
    { name: 'Tam', dead: 0, hp: { 9: 1 } },
  ]);
  await expect(hotzone('odds', file('slip.yaml', PLAN.replace('who: Mara', 'who: Marra')))).rejects.toThrow(
    /slip\.yaml: line 7: .*"Mara"/,
  );
});

test('an estimate says that it is one, with its margin', async () => {
  const blast = '{ do: blast, distances: { Mara: 0 }, fire: 500d1000, bludgeoning: 500d1000 }';
  const huge = file(
    'huge.yaml',
    `${PLAN.replace('hp: 60', 'hp: 500500').split('steps:')[0]}steps: [${blast}]`,
  );
  const text = await hotzone('odds', huge);
  expect(text).toMatch(/Mara \(estimated by play.*\n {2}Standing +about (49|50|51)%, give or take 1/);
  expect(text).toMatch(/Tam\n {2}Standing +100%/);
  const [mara, tam] = JSON.parse(await hotzone('odds', huge, '--json')).characters;
  expect([mara.exact, mara.margin, tam.exact, tam.margin]).toEqual([
    false,
    expect.closeTo(0.0098, 4),
    true,
    undefined,
  ]);
});

test('a route goes round a source that the shortest way crosses', async () => {
  const words = ['route', hall, '-s', '6,3:moderate:1', '--from', '0,3', '--to', '12,3', '--hp', '20'];
  const text = await hotzone(...words);
  expect(text).toContain('Safest way: 12 squares in 2 rounds, 0.0 damage on average');
  expect(text).toMatch(/Take the safest way: 100% to arrive conscious, against 7\d\.\d%/);
  const { shortest, recommended } = JSON.parse(await hotzone(...words, '--json'));
  expect([recommended, shortest.rounds.map(({ level }) => level)]).toEqual(['safest', [2, 0]]);
});

test('a plan gives a route its walker and rulings, and flags override them', async () => {
  const words = [
    'route',
    hall,
    '-s',
    '12,0:low:1',
    '--from',
    '0,0',
    '--to',
    '4,4',
    '--plan',
    plan,
    '--who',
    'tam',
  ];
  expect(await hotzone(...words)).toContain('8 squares in 4 rounds');
  expect(await hotzone(...words, '--diagonals', 'equal', '--speed', '4')).toContain('4 squares in 1 round');
  await expect(hotzone(...words, '--save', '12')).rejects.toThrow('--save belongs to another rule set');
  await expect(hotzone(...words, '--from', '20,0')).rejects.toThrow('The start at 20,0 is off the map');
});

test('a flag that two games share takes the values of the game in use', async () => {
  const spores = file(
    'spores.yaml',
    '{ rules: custom, numbers: { hazard: spores, levels: [{ name: Low }] }, characters: [{ name: Ada, hp: 9 }] }',
  );
  const words = ['route', hall, '-s', '6,3:low:1', '--from', '6,3', '--save', '-2'];
  expect(await hotzone(...words, '--plan', spores)).toContain('Ada (9 HP, save -2');
  await expect(hotzone(...words)).rejects.toThrow('--save must be 1 or more');
});
