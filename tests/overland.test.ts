import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../src/base/time.ts';
import { execute } from '../src/campaign/execute.ts';
import { newCampaign } from '../src/campaign/journal/campaign.ts';
import { longWaitOf } from '../src/campaign/journal/long-wait.ts';
import { viewOf } from '../src/campaign/players/view.ts';
import { newState } from '../src/campaign/state.ts';
import { speedText } from '../src/campaign/travel.ts';
import { sentence } from '../src/campaign/wording/events.ts';
import { readCampaign, writeCampaign } from '../src/formats/campaign-file.ts';
import { drawMap } from '../src/formats/map-svg.ts';
import { blankMap } from '../src/map/game-map.ts';
import { oddsAfter } from '../src/odds/plan-odds.ts';
import { oddsOfStaying } from '../src/odds/questions.ts';
import { fleeCommand } from '../src/routes/flight.ts';
import { riskMap } from '../src/routes/risk-map.ts';
import { findRoutes } from '../src/routes/route.ts';
import { oddsOfPath, walkCommand } from '../src/routes/walk.ts';
import { after, NAMES, sheet } from './support/arbitraries.ts';
import { corrected, creature, eventsOf, play } from './support/stories.ts';

const along = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => ({ x: from + step, y: 0 }));
const paint = (x, width, level) => ({ do: 'paint', rects: [{ x, y: 0, width, height: 1 }], level });
const wait = (span) => ({ do: 'wait', for: span });
const set = (who, to) => ({ do: 'set', who, to });
const attacksIn = (events) =>
  events.flatMap(({ type, at, name }) => (type === 'attack' && name === 'Ada' ? [at] : []));

/** A road of 30 one-mile squares at an hour's pace, with the party at its west end. */
const road = after(
  newState({ rules: 'under', seed: 1 }),
  { do: 'add', characters: NAMES.map((name) => sheet('under', name)) },
  { do: 'add-map', name: 'Road', map: blankMap(30, 1) },
  { do: 'edit-map', scale: { length: 1, unit: 'miles' }, pace: '1 hour' },
  { do: 'place', who: NAMES, at: { x: 0, y: 0 } },
);

test.each([
  [{}, '3 miles an hour'],
  [{ pace: '1 day' }, '24 miles a day'],
  [{ pace: '1 week', scale: { length: 6, unit: 'miles' } }, '168 miles a week'],
  [{ pace: '10 minutes', scale: { length: 10, unit: 'yards' } }, '880 yards in 10 minutes'],
  [{ scale: { length: 10, unit: 'kilometres' } }, '10 kilometres an hour'],
  [{ pace: null, scale: { length: 10, unit: 'feet' } }, '30 feet a round'],
  [{ pace: null, scale: null }, '6'],
])('a speed of 6 with %j is %s', (changes, text) => {
  const state = after(road, { do: 'edit-map', ...changes });
  expect(speedText(state, state.creatures[0])).toBe(text);
});

test.each([
  [{ scale: { length: 0, unit: 'miles' } }, 'scale, length: 0 is too small'],
  [{ scale: { length: 1, unit: 'leagues' } }, 'scale, unit: "leagues" is not known'],
  [{ pace: 'slow' }, 'pace'],
])('a map refuses %j', (changes, place) => {
  expect(() => execute(road, { do: 'edit-map', ...changes })).toThrow(place);
});

describe('a move through a hot band that ends in the clear', () => {
  const banded = after(road, paint(1, 1, 'low'), set('Ada', { hp: 1, bodilyDefense: 21 }));
  const move = { do: 'move', who: 'Ada', path: along(0, 3) };
  const moved = after(banded, move);

  test('is spent in that band for one pace, however the time is cut', () => {
    expect(sentence(execute(banded, move).events[0])).toBe(
      'Ada moves 3 miles and faces Low radiation for 1 hour.',
    );
    const long = execute(moved, wait('5 hours'));
    expect(attacksIn(long.events)).toEqual([HOUR]);
    expect(after(moved, wait('1 round'), wait('40 minutes'), wait('15594 seconds'))).toEqual(long.state);
  });

  test('has the same odds in every read-out', () => {
    const partWay = after(moved, wait('20 minutes'));
    const chances = [
      oddsOfPath(banded, 'Ada', move.path).dead,
      oddsAfter(moved, [wait('10 minutes'), wait('5 hours')], 'Ada')[0].dead,
      oddsAfter(partWay, [wait('5 hours')], 'Ada')[0].dead,
      oddsOfStaying(partWay, 'Ada', 5).byRound[5].dead,
    ];
    // Low attacks at +2, so a 19 or a 20 hits.
    for (const chance of chances) expect(chance).toBeCloseTo(0.1, 12);
  });
});

test('routes, risk maps and flight go a pace at a time', () => {
  const state = after(road, paint(0, 8, 'low'), set('Ada', { hp: 1, bodilyDefense: 21 }));
  const { safest } = findRoutes(state, 'Ada');
  expect([safest.pace, safest.rounds.map(({ level }) => level)]).toEqual([HOUR, [1, 1, 0]]);
  for (const chance of [safest.dead, riskMap(state, 'Ada').risks[0]])
    expect(chance).toBeCloseTo(1 - 0.9 * 0.85, 12);
  const slowed = after(state, set('Cy', { speed: 4 }));
  const fled = after(slowed, fleeCommand(slowed));
  expect([fled.clock, ...fled.creatures.map(({ token }) => token.x)]).toEqual([HOUR, 2, 2, 2]);
});

test('a blast keeps its real size, unless it is given one', () => {
  const blast = (state, more = {}) =>
    sentence(execute(state, { do: 'blast', at: { x: 20, y: 0 }, ...more }).events[0]);
  expect(blast(road)).toBe('A nuclear blast reaches only its own square, and its fallout 4 miles.');
  expect(blast(road, { radius: 2, band: 3 })).toBe(
    'A nuclear blast reaches 2 miles, and its fallout 12 miles.',
  );
  expect(blast(after(road, { do: 'edit-map', scale: { length: 175, unit: 'feet' } }))).toBe(
    'A nuclear blast reaches 525 feet, and its fallout 1400 feet.',
  );
});

test('the scale reaches the players and the exports', () => {
  const { map } = viewOf(newCampaign(road)).board;
  expect(drawMap({ map, levels: new Uint8Array(30) }).svg).toContain('One square is 1 mile');
});

describe('a march', () => {
  const start = newCampaign(
    after(
      road,
      { do: 'edit-map', pace: '1 day', scale: { length: 6, unit: 'miles' } },
      paint(1, 27, 'moderate'),
      set(NAMES, { maxHp: 900, hp: 900, attributes: { physique: 20, dexterity: 20 } }),
      set('Cy', { attributes: { physique: 1 } }),
    ),
  );
  const march = walkCommand(NAMES, oddsOfPath(start.state, 'Ada', along(0, 28)));
  const stopped = play(start, { ...march, rolls: { Cy: { attack: [1, 20] } } });
  const places = ({ state }) => state.creatures.map(({ token }) => token.x);
  const carriedOn = (campaign) =>
    longWaitOf(campaign.timeline).left > 0 ? carriedOn(play(campaign, { type: 'carry-on' })) : campaign;

  test('stops for a fall, and is carried on with the fallen, to one summary', () => {
    expect([stopped.state.clock, longWaitOf(stopped.timeline).left, places(stopped)]).toEqual([
      2 * DAY,
      5 * DAY,
      [8, 8, 8],
    ]);
    const finished = carriedOn(readCampaign(writeCampaign(stopped)).campaign);
    expect([finished.state.clock, places(finished)]).toEqual([7 * DAY, [28, 28, 28]]);
    expect(creature(finished, 'Cy').carriedBy).toBe(creature(finished, 'Ada').id);
    expect(longWaitOf(finished.timeline).entries[0].from).toBe(0);
    expect(attacksIn(eventsOf(finished))).toEqual([1, 2, 3, 4, 5, 6].map((day) => day * DAY));
  });

  test('that stops in mid-move finishes that move first', () => {
    const early = play(start, { do: 'place', who: NAMES, at: { x: 1, y: 0 } }, wait('6 hours'), {
      do: 'place',
      who: NAMES,
      at: { x: 0, y: 0 },
    });
    const halted = play(early, { ...march, rolls: { Cy: { attack: [20] } } });
    expect([halted.state.clock, places(halted)]).toEqual([DAY, [4, 4, 4]]);
    const finished = carriedOn(halted);
    expect([finished.state.clock, places(finished)]).toEqual([7 * DAY + 6 * HOUR, [28, 28, 28]]);
    expect(attacksIn(eventsOf(finished))).toEqual([1, 2, 3, 4, 5, 6].map((day) => day * DAY));
  });

  test('keeps its length through a correction', () => {
    const spared = corrected(stopped, { index: 0, insert: set('Cy', { attributes: { physique: 20 } }) });
    expect([spared.state.clock, longWaitOf(spared.timeline).left]).toEqual([2 * DAY, 5 * DAY]);
    expect(places(carriedOn(spared))).toEqual([28, 28, 28]);
  });

  test('is refused with nobody at its start', () => {
    const moved = play(stopped, { do: 'place', who: NAMES, at: { x: 29, y: 0 } });
    expect(() => play(moved, { type: 'carry-on' })).toThrow(
      'none of those who march is on their feet at square 8,0',
    );
  });
});
