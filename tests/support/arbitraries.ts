import fc from 'fast-check';
import { Refusal } from '../../src/base/refusal.ts';
import { execute } from '../../src/campaign/execute.ts';
import { newState } from '../../src/campaign/state.ts';
import { readTextMap } from '../../src/formats/text-map.ts';

export const NAMES = ['Ada', 'Bo', 'Cy'];

export const MINE = readTextMap(['......#.....', '......+.....', '..#...#.....', '......#.....'].join('\n'));

const of = (name, fields) => fc.record({ do: fc.constant(name), ...fields }, { noNullPrototype: true });
const who = fc.constantFrom(...NAMES);
const hp = fc.oneof(fc.nat(30), fc.constant('2d6+1'));
const deathAt = fc.constantFrom(0, -10);
const walls = fc.constantFrom('pass', 'block');

const LEVELS = [
  { name: 'Low', difficulty: 10, damage: '1d4' },
  { name: 'Moderate', every: '2 rounds', difficulty: 14, points: 1 },
  { name: 'High', difficulty: 18, damage: '2d6', points: '1d3' },
];

/** A hazard of the GM's own, whose levels have the usual names so that the same commands serve for it. */
const HAZARD = {
  hazard: 'spores',
  save: { dice: '1d20', kind: 'add', onPass: 'half' },
  levels: LEVELS,
  track: {
    lowersMaxHp: true,
    recovers: { points: 1, every: '1 day' },
    steps: [
      { at: 2, name: 'Faint', saves: -2, down: true },
      { at: 4, name: 'Mutation', resets: true },
    ],
  },
  restHeals: '1d3',
};

/** What is particular to each game: a sheet, three levels, a ready-made item, and its rulings and commands. */
const GAMES = {
  under: {
    sheet: { hp: 150, bodilyDefense: 18, attributes: { physique: 4, dexterity: 5 } },
    levels: ['low', 'moderate', 'high'],
    suit: 'sealed-suit',
    rulings: {
      escalation: fc.constantFrom('perLevel', 'anyLevel', 'flat'),
      attributeLoss: fc.constantFrom('stacks', 'worst'),
      naturalRolls: fc.boolean(),
      falloutImmunity: fc.constantFrom('full', 'half'),
      deathAt,
    },
    commands: [
      of('blast', { distances: fc.integer({ min: 100, max: 300 }).map((Ada) => ({ Ada })) }),
      of('flee', {}),
    ],
  },
  'labyrinth-lord': {
    sheet: { hp: 60, save: 12, spellSlots: [2, 1] },
    care: { action: 'cast', args: { spell: 'neutralize-poison' } },
    levels: ['low', 'moderate', 'high'],
    suit: 'sealed-suit',
    rulings: {
      repeatSymptom: fc.constantFrom('nothing', 'reroll'),
      symptomsEnd: fc.constantFrom('whenClean', 'never'),
      firstDeathSave: fc.constantFrom('dawn', 'immediate'),
      delayPoison: fc.constantFrom('untilClean', 'nextPoint'),
      deathAt,
    },
    commands: [
      of('hit', { who, dice: fc.constantFrom('2d4', '5d4') }),
      of('cast', { who, spell: fc.constantFrom('delay-poison', 'neutralize-poison', 'restoration') }),
      of('symptom', {
        who,
        symptom: fc.constantFrom('spontaneous-bleeding', 'teeth-loss', 'severe-fatigue'),
      }),
      of('mend', { who }),
    ],
  },
  starfinder: {
    sheet: { hp: 60, fortitude: 6, level: 5 },
    levels: ['low', 'medium', 'high'],
    suit: 'armor',
    care: { action: 'cast', args: { spell: 'remove-radioactivity' } },
    rulings: { walls, hpLoss: fc.constantFrom('entry', 'everyRound') },
    commands: [
      of('cast', { who, spell: fc.constant('remove-radioactivity') }),
      of('set', { who, to: fc.constantFrom({ poison: 3 }, { sickness: 4 }, { poison: 0, sickness: 0 }) }),
    ],
  },
  pathfinder: {
    sheet: { hp: 60, fortitude: 6, level: 5, attributes: { strength: 6, constitution: 15 } },
    levels: ['low', 'medium', 'high'],
    suit: 'hazard-suit',
    care: { action: 'cast', args: { spell: 'lesser-restoration' } },
    rulings: { walls, healWhileSick: fc.boolean() },
    commands: [
      of('cast', {
        who,
        spell: fc.constantFrom('lesser-restoration', 'restoration', 'remove-radioactivity'),
      }),
      of('set', { who, to: fc.constantFrom({ drain: 5 }, { sickness: 3 }, { constitutionDamage: 3 }) }),
    ],
  },
  custom: {
    numbers: HAZARD,
    sheet: { hp: 60, save: 2 },
    levels: ['low', 'moderate', 'high'],
    suit: 'Pill',
    care: { action: 'cure', args: { points: 1 } },
    rulings: { deathAt, downAt: fc.constantFrom('none', 10) },
    commands: [
      of('cure', { who, points: fc.nat(3) }),
      fc.constantFrom(
        { do: 'rules', numbers: { levels: LEVELS.toReversed() } },
        { do: 'rules', numbers: { levels: [{ name: 'Faint' }, ...LEVELS] } },
        { do: 'rules', numbers: { levels: [LEVELS[0], LEVELS[2]] }, removed: { moderate: 'high' } },
        { do: 'rules', numbers: { track: { lowersMaxHp: false } } },
        { do: 'rules', numbers: HAZARD, replace: true },
      ),
    ],
  },
};

export function sheet(system, name, extra = {}) {
  return { name, ...structuredClone(GAMES[system].sheet), ...extra };
}

/** The state after the commands. */
export function after(state, ...commands) {
  return commands.reduce((before, command) => execute(before, command).state, state);
}

/** A treatment that a wait can give each day, in a game that has any. */
export function careIn(system) {
  return GAMES[system].care;
}

/** Ada, Bo and Cy, with a small map on the table. */
export function startingState(system, seed = 1, rulings = {}) {
  return after(
    newState({ rules: system, seed, rulings, numbers: GAMES[system].numbers }),
    { do: 'add', characters: NAMES.map((name) => sheet(system, name)) },
    { do: 'add-map', name: 'Mine', map: MINE },
  );
}

/** Gives nothing if `work` is refused, as many random commands are. */
export function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function rulings(system) {
  return fc.record(GAMES[system].rulings, { noNullPrototype: true });
}

function fightCommands(system) {
  const text = fc.constantFrom('Blessed', 'Cursed');
  const { care } = GAMES[system];
  const orders = { notResting: ['Bo'], ...(care && { dailyCare: { ...care, by: 'Cy' } }) };
  return fc.oneof(
    of('set-initiative', { who: fc.constantFrom(NAMES, 'Bo'), score: fc.constantFrom('1d20', 12, null) }),
    of('end-turn', { who }),
    of('add-note', { who, text, lasts: fc.constantFrom('2 rounds', '1 day'), shown: fc.boolean() }),
    fc.constantFrom(
      { do: 'start-fight' },
      { do: 'end-fight' },
      { do: 'add-monster', sheet: sheet(system, 'Ghoul'), count: 2, at: { x: 1, y: 1 } },
    ),
    of('remove-note', { who, text }),
    fc.constant({ do: 'wait', for: '3 days', rest: true, ...orders }),
  );
}

/** Commands for `startingState`. */
export function commands(system) {
  const { levels, suit, commands: own } = GAMES[system];
  const at = fc.tuple(fc.nat(11), fc.nat(3)).map(([x, y]) => ({ x, y }));
  const level = fc.constantFrom(...levels);
  const item = fc.constantFrom(
    suit,
    'Vest',
    { name: 'Vest', resist: 2, bonus: 1 },
    { name: 'Pill', counts: { low: 'none', high: 'low' }, lasts: '2 rounds' },
  );
  const wait = of('wait', {
    for: fc.constantFrom('1 round', '1 round', '3 rounds', '2 hours', '9 days'),
    rest: fc.boolean(),
  });
  return fc.oneof(
    { arbitrary: wait, weight: 6 },
    { arbitrary: of('expose', { who, level: fc.oneof(level, fc.constant('none')) }), weight: 3 },
    { arbitrary: fc.oneof(...own), weight: 4 },
    fc.oneof(
      of('expose', { who, level, every: fc.constantFrom('2 rounds', '1 day') }),
      of('set', {
        who,
        to: fc.constantFrom({ away: true }, { away: false }, { npc: true }, { pace: '1 hour' }),
      }),
      of('edit-map', {
        pace: fc.constantFrom('1 hour', null),
        running: fc.boolean(),
        scale: fc.constantFrom({ length: 1, unit: 'miles' }, null),
      }),
      of('edit-map', { sightRange: fc.constantFrom(2, null), fog: fc.boolean() }),
      of('reveal', { room: at }),
      of('reveal', { all: fc.constant(true) }),
      of('hide', { rects: at.map((square) => [{ ...square, width: 2, height: 2 }]) }),
    ),
    fc.oneof(
      { arbitrary: of('wear', { who, item }), weight: 3 },
      of('take-off', { who, item: fc.constantFrom(suit, 'Vest') }),
      of('forget-item', { item: fc.constant('Vest') }),
    ),
    of('damage', { who, hp }),
    of('heal', { who, hp, magical: fc.boolean() }),
    fightCommands(system),
    of('place', { who, at }),
    of('carry', { who, by: fc.option(who) }),
    of('add-source', { level, at, band: fc.integer({ min: 1, max: 3 }), hidden: fc.boolean() }),
    of('set-door', { door: fc.constant(0), open: fc.boolean() }),
    of('rock', { rects: at.map((square) => [{ ...square, width: 2, height: 1 }]), solid: fc.boolean() }),
    of('rules', { rulings: rulings(system) }),
    fc.oneof(
      of('copy', { who }),
      of('remove', { who }),
      of('revive', { who }),
      of('set-token', {
        who,
        colour: fc.constantFrom('teal', null),
        portrait: fc.constantFrom('face', null),
      }),
    ),
    of('set', { who, to: fc.integer({ min: 1, max: 60 }).map((hp) => ({ hp })) }),
  );
}
