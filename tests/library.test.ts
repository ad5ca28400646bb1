import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withPlan } from '../src/formats/plan-file.ts';
import * as library from '../src/index.ts';
import { after, sheet, startingState } from './support/arbitraries.ts';
import { doing, moves, playedAtRandom, ROUND } from './support/moves.ts';
import { toyRuleSets } from './support/toy-games.ts';

const {
  applyChange,
  decide,
  execute,
  fieldOf,
  newCampaign,
  newState,
  parseDice,
  Refusal,
  rollDice,
  seededGenerator,
} = library;

const copyOf = (value) => JSON.parse(JSON.stringify(value));
const played = (start, ...intents) =>
  intents.reduce((campaign, intent) => applyChange(campaign, decide(campaign, intent)), start);

describe('dice', () => {
  test.each([[0.25], ['42'], ['abc'], [1e300], [1, 0.5], [1, 2 ** 32], [1, 0, '1']])(
    '%j is no seed',
    (...args) => {
      expect(() => seededGenerator(...args)).toThrow(Refusal);
    },
  );

  test('whole-number seeds roll as they did in version 0.1.0', () => {
    const rolled = [0, 42, -7, 2 ** 60].map((seed) => rollDice('4d20', seededGenerator(seed)).join());
    expect(rolled).toEqual(['11,15,13,3', '5,8,5,20', '4,20,19,7', '12,18,3,2']);
  });

  test.each(['1d6x10 + 1d4x1', '1d6x1 + 1d4x10', '1d6x0 + 1d4x1', '1d6x10 + 1d6'])(
    '%s is refused',
    (text) => {
      expect(() => parseDice(text)).toThrow(/multiplier/);
    },
  );

  test('a total is only of what the dice can show', () => {
    for (const shown of [1, 13, 2.5, [3, 4]]) expect(() => library.totalOf('2d6', shown)).toThrow(Refusal);
  });
});

describe('levels', () => {
  const map = library.blankMap(4, 4);
  const levels = (level, more) =>
    fieldOf({ map, emitters: [{ x: 0, y: 0, level, band: 1 }], ...more }).levels;

  test('a field takes names, and counts diagonals as one square unless told otherwise', () => {
    expect(levels(' High').join('')).toBe('3321332122211111');
    expect(levels(3, { diagonals: 'equal' })).toEqual(levels('high'));
    const { rules } = newState({ rules: 'under', seed: 1, rulings: { diagonals: 'double' } });
    expect(levels('high', { rules })).toEqual(levels(3, { diagonals: 'double' }));
    expect(levels('high', { rules })).not.toEqual(levels('high'));
  });

  test.each([
    ['hgih'],
    [5],
    [-1],
    [2.5],
    [3, { diagonals: 'eqaul' }],
    [3, { paint: ['00004'] }],
    [3, { paint: ['5'] }],
  ])('a field refuses %j %j', (...args) => expect(() => levels(...args)).toThrow(Refusal));

  test('the names and their number are the rule set’s own', () => {
    const id = library.registerRuleSet({ id: 'rings', label: 'Rings', ...toyRuleSets.pool });
    const state = after(newState({ rules: id, seed: 1 }), {
      do: 'add',
      characters: [{ name: 'Ada', hp: 9 }],
    });
    expect(library.levelsOf(state.rules)[10]).toEqual({ name: 'ring 10', label: 'Ring 10' });
    expect(levels('Ring 10', { rules: id })[15]).toBe(8);
    expect(library.endurance(state, 'Ada', 'ring 7')).toEqual(library.endurance(state, 'Ada', 7));
    for (const level of ['high', 11]) expect(() => library.endurance(state, 'Ada', level)).toThrow(Refusal);
  });

  test('odds and presets take names', () => {
    const state = startingState('under');
    expect(library.endurance(state, 'Ada', 'High')).toEqual(library.endurance(state, 'Ada', 3));
    expect(library.oddsOfStaying(state, 'Ada', 2, 'severe')).toEqual(
      library.oddsOfStaying(state, 'Ada', 2, 4),
    );
    const withPreset = (level) => {
      const preset = { name: 'Ore', level, band: 2 };
      return after(
        state,
        { do: 'settings', presets: [preset] },
        { do: 'add-preset', preset, at: { x: 0, y: 0 } },
      );
    };
    expect(withPreset('moderate')).toEqual(withPreset(2));
    for (const level of ['clear', 'tepid', 5]) expect(() => withPreset(level)).toThrow(Refusal);
  });
});

describe.each(['__proto__', 'constructor', 'toString', 'hasOwnProperty', 'undefined'])(
  'the name %s',
  (odd) => {
    /** Requires the same outcome as for an ordinary name. Every die is given, as generated ones depend on the name. */
    function expectOrdinary(outcomeFor) {
      const ordinary = JSON.stringify(outcomeFor('Ordinary'));
      expect(JSON.stringify(outcomeFor(odd))).toBe(ordinary.replaceAll('Ordinary', odd));
      return ordinary;
    }

    test('is hit by a blast and takes its rolls, in a plan, a plan’s file and the odds', () => {
      const outcome = expectOrdinary((name) => {
        const rolls = { [name]: { attack: [20], damage: [6] } };
        const blast = { do: 'blast', distances: { [name]: 0 }, bludgeoning: '7', fire: '9' };
        const steps = [blast, { do: 'wait', for: '1 round', rolls }];
        const plan = { rules: 'under', characters: [sheet('under', name)], steps };
        const reports = [plan, withPlan(Buffer.from(JSON.stringify(plan)), (read) => read)].map((each) =>
          library.reportOf(library.playPlan(each, 1).state),
        );
        return [reports, library.oddsOfPlan(plan)];
      });
      expect(outcome.match(/"hp":44|"44":1/g)).toHaveLength(3);
    });

    test('serves for a character, a map, a source and a symptom, through a correction and a save', () => {
      const outcome = expectOrdinary((name) => {
        const symptomTable = [{ id: name, name, note: '', effect: 'none', lasting: true }];
        const state = newState({
          rules: 'labyrinth-lord',
          seed: 1,
          name,
          numbers: { symptomTable, symptomDie: 1 },
        });
        const commands = [
          { do: 'add', characters: [sheet('labyrinth-lord', name)] },
          { do: 'add-map', name, map: library.blankMap(3, 3) },
          { do: 'add-source', name, level: 'low', at: { x: 0, y: 0 }, map: name },
          { do: 'place', who: name, at: { x: 1, y: 1 } },
          { do: 'set-source', source: name, carrier: name },
          { do: 'symptom', who: name, symptom: name },
          { ...ROUND.command, rolls: { [name]: { damage: 5, save: 20 } } },
        ];
        const correction = { type: 'correct', index: 5, insert: { do: 'damage', who: name, hp: 2 } };
        const live = played(newCampaign(state), ...commands.map(doing), correction, { type: 'apply' });
        const { campaign } = library.readCampaign(library.writeCampaign(live));
        const events = library.latest(campaign.timeline).flatMap((entry) => entry.events);
        const afflictions = library.afflictionsOf(campaign.state.creatures[0], state.rules, 0);
        const seen = library.viewOf(campaign).party.map((each) => each.name);
        return [library.reportOf(campaign.state), events.map(library.sentence), afflictions, seen];
      });
      expect(outcome).toContain('"hp":53');
    });

    test('is read from a spreadsheet', () => {
      expectOrdinary((name) => library.readParty(`Name,HP,Save,${name}\n${name},9,12,x`));
    });

    test('is refused where nothing has it', () => {
      const state = startingState('labyrinth-lord');
      const entry = { [odd]: { deathAt: 1 } };
      for (const command of [
        { do: odd },
        { do: 'damage', who: odd, hp: 1 },
        { do: 'expose', who: 'Ada', level: odd },
        { do: 'symptom', who: 'Ada', symptom: odd },
        { do: 'cast', who: 'Ada', spell: odd },
        { do: 'show-map', map: odd },
        { do: 'remove-source', source: odd },
        { do: 'set', who: 'Ada', to: entry },
        { do: 'set', who: 'Ada', to: { attributes: { [odd]: 1 } } },
        { do: 'add', characters: [{ ...sheet('labyrinth-lord', 'Di'), ...entry }] },
        { do: 'rules', rulings: entry },
        { do: 'rules', numbers: { emitters: entry } },
        { ...ROUND.command, rolls: { [odd]: { save: 1 } } },
        { ...ROUND.command, rolls: { Ada: { [odd]: 1 } } },
      ])
        expect(() => execute(state, command), JSON.stringify(command)).toThrow(Refusal);
      expect(() => newState({ rules: odd, seed: 1 })).toThrow(Refusal);
      expect(() =>
        library.playPlan({ rules: 'under', numbers: entry, characters: [], steps: [] }, 1),
      ).toThrow(Refusal);
    });
  },
);

describe('what a host program has stored', () => {
  test.each(['under', 'labyrinth-lord'])('any %s campaign is taken back as JSON', (system) => {
    const property = fc.property(fc.array(moves(system), { maxLength: 15, size: 'max' }), (list) => {
      const campaign = playedAtRandom(system, list);
      const next = campaign.pending ? { type: 'cancel' } : ROUND;
      const change = copyOf(decide(campaign, next));
      expect(copyOf(applyChange(copyOf(campaign), change))).toEqual(copyOf(played(campaign, next)));
    });
    fc.assert(property, { numRuns: 20 });
  });

  test('a state from version 0.1.0 plays on', () => {
    const state = JSON.parse(readFileSync('tests/samples/version-1-under.state.json', 'utf8'));
    const open = { do: 'set-door', door: 0, open: true };
    expect(execute(state, open).state.scenes[0].map.doors[0]).toMatchObject({
      id: expect.any(String),
      open: true,
    });
  });

  test('a state whose parts do not fit is refused', () => {
    const state = after(startingState('under'), { do: 'place', who: 'Ada', at: { x: 0, y: 0 } });
    const [ada] = state.creatures;
    for (const change of [
      { shown: 'nowhere' },
      { scenes: [], shown: null },
      { creatures: [ada, ada] },
      { creatures: [{ ...ada, carriedBy: 'nobody' }] },
      { creatures: [{ ...ada, token: { ...ada.token, x: 99 } }] },
      { creatures: [{ ...ada, standsIn: 5 }] },
    ])
      expect(() => library.reportOf({ ...state, ...change })).toThrow(Refusal);
  });

  test('a change is refused by a campaign that has moved on', () => {
    const campaign = newCampaign(startingState('under'));
    const change = decide(campaign, ROUND);
    expect(() => applyChange(applyChange(campaign, change), change)).toThrow(/another campaign/);
  });
});
