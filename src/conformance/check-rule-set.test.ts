import { expect, test } from 'vitest';
import { coinOfDeath, drain, lifetimeDose, twoTracks } from '../../tests/support/odd-games.ts';
import { SHIPPED } from '../rules/shipped.ts';
import { TOOLKIT } from '../rules/toolkit.ts';
import { checkRuleSet } from './check-rule-set.ts';

test.each(SHIPPED)('$id passes', ({ id }) => {
  expect(checkRuleSet(id)).toHaveLength(5);
});

test.each(Object.entries({ coinOfDeath, lifetimeDose, twoTracks, drain }))('%s passes', (_, ruleSet) => {
  expect(checkRuleSet(ruleSet)).toHaveLength(5);
});

const tracks = twoTracks(TOOLKIT);
const roundThen = (more) => (body, exposure, turn) => {
  tracks.round(body, exposure, turn);
  if (exposure.level > 0) more(body, turn);
};
let roundsPlayed = 0;

test.each(
  [
    [
      'a happening with no sentence',
      { events: { cools: tracks.events.cools } },
      /sentence: no.*"sickens" has no sentence/,
    ],
    [
      'a sentence that reads a key which is not there',
      { events: { ...tracks.events, sickens: { sentence: ({ degrees }) => `It is ${degrees} degrees.` } } },
      /sentence: no.*It is undefined degrees/,
    ],
    ['a roll that is not declared', { rolls: { save: tracks.rolls.save } }, /rolled for "fever"/],
    [
      'a value that is not declared',
      { round: roundThen((body) => (body.rash = true)) },
      /reloading: no.*"rash"/,
    ],
    [
      'a happening that JSON cannot hold',
      { round: roundThen((_, turn) => turn.tell({ type: 'cools', until: Infinity })) },
      /reloading: no.*until is Infinity before saving, but null/,
    ],
    ['a nextDue that forgets a timer', { nextDue: () => Infinity }, /short ones: no.*after one long wait/],
    [
      'a rule that keeps a count of its own',
      { round: roundThen((body) => (body.hp -= ++roundsPlayed % 7 === 0 ? 1 : 0)) },
      /brute force.*: no.*differ from play/,
    ],
    [
      'an odds hook that forgets too much',
      { odds: { forget: (body) => (body.tracks.fever = 0) } },
      /brute force.*: no.*hook changes the answer/,
    ],
  ].map((row, nth) => [...row, nth]),
)('it fails %s', (_, changes, fault, nth) => {
  expect(() => checkRuleSet({ ...tracks, ...changes, id: `broken-${nth}` })).toThrow(fault);
});
