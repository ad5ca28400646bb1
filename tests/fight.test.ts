import { describe, expect, test } from 'vitest';
import { readAmount } from '../src/app/fight/hp-change.ts';
import { execute } from '../src/campaign/execute.ts';
import { newCampaign } from '../src/campaign/journal/campaign.ts';
import { shownScene } from '../src/campaign/lookup.ts';
import { pictureSeenOn, seenPicture } from '../src/campaign/players/picture.ts';
import { viewOf } from '../src/campaign/players/view.ts';
import { roundNumber } from '../src/campaign/round-number.ts';
import { readSave } from '../src/campaign/save/read-save.ts';
import { writeSave } from '../src/campaign/save/write-save.ts';
import { newState } from '../src/campaign/state.ts';
import { likelyFighters, stillToAct, turnOrder } from '../src/campaign/turn-order.ts';
import { sentence } from '../src/campaign/wording/events.ts';
import { playersRecap } from '../src/formats/players-recap.ts';
import { blankMap } from '../src/map/game-map.ts';
import { ordinarySheet } from '../src/rules/character.ts';
import { after, careIn, MINE, NAMES, startingState } from './support/arbitraries.ts';
import { hall } from './support/scenes.ts';
import { play } from './support/stories.ts';

const GAMES = ['under', 'labyrinth-lord', 'starfinder', 'pathfinder', 'custom'];
const ROUND = { do: 'wait', for: '1 round' };
const names = (creatures) => creatures.map(({ name }) => name);
const one = (state, wanted) => state.creatures.find(({ name }) => name === wanted);
const told = (state, command) => execute(state, command).events.map(sentence);
const scored = (scores) =>
  Object.entries(scores).map(([who, score]) => ({ do: 'set-initiative', who, score }));
const played = (campaign, ...commands) =>
  commands.reduce((before, command) => play(before, { type: 'command', command }), campaign);

test.each([
  ['7', 7],
  ['2D6 + 1', '2d6+1'],
  ['d8', '1d8'],
  ['4+3', 7],
  ['10-2', 8],
])('the amount %s is %s', (typed, amount) => {
  expect(readAmount(typed)).toBe(amount);
});

test.each(['-5', '+5', '2-5', '2d', '3 5', '1.5', '7+', 'd0'])('the amount %s is refused', (typed) => {
  expect(() => readAmount(typed)).toThrow(/not|too small/);
});

describe.each(GAMES)('%s', (system) => {
  const start = startingState(system);
  const monster = (name, more) => ({ do: 'add-monster', sheet: ordinarySheet(system, name, 12), ...more });

  test('dice of damage and healing are rolled for each target', () => {
    const rolls = { Ada: { ordinaryDamage: 12 }, Bo: { ordinaryDamage: 2 } };
    const hurt = after(start, { do: 'damage', who: ['Ada', 'Bo'], hp: '2d6+1', rolls });
    const healed = after(hurt, { do: 'heal', who: 'Ada', hp: '1d8', rolls: { Ada: { healing: 5 } } });
    expect(healed.creatures.map(({ hp, maxHp }) => maxHp - hp)).toEqual([8, 3, 0]);
  });

  test('monsters take the next free names, and stay out of the party', () => {
    const state = after(start, monster('Ghoul', { count: 2 }), monster('Ghoul'));
    expect(names(state.creatures.filter(({ npc }) => npc))).toEqual(['Ghoul', 'Ghoul 2', 'Ghoul 3']);
  });

  test('a timed note ends with its last round, and waits for someone who is away', () => {
    const noted = after(
      start,
      { do: 'add-note', who: ['Ada', 'Bo'], text: 'Blessed', lasts: '2 rounds' },
      { do: 'set', who: 'Bo', to: { away: true } },
      ROUND,
    );
    expect(told(noted, ROUND)).toEqual(["Ada's “Blessed” ends."]);
    const back = after(noted, { do: 'wait', for: '1 week' }, { do: 'set', who: 'Bo', to: { away: false } });
    const { events } = execute(back, { do: 'wait', for: '1 hour' });
    expect(events).toMatchObject([{ name: 'Bo', at: back.clock + 2 * back.rules.numbers.roundSeconds }]);
  });

  test('hidden and unseen monsters, and the GM’s notes, change nothing that the players are sent', () => {
    const table = played(
      newCampaign(after(start, { do: 'place', who: NAMES, at: { x: 0, y: 0 } })),
      { do: 'start-fight' },
      ...scored({ Ada: 15, Bo: 10, Cy: 5 }),
    );
    const haunted = played(
      table,
      monster('Lurker', { at: { x: 2, y: 0 }, hidden: true }),
      monster('Sleeper', { at: { x: MINE.width - 1, y: 0 } }),
      ...scored({ Lurker: 12, Sleeper: 1 }),
      { do: 'add-note', who: ['Ada', 'Lurker'], text: 'Doomed', lasts: '1 round' },
      { do: 'add-note', who: 'Sleeper', text: 'Snoring', lasts: '1 round', shown: true },
      { do: 'damage', who: 'Lurker', hp: '1d4' },
    );
    expect(names(likelyFighters(haunted.state))).toEqual(NAMES);
    const endTurns = (campaign, ...who) =>
      played(campaign, ...who.map((each) => ({ do: 'end-turn', who: each })));
    const alike = [
      [haunted, table],
      [endTurns(haunted, 'Ada'), endTurns(table, 'Ada')],
      [endTurns(haunted, 'Ada', 'Lurker'), endTurns(table, 'Ada')],
      [endTurns(haunted, 'Ada', 'Lurker', 'Bo', 'Cy'), endTurns(table, 'Ada', 'Bo')],
      [played(haunted, { do: 'damage', who: 'Sleeper', hp: 99 }, ROUND), played(table, ROUND)],
    ];
    for (const [withSecrets, without] of alike) expect(viewOf(withSecrets)).toEqual(viewOf(without));
    expect(viewOf(endTurns(haunted, 'Ada')).upNext).toEqual(['Bo', 'Cy']);
    const shown = viewOf(played(haunted, { do: 'add-note', who: 'Bo', text: 'Blessed', shown: true }));
    expect(shown.party[1].afflictions).toMatchObject([{ label: 'Blessed' }]);
  });
});

test('a wait that stops for a monster that nobody sees sends the players nothing until it goes on', () => {
  const sheet = ordinarySheet('labyrinth-lord', 'Lurker', 1);
  const table = played(
    newCampaign(startingState('labyrinth-lord')),
    { do: 'add-monster', sheet, hidden: true },
    { do: 'expose', who: 'Lurker', level: 'severe' },
  );
  const week = { do: 'wait', for: '1 week' };
  const stopped = played(table, week);
  expect(one(stopped.state, 'Lurker').dead).toBe(true);
  expect(viewOf(stopped)).toEqual(viewOf(table));
  expect(playersRecap(stopped)).toBe(playersRecap(table));
  expect(viewOf(play(stopped, { type: 'carry-on' })).clock).toBe(7 * 24 * 3600);
  const seen = played(table, { do: 'set', who: 'Lurker', to: { hidden: false, npc: false } }, week);
  expect(viewOf(seen).clock).toBe(stopped.state.clock);
});

test('a route that stops for such a monster sends none of the picture along its way', () => {
  const picture = { id: 'p', pixelWidth: 1800, pixelHeight: 900, x: 0, y: 0, width: 18, height: 9 };
  const table = played(
    newCampaign(hall()),
    { do: 'add-map', name: 'Dark', map: { ...blankMap(18, 9), picture } },
    { do: 'edit-map', sightRange: 2 },
    { do: 'place', who: 'Ada', at: { x: 0, y: 0 } },
    { do: 'add-monster', sheet: ordinarySheet('under', 'Lurker', 1), hidden: true },
    { do: 'expose', who: 'Lurker', level: 'severe' },
  );
  const legs = Array.from({ length: 5 }, (_, leg) => [0, 1, 2].map((x) => ({ x: 2 * leg + x, y: 0 })));
  const stopped = played(table, { do: 'march', who: 'Ada', legs, every: '1 round' });
  expect(one(stopped.state, 'Lurker').dead).toBe(true);
  expect(pictureSeenOn(stopped.state, shownScene(stopped.state))).not.toEqual(seenPicture(table));
  expect(seenPicture(stopped)).toEqual(seenPicture(table));
});

describe('the turn order', () => {
  const start = startingState('labyrinth-lord', 1, { deathAt: -10, downAt: 0 });
  const fight = after(start, ...scored({ Ada: 3, Bo: 6, Cy: 3 }));

  test('runs from the highest score, with the Sluggish last for as long as they are', () => {
    expect(names(turnOrder(fight))).toEqual(['Bo', 'Ada', 'Cy']);
    const sluggish = after(fight, { do: 'symptom', who: 'Bo', symptom: 'sluggish' });
    expect(names(turnOrder(sluggish))).toEqual(['Ada', 'Cy', 'Bo']);
  });

  test('remembers the dice that gave a score, for rolling again', () => {
    expect(one(after(fight, ...scored({ Ada: '1d6+10' })), 'Ada').turnSlot.dice).toBe('1d6+10');
  });

  test('passes over the fallen, who act again in the next round if they are healed', () => {
    const passed = after(fight, { do: 'damage', who: 'Ada', hp: 60 }, { do: 'end-turn', who: 'Bo' });
    const healed = after(passed, { do: 'heal', who: 'Ada', hp: 5 });
    expect(names(stillToAct(healed))).toEqual(['Cy']);
    expect(names(stillToAct(after(healed, ROUND)))).toEqual(['Bo', 'Ada', 'Cy']);
  });

  test('stays with the healer, when the one who is healed would have opened the round', () => {
    const heal = { do: 'heal', who: 'Bo', hp: 5 };
    const healed = after(fight, { do: 'damage', who: 'Bo', hp: one(fight, 'Bo').hp }, ROUND, heal);
    expect(names(stillToAct(healed))).toEqual(['Ada', 'Cy']);
    expect(names(stillToAct(after(healed, ROUND)))).toEqual(['Bo', 'Ada', 'Cy']);
  });

  test('takes in a newcomer without taking anyone’s turn away', () => {
    const joined = after(
      fight,
      { do: 'end-turn', who: 'Bo' },
      { do: 'add-monster', sheet: ordinarySheet('labyrinth-lord', 'Ghoul') },
    );
    expect(names(stillToAct(joined))).toEqual(['Ada', 'Cy', 'Ghoul']);
    expect(names(stillToAct(after(joined, ...scored({ Ghoul: 9 }))))).toEqual(['Ada', 'Cy']);
  });

  test('ends with a wait of ten minutes, and outlasts a shorter one', () => {
    expect(turnOrder(after(fight, { do: 'wait', for: '9 minutes' }))).toHaveLength(3);
    expect(turnOrder(after(fight, { do: 'wait', for: '10 minutes' }))).toEqual([]);
  });

  test('counts rounds from the start of a fight or the last break, through undo and saving', () => {
    const third = played(newCampaign(start), ROUND, { do: 'start-fight' }, { do: 'wait', for: '2 rounds' });
    expect(roundNumber(readSave(writeSave(third)).campaign)).toBe(3);
    expect(roundNumber(play(third, { type: 'undo' }))).toBe(1);
    expect(roundNumber(played(third, { do: 'wait', for: '1 hour' }, ROUND))).toBe(2);
    const later = (rounds) => roundNumber(played(third, ...Array(rounds).fill(ROUND)));
    expect([later(96), later(97)]).toEqual([99, undefined]);
  });
});

describe('standing orders', () => {
  const sick = after(
    startingState('labyrinth-lord'),
    { do: 'set', who: 'Ada', to: { sickness: 2 } },
    { do: 'set', who: 'Bo', to: { sickness: 5 } },
  );
  const treated = (state, dailyCare, time = '1 day') =>
    execute(state, { do: 'wait', for: time, dailyCare })
      .events.filter(({ type, isGiven }) => type === 'daily-care' && isGiven)
      .map(({ name }) => name);
  const care = careIn('labyrinth-lord');

  test('the sickest is treated each day, as often as ordered, while the healer can', () => {
    expect(treated(sick, care)).toEqual(['Bo']);
    expect(treated(sick, { ...care, times: 2 })).toHaveLength(2);
    expect(treated(sick, care, '23 hours')).toEqual([]);
    expect(treated(after(sick, { do: 'set', who: 'Bo', to: { away: true } }), care)).toEqual(['Ada']);
    expect(treated(after(sick, { do: 'damage', who: 'Cy', hp: 99 }), { ...care, by: 'Cy' })).toEqual([]);
    const day = { do: 'wait', for: '1 day' };
    expect(one(after(sick, { ...day, dailyCare: care }), 'Bo').sickness).toBeLessThan(
      one(after(sick, day), 'Bo').sickness,
    );
  });

  test('one long wait with daily care equals many short ones', () => {
    const waitOf = (time) => ({ do: 'wait', for: time, rest: true, dailyCare: care });
    const many = after(sick, ...Array(6).fill(waitOf('12 hours')));
    expect(after(sick, waitOf('3 days'))).toEqual(many);
  });

  test('only those who rest regain HP', () => {
    const hurt = after(startingState('labyrinth-lord'), { do: 'damage', who: NAMES, hp: 20 });
    const rested = after(hurt, { do: 'wait', for: '2 days', rest: true, notResting: ['Bo'] });
    expect(rested.creatures.map(({ hp }) => hp > 40)).toEqual([true, false, true]);
  });

  test('a wait stops for the bedridden only when it is told to', () => {
    const weary = after(startingState('labyrinth-lord'), {
      do: 'symptom',
      who: 'Ada',
      symptom: 'severe-fatigue',
    });
    const wait = { do: 'wait', for: '25 hours', rolls: { Ada: { fatigue: 20 } } };
    expect(after(weary, { ...wait, stopIfBedridden: true }).clock).toBe(24 * 3600);
    expect(after(weary, wait).clock).toBe(25 * 3600);
  });
});

describe('a blast', () => {
  const start = startingState('under');

  test('the log says why someone who has fled into the clear is still attacked', () => {
    const edge = after(
      newState({ rules: 'under', seed: 1 }),
      {
        do: 'add',
        characters: [ordinarySheet('under', 'Ada', 500)],
      },
      { do: 'blast', distances: { Ada: 278 } },
    );
    const lines = told(after(edge, { do: 'flee' }), ROUND);
    expect(lines[0]).toBe(
      'Ada has reached the clear, but was in Low radiation earlier in this round, so it still acts on them.',
    );
    expect(lines[1]).toMatch(/^Low radiation (hits|misses) Ada/);
    expect(told(after(edge, { do: 'flee' }, ROUND), ROUND).join()).not.toMatch(/radiation/);
  });

  test('passes by someone who is away', () => {
    const blasted = after(
      start,
      { do: 'place', who: NAMES, at: { x: 0, y: 0 } },
      { do: 'set', who: 'Bo', to: { away: true } },
      { do: 'blast', at: { x: 0, y: 0 } },
    );
    expect(blasted.creatures.map(({ hp, maxHp }) => hp < maxHp)).toEqual([true, false, true]);
    expect(one(blasted, 'Bo').steppedUp).toBe(0);
  });
});
