import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/base/limits.ts';
import { playPlan } from '../../src/campaign/plan.ts';
import { typedAnswers } from '../../src/campaign/wording/typed-roll.ts';
import { parseDuration, parseRolledSpan } from '../../src/dice/duration.ts';
import { rollDice, seededGenerator } from '../../src/dice/generator.ts';
import { parseDice } from '../../src/dice/notation.ts';
import { withPlan } from '../../src/formats/plan-file.ts';
import { unlessRefused } from '../support/arbitraries.ts';

const numRuns = Number(process.env.FUZZ_RUNS ?? 2000);

const number = fc
  .oneof(fc.nat(12), fc.nat(12), fc.nat(), fc.constantFrom('9'.repeat(30), '.5', '1e9', '-0'))
  .map(String);
const textOf = (...words) =>
  fc
    .array(
      fc.oneof(
        { arbitrary: number, weight: 5 },
        { arbitrary: fc.constantFrom(...words), weight: 6 },
        fc.string({ unit: 'binary', maxLength: 2 }),
      ),
      { maxLength: 7 },
    )
    .map((parts) => parts.join(''));

/** Every input gives a result that passes `check`, or a refusal, and some do each. */
function fuzz(inputs, read, check, runs = numRuns) {
  const seen = new Set();
  fc.assert(
    fc.property(inputs, (input) => {
      const result = unlessRefused(() => read(input));
      seen.add(result === undefined);
      if (result !== undefined) check(result);
    }),
    { numRuns: runs },
  );
  expect(seen.size).toBe(2);
}

test('dice notation', () => {
  fuzz(textOf('d', 'd', 'D', '+', '-', ' ', 'x', '*', '%'), parseDice, (dice) => {
    expect(parseDice(dice.text)).toEqual(dice);
    const shown = rollDice(dice, seededGenerator(1)).reduce((sum, face) => sum + face, 0);
    expect(shown >= dice.least && shown <= dice.most).toBe(true);
  });
});

test('durations', () => {
  const texts = textOf(' rounds', ' hour', 'd', 'min', ' years', ' and ', ',', ' ', 'a ', 'w');
  fuzz(
    texts,
    (text) => parseDuration(text, 6),
    (seconds) => {
      expect(seconds % 6 === 0 && seconds >= 0 && seconds <= LIMITS.waitSeconds).toBe(true);
    },
  );
  fuzz(texts, parseRolledSpan, ({ unit }) => expect(Number.isFinite(unit.seconds + unit.rounds)).toBe(true));
});

test('typed rolls', () => {
  const ask = { dice: '1d20', count: 3, check: { sides: 20, least: 12, most: 20 } };
  fuzz(
    textOf('failed ', 'two', ' ', '+', 'made ', 'all'),
    (text) => typedAnswers(text, ask),
    (answers) => {
      expect([1, 2, 3]).toContain(answers.length);
    },
  );
});

test('plans', () => {
  const examples = ['mine-rescue', 'nuke', 'six-weeks'].map((name) =>
    readFileSync(new URL(`../../examples/${name}.yaml`, import.meta.url), 'utf8'),
  );
  const junk = textOf(':', '{', '}', '[', ']', '- ', '\n', '&a ', '*a', '__proto__', 'null', ', ', 'rolls: ');
  const damaged = fc
    .tuple(fc.constantFrom(...examples), fc.nat(), fc.nat(12), junk)
    .map(([text, at, cut, insert]) => {
      const start = at % text.length;
      return new TextEncoder().encode(text.slice(0, start) + insert + text.slice(start + cut));
    });
  fuzz(
    damaged,
    (bytes) => withPlan(bytes, (plan) => playPlan(plan, 1)),
    ({ state }) => expect(Number.isInteger(state.clock)).toBe(true),
    Math.max(300, numRuns / 10),
  );
}, 900_000);
