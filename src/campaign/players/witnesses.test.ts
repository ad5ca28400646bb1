import { expect, test } from 'vitest';
import { after, MINE, startingState } from '../../../tests/support/arbitraries.ts';
import { execute } from '../execute.ts';

const start = after(
  startingState('under'),
  { do: 'place', who: 'Ada', at: { x: 0, y: 0 } },
  { do: 'copy', who: 'Ada' },
);
const [ADA] = start.creatures.map(({ id }) => id);
const knowledge = (state, command) =>
  execute(state, command).events.map(({ type, knownTo, outwardly }) => [type, knownTo, outwardly]);
const slay = (who) => ({ do: 'damage', who, hp: 999 });

test('the party knows what befalls its own, but only the outside of one whose sickness is hidden', () => {
  expect(knowledge(start, slay('Bo'))).toEqual([
    ['harm', 'party', undefined],
    ['death', 'party', undefined],
  ]);
  const set = (to) => after(start, { do: 'set', who: 'Bo', to });
  expect(knowledge(set({ sicknessHidden: true }), slay('Bo'))).toEqual([
    ['harm', 'party', true],
    ['death', 'party', true],
  ]);
  expect(knowledge(set({ hidden: true }), slay('Bo')).map(([, knownTo]) => knownTo)).toEqual([
    undefined,
    undefined,
  ]);
});

test('a monster’s fall and a blast are known to those on that map at the time', () => {
  const blast = { do: 'blast', at: { x: 9, y: 0 }, radius: 0 };
  expect(knowledge(start, slay('Ada 2'))).toEqual([
    ['harm', undefined, undefined],
    ['death', [ADA], true],
  ]);
  expect(knowledge(start, blast)[0]).toEqual(['blast', [ADA], undefined]);
  const apart = after(
    start,
    { do: 'add-map', name: 'Lair', map: MINE },
    { do: 'place', who: 'Ada 2', at: { x: 0, y: 0 } },
  );
  expect(
    [...knowledge(apart, slay('Ada 2')), ...knowledge(apart, blast)].filter(([, knownTo]) => knownTo),
  ).toEqual([]);
});
