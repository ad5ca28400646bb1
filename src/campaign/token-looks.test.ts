import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exampleState } from '../formats/example-campaign.ts';
import { execute } from './execute.ts';
import { initialsOf } from './initials.ts';
import { boardOf } from './players/board.ts';
import { allLooks } from './token-looks.ts';

const ghoul = (name) => ({ name, hp: 47, bodilyDefense: 10, attributes: { physique: 5, dexterity: 5 } });
const after = (...steps) =>
  execute(exampleState('under', 1), { do: 'sequence', title: 'Set up', steps }).state;
const seenTokens = (state) => boardOf(state, state.scenes[0]).tokens;

test('names that start alike get initials of their own', () => {
  expect(
    initialsOf([
      ['Mara', 'Magnus', 'Ilse', 'Slag golem'],
      ['Goblin 12', 'Ghoul 12', 'Mg'],
    ]),
  ).toEqual(['Ma', 'Mg', 'Is', 'SG', 'G12', 'Gh12', 'M2']);
});

test('no two of any names share initials', () => {
  const name = fc.string({
    unit: fc.constantFrom('a', 'B', 'é', '2', ' ', '🧙‍♀️'),
    minLength: 1,
    maxLength: 4,
  });
  fc.assert(
    fc.property(
      fc.array(
        name.filter((text) => text.trim() !== ''),
        { maxLength: 40 },
      ),
      (names) => {
        expect(new Set(initialsOf([names]).map((text) => text.toLowerCase())).size).toBe(names.length);
      },
    ),
  );
});

test('ten heroes have ten colours, and copies of a monster share one', () => {
  const state = after(
    { do: 'add', characters: [...'ABCDEFG'].map(ghoul) },
    { do: 'add', characters: [ghoul('Ghoul')], hidden: true },
    { do: 'copy', who: 'Ghoul' },
  );
  const looks = [...allLooks(state.creatures).values()];
  const colours = (isMonster) =>
    new Set(looks.filter((look) => look.isMonster === isMonster).map(({ colour }) => colour));
  expect([colours(false).size, colours(true).size]).toEqual([10, 1]);
});

test("players see the party's health, and nothing of a monster's or of one that is out of sight", () => {
  const monster = (name, at, hp) => [
    { do: 'add', characters: [ghoul(name)], hidden: true },
    { do: 'place', who: name, at },
    { do: 'set', who: name, to: { hp, hidden: false } },
  ];
  const hurt = { do: 'set', who: 'Mara', to: { hp: 55 } };
  const tokens = seenTokens(after(hurt, ...monster('Ghoul', { x: 12, y: 6 }, 47)));
  expect(tokens.map(({ name, health }) => [name, health])).toEqual([
    ['Mara', 0.5],
    ['Tobin', 1],
    ['Ilse', 1],
    ['Ghoul', undefined],
  ]);
  const behindDoor = monster('Ghast', { x: 20, y: 7 }, 47);
  expect(seenTokens(after(hurt, ...behindDoor, ...monster('Ghoul', { x: 12, y: 6 }, 3)))).toEqual(tokens);
});
