import { describe, expect, test } from 'vitest';
import { after, MINE, NAMES, sheet, startingState } from '../../../tests/support/arbitraries.ts';
import { ROUND } from '../../../tests/support/moves.ts';
import { corrected, creature, diceOf, entriesOf, eventsOf, play } from '../../../tests/support/stories.ts';
import { DAY } from '../../base/time.ts';
import { blankMap } from '../../map/game-map.ts';
import { newState } from '../state.ts';
import { newCampaign } from './campaign.ts';
import { decide } from './intent.ts';
import { longWaitOf } from './long-wait.ts';

const game = (system, ...commands) => newCampaign(after(startingState(system), ...commands));
const inLow = game('under', { do: 'expose', who: 'Ada', level: 'low' });
const round = (rolls) => ({ ...ROUND.command, rolls: { Ada: rolls } });
const set = (who, to) => ({ do: 'set', who, to });
const propose = (campaign, correction) => play(campaign, { type: 'correct', ...correction });
const type = (campaign, purpose, index, answer, name = 'Ada') =>
  play(campaign, { type: 'answer', who: creature(campaign, name).id, purpose, index, answers: [answer] });
const shown = (campaign, name, purpose) =>
  diceOf(campaign).flatMap(({ event, roll }) =>
    event.name === name && roll.purpose === purpose ? roll.shown : [],
  );
const moments = (campaign) => entriesOf(campaign).map(({ from, to }) => [from, to]);
const WEEKS = { do: 'wait', for: '6 weeks', rest: true };
const CARRY_ON = { type: 'carry-on' };

test('a bleeding that a correction starts in an old wait is mended on the order that the preview suggests', () => {
  const bleeds = game('labyrinth-lord', { do: 'rules', numbers: { bleeding: { chance: 100, damage: '1' } } });
  const waited = play(bleeds, { do: 'wait', for: '1 hour' }, { do: 'wait', for: '3 days' });
  const insert = { do: 'symptom', who: 'Ada', symptom: 'spontaneous-bleeding' };
  const fatal = propose(waited, { index: 0, insert });
  expect(fatal.pending.changes[0].lines).toContain('Dead');
  expect(fatal.pending.suggestedOrders).toEqual({ mendAfter: 1 });
  const mended = play(fatal, { type: 'give-orders' });
  expect([mended.pending.notes, mended.pending.suggestedOrders]).toEqual([[], undefined]);
  expect(() => play(mended, { type: 'give-orders' })).toThrow('no orders have been suggested');
  const accepted = play(mended, { type: 'apply' });
  const direct = play(
    bleeds,
    insert,
    { do: 'wait', for: '1 hour' },
    { do: 'wait', for: '3 days', mendAfter: 1 },
  );
  expect([accepted.state, creature(accepted, 'Ada').dead]).toEqual([direct.state, false]);
  expect(entriesOf(accepted).map(({ command }) => command.mendAfter)).toEqual([undefined, undefined, 1]);
});

describe('the clock', () => {
  const dying = game('labyrinth-lord', set(['Ada', 'Bo'], { sickness: 5, realDice: ['deathSave'] }));
  const saves = (campaign, ...list) =>
    list.reduce(
      (now, answer) => play(now, { type: 'answer', ...now.pending.asks[0], answers: [answer] }),
      campaign,
    );
  // Ada dies at the dawn of day 3. Bo goes on saving until the first level passes.
  const stopped = saves(play(dying, WEEKS), 20, 19, 1, 18);
  const finished = saves(play(stopped, CARRY_ON), 17, 16, 15, 14);

  test('stays on day 43 when a cure goes in before a wait that a death had stopped, and real dice are kept', () => {
    expect([stopped.state.clock, finished.state.clock]).toEqual([2 * DAY, 42 * DAY]);
    const cure = propose(finished, { index: 0, insert: { do: 'cast', who: 'Ada', spell: 'restoration' } });
    expect([cure.pending.asks, cure.pending.notes]).toEqual([[], []]);
    const cured = play(cure, { type: 'apply' });
    expect([creature(cured, 'Ada').dead, moments(cured).slice(1)]).toEqual([false, moments(finished)]);
    expect(shown(cured, 'Bo', 'deathSave')).toEqual([19, 18, 17, 16, 15, 14]);
  });

  test('stays on day 43 when a changed save kills someone early in a later rest, and the preview says so', () => {
    const rolls = { Ada: { damage: [1], save: [20] } };
    const sick = game('labyrinth-lord', set('Ada', { sickness: 4, save: 20 }), {
      do: 'rules',
      rulings: { symptoms: false },
    });
    const rested = play(sick, { do: 'hit', who: 'Ada', dice: '1d4', rolls }, WEEKS);
    const worse = type(propose(rested, { index: 0 }), 'save', 0, 1);
    expect(worse.pending.notes[0]).toMatch(
      /^Day 3, dawn: Ada dies.*“Rest 6 weeks” does not stop.*Day 43, dawn/,
    );
    const accepted = play(worse, { type: 'apply' });
    expect([creature(accepted, 'Ada').dead, accepted.state.clock]).toEqual([true, 42 * DAY]);
  });

  test('moves for a wait that is added, as the preview says, and each dawn keeps its dice', () => {
    for (const length of ['1 round', '13 hours']) {
      const later = propose(finished, { index: 0, insert: { do: 'wait', for: length } });
      expect(later.pending.asks).toEqual([]);
      expect(later.pending.notes[0]).toMatch(
        /^The clock moves on (10 seconds|13 hours), from Day 43, dawn to Day 43/,
      );
      expect(shown(play(later, { type: 'apply' }), 'Bo', 'deathSave')).toEqual([19, 18, 17, 16, 15, 14]);
    }
  });

  test('moves back by all of a long wait that is taken out, stops and all', () => {
    const tended = saves(play(stopped, { do: 'damage', who: 'Cy', hp: 3 }, CARRY_ON), 17, 16, 15, 14);
    const without = propose(tended, { index: 0, replace: null });
    expect(without.pending.notes).toEqual([
      'The clock moves back 6 weeks, from Day 43, dawn to Day 1, dawn.',
    ]);
    expect(
      entriesOf(play(without, { type: 'apply' })).map(({ command, wait }) => [command.do, wait]),
    ).toEqual([['damage', undefined]]);
    const shorter = corrected(tended, { index: 2, replace: null });
    expect([shorter.state.clock, longWaitOf(shorter.timeline).left]).toEqual([2 * DAY, 40 * DAY]);
  });

  test('moves only the end of a long wait that is resized, which keeps its stops and its dice', () => {
    const tended = saves(play(stopped, { do: 'damage', who: 'Cy', hp: 3 }, CARRY_ON), 17, 16, 15, 14);
    const resized = (campaign, length) => propose(campaign, { index: 0, replace: { ...WEEKS, for: length } });
    const days = (campaign) => moments(campaign).map((pair) => pair.map((at) => at / DAY).join('-'));
    for (const [length, spans, bosSaves] of [
      ['5 weeks', ['0-2', '2-2', '2-35'], [19, 18, 17, 16, 15, 14]],
      ['7 weeks', ['0-2', '2-2', '2-49'], [19, 18, 17, 16, 15, 14]],
      ['4 days', ['0-2', '2-2', '2-4'], [19, 18, 17, 16]],
      ['1 day', ['0-1', '1-1'], [19]],
    ]) {
      const accepted = play(resized(tended, length), { type: 'apply' });
      expect([days(accepted), shown(accepted, 'Bo', 'deathSave')]).toEqual([spans, bosSaves]);
      expect(longWaitOf(accepted.timeline)?.left ?? 0).toBe(0);
    }
    const atTheStop = resized(stopped, '5 weeks');
    expect(atTheStop.pending.notes).toEqual(['A wait is left stopped, with 4 weeks 5 days to go.']);
    expect(days(play(atTheStop, { type: 'apply' }))).toEqual(['0-2']);
  });

  test('keeps the end of a wait for something to happen, though it now happens at once', () => {
    const vigil = {
      do: 'wait',
      for: '100 rounds',
      untilSomething: true,
      rolls: { Ada: { attack: [1, 1, 1, 20] } },
    };
    const waited = play(inLow, vigil);
    const sooner = play(type(propose(waited, { index: 0 }), 'attack', 0, 20), { type: 'apply' });
    expect([waited.state.clock, sooner.state.clock, shown(sooner, 'Ada', 'attack')]).toEqual([
      24,
      24,
      [20, 1, 1, 20],
    ]);
  });

  test('runs on through a walk whose walker now falls, who goes no further', () => {
    const step = (x) => [
      { do: 'move', who: 'Ada', path: [x, x + 1].map((along) => ({ x: along, y: 0 })) },
      ROUND.command,
    ];
    const walk = {
      do: 'sequence',
      title: 'Walk',
      steps: [0, 1, 2].flatMap(step),
      rolls: { Ada: { attack: [20, 1, 1], damage: [2] } },
    };
    const start = game(
      'under',
      { do: 'place', who: 'Ada', at: { x: 0, y: 0 } },
      { do: 'add-source', level: 'low', at: { x: 1, y: 1 } },
    );
    const weak = propose(play(start, walk), { index: 0, insert: set('Ada', { hp: 1 }) });
    expect(weak.pending.dropped[0]).toBe('Walk: Ada has fallen on the way');
    const fallen = play(weak, { type: 'apply' });
    expect([creature(fallen, 'Ada').token.x, fallen.state.clock]).toEqual([1, 18]);
  });

  test('is not bent by a new length of round', () => {
    const insert = { do: 'rules', numbers: { roundSeconds: 10 } };
    expect(() => propose(play(inLow, ROUND), { index: 0, insert })).toThrow(
      /length of a round cannot change/,
    );
  });
});

describe('dice', () => {
  const twoRounds = play(inLow, round({ attack: [1] }), round({ attack: [20], damage: [5] }));

  test('typed for a hit that is changed back to a miss land nowhere else', () => {
    const hit = type(type(propose(twoRounds, { index: 0 }), 'attack', 0, 20), 'damage', 0, 16);
    expect(hit.pending.changes[0].lines[0]).toBe('HP 145 → 129');
    const accepted = play(type(hit, 'attack', 0, 1), { type: 'apply' });
    expect([accepted.state, entriesOf(accepted)]).toEqual([twoRounds.state, entriesOf(twoRounds)]);
  });

  test('typed in the preview of several rounds stay with their round', () => {
    const wait = { do: 'wait', for: '2 rounds', rolls: { Ada: { attack: [20, 20], damage: [9, 12] } } };
    const preview = play(inLow, { type: 'command', command: wait, preview: true });
    expect(shown(play(type(preview, 'attack', 0, 1), { type: 'apply' }), 'Ada', 'damage')).toEqual([12]);
  });

  test('that come with a correction are used, or refused', () => {
    const hit = round({ attack: [19], damage: [7] });
    expect(shown(corrected(twoRounds, { index: 0, replace: hit }), 'Ada', 'damage')).toEqual([7, 5]);
    expect(shown(corrected(twoRounds, { index: 1, insert: hit }), 'Ada', 'attack')).toEqual([1, 19, 20]);
    expect(() => propose(twoRounds, { index: 0, replace: round({ attack: [21] }) })).toThrow(
      '1d20 cannot show 21',
    );
    expect(() => propose(twoRounds, { index: 0, insert: round({ attack: [1], damage: [7] }) })).toThrow(
      /none needed/,
    );
  });

  test('that come with a command wait for their turn behind another player’s real dice', () => {
    const both = play(inLow, { do: 'expose', who: 'Bo', level: 'low' }, set('Bo', { realDice: ['attack'] }));
    const open = play(both, { do: 'wait', for: '2 rounds', rolls: { Ada: { attack: [3, 4] } } });
    expect(shown(type(type(open, 'attack', 0, 1, 'Bo'), 'attack', 1, 2, 'Bo'), 'Ada', 'attack')).toEqual([
      3, 4,
    ]);
  });

  const tough = game('labyrinth-lord', set(NAMES, { maxHp: 9000, hp: 9000, save: -9 }));
  const hit = (who) => ({ do: 'hit', who, dice: '12d20' });
  const areAllDifferent = (campaign, purpose) => {
    const faces = diceOf(campaign).flatMap(({ roll }) =>
      roll.purpose === purpose ? String(roll.faces) : [],
    );
    return faces.length > 1 && new Set(faces).size === faces.length;
  };

  test('are fresh for one who is removed and added again at the same moment', () => {
    const again = [
      { do: 'add', characters: [sheet('labyrinth-lord', 'Rat')] },
      hit('Rat'),
      { do: 'remove', who: 'Rat' },
    ];
    expect(areAllDifferent(play(tough, ...again, ...again, ...again), 'damage')).toBe(true);
  });

  test('are fresh beside those that a correction has kept or moved', () => {
    const hits = play(tough, hit('Ada'), hit('Ada'));
    const inserted = corrected(corrected(hits, { index: 0, insert: hit('Ada') }), {
      index: 0,
      insert: hit('Ada'),
    });
    expect(areAllDifferent(play(inserted, hit('Ada')), 'damage')).toBe(true);
    expect(areAllDifferent(play(corrected(hits, { index: 0, replace: null }), hit('Ada')), 'damage')).toBe(
      true,
    );
    expect(
      areAllDifferent(play(corrected(hits, { index: 1, swap: ['Ada', 'Bo'] }), hit('Ada')), 'damage'),
    ).toBe(true);
    const hot = play(
      tough,
      { do: 'rules', numbers: { emitters: { low: '12d20' } } },
      { do: 'expose', who: 'Ada', level: 'low' },
      ROUND,
      ROUND,
    );
    expect(areAllDifferent(play(corrected(hot, { index: 2, replace: null }), ROUND), 'damage')).toBe(true);
    expect(areAllDifferent(play(corrected(hot, { index: 2, insert: ROUND.command }), ROUND), 'damage')).toBe(
      true,
    );
  });

  test('go with an entry that was for someone else', () => {
    const wrong = play(tough, hit('Ada'));
    const right = corrected(wrong, { index: 0, swap: ['Ada', 'Bo'] });
    expect(['Ada', 'Bo'].map((name) => creature(right, name).hp)).toEqual([9000, creature(wrong, 'Ada').hp]);
    const mixedUp = play(
      inLow,
      { do: 'expose', who: 'Bo', level: 'low' },
      { ...ROUND.command, rolls: { Ada: { attack: 20, damage: 9 }, Bo: { attack: 1 } } },
    );
    const sorted = corrected(mixedUp, { index: 1, swap: ['Bo', 'Ada'] });
    expect(['Ada', 'Bo'].map((name) => creature(sorted, name).hp)).toEqual([150, 141]);
  });
});

describe('characters', () => {
  test('are as they were when another’s joining is taken out, and no id is shown', () => {
    const joins = NAMES.map((name) => ({ do: 'add', characters: [sheet('under', name)] }));
    const blast = { do: 'blast', distances: { Ada: 250, Bo: 250 } };
    const all = play(
      newCampaign(newState({ rules: 'under', seed: 1 })),
      ...joins,
      { do: 'expose', who: NAMES, level: 'high' },
      ROUND,
      blast,
    );
    const without = propose(all, { index: 1, replace: null });
    expect(without.pending.dropped).toEqual(
      ['Into High', 'Nuclear blast'].map(
        (title) => `${title}, for Bo: that character is not in the campaign`,
      ),
    );
    expect(play(without, { type: 'apply' }).state.creatures).toEqual(all.state.creatures.toSpliced(1, 1));
  });

  test('keep their squares, and their later moves, when one who arrived with them is taken out', () => {
    const join = { do: 'add', characters: [sheet('under', 'Di')] };
    const arrived = play(game('under'), join, { do: 'place', who: ['Di', ...NAMES], at: { x: 8, y: 1 } });
    const { x, y } = creature(arrived, 'Ada').token;
    const moved = play(arrived, {
      do: 'move',
      who: 'Ada',
      path: [
        { x, y },
        { x: x + 1, y },
      ],
    });
    expect(corrected(moved, { index: 0, replace: null }).state.creatures).toEqual(
      moved.state.creatures.slice(0, 3),
    );
  });

  test('keep their own names and wounds when an earlier copy goes or comes', () => {
    const copy = { do: 'copy', who: 'Ada' };
    const pack = play(
      game('under'),
      copy,
      copy,
      { do: 'damage', who: 'Ada 2', hp: 2 },
      { do: 'damage', who: 'Ada 3', hp: 3 },
    );
    const copies = ({ state }) => state.creatures.slice(3).map(({ name, hp }) => `${name}: ${hp}`);
    expect(copies(corrected(pack, { index: 0, replace: null }))).toEqual(['Ada 3: 147']);
    expect(copies(corrected(pack, { index: 0, insert: copy }))).toEqual([
      'Ada 2: 150',
      'Ada 3: 148',
      'Ada 4: 147',
    ]);
  });

  test('each get what can still happen to them', () => {
    const slain = (who) => ({ do: 'damage', who, hp: 200 });
    const raised = play(game('under'), slain('Ada'), slain('Bo'), { do: 'revive', who: ['Ada', 'Bo'] });
    expect(corrected(raised, { index: 0, replace: null }).state.creatures.map(({ hp }) => hp)).toEqual([
      150, 1, 150,
    ]);
  });
});

describe('maps', () => {
  const door = (x, secret = false) => ({
    do: 'add-door',
    door: { square: { x, y: 0 }, open: false, secret },
  });
  const opened = ({ state }) =>
    state.scenes.flatMap(({ name, map }) =>
      map.doors.flatMap(({ open, square }) => (open ? `${name} ${square.x}` : [])),
    );
  const hall = { do: 'add-map', name: 'Hall', map: blankMap(9, 9) };

  test('the same door opens, or none, when an earlier one is taken out', () => {
    const doors = play(game('under', hall), door(1), door(2), door(3, true), {
      do: 'set-door',
      door: 1,
      open: true,
    });
    expect(opened(corrected(doors, { index: 0, replace: null }))).toEqual(['Hall 2']);
    const gone = propose(doors, { index: 1, replace: null });
    expect([gone.pending.dropped, opened(play(gone, { type: 'apply' }))]).toEqual([
      ['Door: that door is not on the map'],
      [],
    ]);
  });

  test('what was done on a map that is taken out is done on no other', () => {
    const edits = [
      { do: 'set-door', door: 0, open: true },
      { do: 'rock', rects: [{ x: 0, y: 0, width: 2, height: 2 }], solid: true },
      { do: 'add-source', level: 'high', at: { x: 3, y: 0 } },
      { do: 'place', who: 'Ada', at: { x: 3, y: 1 } },
      { do: 'blast', at: { x: 4, y: 0 } },
    ];
    const start = game('under');
    const twin = play(start, { do: 'add-map', name: 'Twin', map: MINE }, ...edits);
    const { id } = twin.state.scenes[1];
    expect(
      entriesOf(twin)
        .slice(1)
        .map(({ command }) => command.map),
    ).toEqual(edits.map(() => id));
    expect(new Set(eventsOf(twin).map(({ scene }) => scene))).toEqual(new Set([id]));
    expect(corrected(twin, { index: 0, replace: null }).state).toEqual(start.state);
    expect(corrected(twin, { index: 1, insert: { do: 'show-map', map: 'Mine' } }).state.scenes).toEqual(
      twin.state.scenes,
    );
  });

  test('a source keeps its own switch when the one that stood there before is not removed after all', () => {
    const add = (name) => ({ do: 'add-source', name, level: 'low', at: { x: 1, y: 1 } });
    const swapped = play(game('under'), add('Old'), { do: 'remove-source', source: 'Old' }, add('New'), {
      do: 'set-source',
      source: 'New',
      on: false,
    });
    expect(corrected(swapped, { index: 1, replace: null }).state.sources).toMatchObject([
      { name: 'Old', on: true },
      { name: 'New', on: false },
    ]);
  });
});

test('a correction whose effect dies out stores only the entries that it changes', () => {
  const rounds = Array(300).fill(ROUND);
  const long = play(
    game('under'),
    { do: 'damage', who: 'Ada', hp: 5 },
    ...rounds,
    { do: 'heal', who: 'Ada', hp: 50 },
    ...rounds,
  );
  const change = decide(propose(long, { index: 0, replace: { do: 'damage', who: 'Ada', hp: 6 } }), {
    type: 'apply',
  });
  expect([change.rejoins, change.runs.map(({ at, entries }) => [at, entries.length])]).toEqual([
    true,
    [
      [0, 1],
      [301, 1],
    ],
  ]);
});

test('a bleeding that now starts just as one wait ends can be mended in the next', () => {
  const day = (bleedChance) => ({ do: 'wait', for: '1 day', rolls: { Ada: { bleedChance } } });
  const bleeder = game('labyrinth-lord', { do: 'symptom', who: 'Ada', symptom: 'spontaneous-bleeding' });
  const bled = type(propose(play(bleeder, day(99), day(99)), { index: 0 }), 'bleedChance', 0, 1);
  expect([bled.pending.changes[0].lines.at(-1), bled.pending.suggestedOrders]).toEqual([
    'Dead',
    { mendAfter: 1 },
  ]);
  const mended = play(bled, { type: 'give-orders' }, { type: 'apply' });
  expect([creature(mended, 'Ada').dead, mended.state.clock]).toEqual([false, 2 * DAY]);
});
