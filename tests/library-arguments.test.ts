import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as exported from '../src/index.ts';
import { CALLS } from './support/library-calls.ts';

const library = { ...exported };
const RUNS = Number(process.env.FUZZ_RUNS ?? 100);
const FUNCTIONS = Object.keys(library).filter(
  (name) => typeof library[name] === 'function' && name !== 'Refusal',
);

/** These are right nowhere. */
const NONSENSE = [Number.NaN, Symbol('junk'), 10n, [[Symbol('junk')]]];
/** These are right somewhere. */
const MISPLACED = [
  undefined,
  null,
  true,
  -1,
  0,
  0.25,
  1e21,
  '',
  '3',
  '__proto__',
  [],
  {},
  Object.create(null),
  () => 1,
];

function kindOf(value) {
  if (value === null || Number.isNaN(value)) return String(value);
  return typeof value === 'object' ? Object.prototype.toString.call(value) : typeof value;
}

const isPlain = (value) =>
  Array.isArray(value) || (value && Object.getPrototypeOf(value) === Object.prototype);

function pathsIn(value, path = []) {
  const inner = isPlain(value)
    ? Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))
    : [];
  return [path, ...inner];
}

function replaced(value, [key, ...rest], part) {
  if (key === undefined) return part;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: replaced(value[key], rest, part),
  });
}

/** The result, or the `Refusal`. Anything else that is thrown fails the test. */
function outcomeOf(name, args) {
  try {
    return library[name](...args);
  } catch (error) {
    if (!(error instanceof library.Refusal)) throw error;
    return error;
  }
}

const textOf = (value) =>
  JSON.stringify(value, (_, part) =>
    typeof part === 'bigint' || Number.isNaN(part) ? String(part) : part,
  ) ?? '';
const faultsIn = (value) => new Set(textOf(value).match(/undefined|NaN|\[object /g));

describe.each(FUNCTIONS)('%s', (name) => {
  const calls = () => {
    expect(CALLS[name], 'Give it some good arguments in tests/support/library-calls.ts').toBeDefined();
    return CALLS[name]();
  };

  test('takes its good arguments, and refuses any of another kind', () => {
    const good = calls();
    for (const args of good) expect(outcomeOf(name, args)).not.toBeInstanceOf(library.Refusal);
    const longest = calls().reduce((most, args) => (args.length > most.length ? args : most));
    const taken = longest.flatMap((_, place) => {
      const kinds = good.map((args) => kindOf(args[place]));
      const wrong = [...NONSENSE, ...MISPLACED.filter((value) => !kinds.includes(kindOf(value)))];
      const isTaken = (value) => !(outcomeOf(name, longest.with(place, value)) instanceof library.Refusal);
      return wrong.filter(isTaken).map((value) => `${kindOf(value)} as argument ${place + 1}`);
    });
    expect(taken).toEqual([]);
  });

  test('gives a Refusal or a sound result, whatever part of an argument is wrong', () => {
    const places = calls().flatMap((args, call) =>
      pathsIn(args)
        .slice(1)
        .map((path) => [call, path.join('/')]),
    );
    const property = fc.property(
      fc.constantFrom(...places),
      fc.constantFrom(...NONSENSE, ...MISPLACED),
      ([call, path], value) => {
        const outcome = outcomeOf(name, replaced(calls()[call], path.split('/'), value));
        if (outcome instanceof library.Refusal) return;
        const usual = outcomeOf(name, calls()[call]);
        if (NONSENSE.includes(value)) expect(textOf(outcome)).toBe(textOf(usual));
        else
          expect(
            [...faultsIn(usual), ...faultsIn(outcome)].filter((fault) => !faultsIn(usual).has(fault)),
          ).toEqual([]);
      },
    );
    fc.assert(property, { numRuns: RUNS, endOnFailure: true });
  });
});

test('a number that a program put in a state for dice is played as that amount', () => {
  const state = structuredClone(library.newState({ rules: 'under', seed: 1 }));
  state.rules.numbers.levels.severe.damage = 7;
  expect(library.newCampaign(state).state.rules.numbers.levels.severe.damage).toBe('7');
});
