import fc from 'fast-check';
import { hashText } from '../../src/base/hash.ts';
import { Refusal } from '../../src/base/refusal.ts';
import { numberedRolls } from '../../src/campaign/event.ts';
import { newCampaign } from '../../src/campaign/journal/campaign.ts';
import { latest } from '../../src/campaign/journal/timeline.ts';
import { parseDice } from '../../src/dice/notation.ts';
import { after, commands, MINE, NAMES, startingState, unlessRefused } from './arbitraries.ts';
import { doing, played, ROUND } from './moves.ts';

/** Plays intents, or bare commands. */
export const play = (campaign, ...list) =>
  played(campaign, ...list.map((each) => (each.do ? doing(each) : each)));
export const corrected = (campaign, correction) =>
  play(campaign, { type: 'correct', ...correction }, { type: 'apply' });
export const entriesOf = ({ timeline }) => latest(timeline);
export const eventsOf = (campaign) => entriesOf(campaign).flatMap(({ events }) => events);
export const diceOf = (campaign) => entriesOf(campaign).flatMap(({ events }) => numberedRolls(events));
export const creature = ({ state }, name) => state.creatures.find((each) => each.name === name);

/** A party in trouble, so that waits stop: one is weak, one bleeds or stands in radiation, and one rolls real dice. */
export function troubledParty(system, seed = 1) {
  const sick = [{ do: 'set', who: 'Ada', to: { sickness: 3, realDice: ['save', 'dailySave'] } }];
  const own = {
    under: [{ do: 'set', who: 'Ada', to: { realDice: ['attack', 'damage'] } }],
    'labyrinth-lord': [
      { do: 'set', who: 'Ada', to: { sickness: 5, realDice: ['save', 'deathSave'] } },
      { do: 'symptom', who: 'Bo', symptom: 'spontaneous-bleeding' },
    ],
    starfinder: sick,
    pathfinder: sick,
    custom: [
      { do: 'expose', who: ['Ada', 'Bo'], level: 'high' },
      { do: 'set', who: 'Ada', to: { realDice: ['save'] } },
    ],
  }[system];
  return newCampaign(after(startingState(system, seed), { do: 'set', who: 'Cy', to: { hp: 20 } }, ...own));
}

/** What a GM might do, on several maps and at a wait's stops. A function is given the campaign as it then is. */
export function storyMoves(system) {
  const at = fc.tuple(fc.nat(10), fc.nat(3)).map(([x, y]) => ({ x, y }));
  const [few, who] = [fc.nat(2), fc.constantFrom(...NAMES)];
  const mapMoves = fc.oneof(
    fc.constant({ do: 'add-map', name: 'Mine', map: MINE }),
    fc.constantFrom('Mine', 'Mine 2').map((map) => ({ do: 'show-map', map })),
    at.map((square) => ({ do: 'add-door', door: { square, open: false, secret: square.x % 2 === 0 } })),
    fc.tuple(few, fc.boolean()).map(([door, open]) => ({ do: 'set-door', door, open })),
    few.map((door) => ({ do: 'remove-door', door })),
    at.map(({ x, y }) => ({
      do: 'add-walls',
      walls: [{ line: [x, y, x, y + 1], kind: 'wall', blocks: true }],
    })),
    few.map((wall) => ({ do: 'remove-walls', walls: [wall] })),
    at.map((square) => ({ do: 'place', who: NAMES, at: square })),
    who.map((name) => (campaign) => {
      const { x = 0, y = 0 } = creature(campaign, name)?.token ?? {};
      const legs = [x, x + 1, x + 2].map((from) => [from, from + 1].map((along) => ({ x: along, y })));
      return { do: 'march', who: NAMES, legs, every: '1 hour' };
    }),
    who.map((name) => (campaign) => {
      const { x = 0, y = 0 } = creature(campaign, name)?.token ?? {};
      const step = (from) => [
        { do: 'move', who: name, path: [from, from + 1].map((along) => ({ x: along, y })) },
        ROUND.command,
      ];
      return { do: 'sequence', title: 'Walk', steps: [...step(x), ...step(x + 1)] };
    }),
  );
  return fc.oneof(
    { weight: 8, arbitrary: commands(system) },
    { weight: 3, arbitrary: mapMoves },
    { weight: 4, arbitrary: fc.constant({ type: 'carry-on' }) },
    fc.constant({ do: 'expose', who: 'Bo', level: 'high' }),
    fc.constantFrom(
      { type: 'end-wait' },
      { do: 'expose', who: NAMES, level: 'low' },
      { do: 'wait', for: '5 rounds', untilSomething: true },
    ),
  );
}

export function intentOf(campaign, move) {
  const made = typeof move === 'function' ? move(campaign) : move;
  return made.do ? doing(made) : made;
}

/** What a player types for an ask. It follows from the die alone, so a story is the same each time. */
export function typedFor(ask) {
  const { least, most } = parseDice(ask.dice);
  const answers = Array.from(
    { length: ask.count },
    (_, nth) => least + (hashText(`${ask.at} ${ask.index + nth}`) % (most - least + 1)),
  );
  return { type: 'answer', ...ask, answers };
}

const MOST_ASKS = 200;

/** The campaign once every ask has been answered. Like a GM, it gives up on days of real dice, one for each round. */
export function answered(campaign) {
  let now = campaign;
  for (let asked = 0; now.pending?.asks.length; asked++) {
    if (asked === MOST_ASKS) throw new Refusal('too-large', 'nobody types this many dice');
    now = played(now, typedFor(now.pending.asks[0]));
  }
  return now;
}

export function stories(system) {
  const moves = fc.array(storyMoves(system), { minLength: 6, maxLength: 24, size: 'max' });
  return fc.tuple(fc.nat(1000), moves).map(([seed, list]) => {
    const start = troubledParty(system, seed);
    const step = (before, move) =>
      unlessRefused(() => answered(played(before, intentOf(before, move)))) ?? before;
    return {
      start: start.state,
      campaign: list.reduce(step, start),
      [fc.toStringMethod]: () => `${seed} ${JSON.stringify(list)}`,
    };
  });
}
