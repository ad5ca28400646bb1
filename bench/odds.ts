import { PMF, parse, setCachingEnabled } from '@yipe/dice';
import { Die } from 'dice-pool-calc';
import type { Command } from '../src/campaign/commands/schema.ts';
import { openPlan, type Plan } from '../src/campaign/plan.ts';
import { registerRuleSet } from '../src/campaign/register.ts';
import type { State } from '../src/campaign/state.ts';
import { distributionOf } from '../src/dice/distribution.ts';
import { parseDice } from '../src/dice/notation.ts';
import { blankMap } from '../src/map/game-map.ts';
import { layerOf } from '../src/map/layer.ts';
import { oddsOfPlan } from '../src/odds/plan-odds.ts';
import { oddsOfStaying, partyAgainstLevels } from '../src/odds/questions.ts';
import { withoutHooks } from '../src/odds/subject.ts';
import { fleeCommand } from '../src/routes/flight.ts';
import { findRoutes } from '../src/routes/route.ts';
import { oddsOfPath } from '../src/routes/walk.ts';
import type { RuleSet } from '../src/rules/rule-set.ts';
import type { Body, Rules, Sheet } from '../src/rules/types.ts';
import { after } from '../tests/support/arbitraries.ts';
import { beside, figure, median, type Row, withMean } from './measure.ts';

const SIDE = 561;
const MIDDLE = 280;

function checkSame(work: string, ours: readonly number[], theirs: readonly number[]): void {
  if (ours.length === theirs.length && ours.every((chance, at) => Math.abs(chance - theirs[at]!) < 1e-9))
    return;
  throw new Error(`${work}: the peer gives another answer`);
}

function blastRow(): Row {
  const work = 'Distribution of 10d12 + 40d20';
  const ours = (): Float64Array => distributionOf(parseDice('10d12 + 40d20')).chances;
  setCachingEnabled(false);
  const theirs = (): PMF => {
    PMF.clearCache();
    return parse('10d12 + 40d20');
  };
  const pmf = theirs();
  checkSame(
    work,
    [...ours()],
    Array.from({ length: 871 }, (_, at) => pmf.pAt(50 + at)),
  );
  return beside(work, median(ours), '@yipe/dice', median(theirs), 50);
}

function deathRow(title: string, prepare: (state: State) => State, rounds: number, hp: number): Row {
  const work = `${title}, ${rounds} rounds, ${hp} HP`;
  const characters = [{ name: 'Mara', hp, bodilyDefense: 15, attributes: { physique: 5, dexterity: 5 } }];
  const state = prepare(openPlan({ rules: 'under', characters, steps: [] }, 1).state);
  const ours = (): number[] =>
    oddsOfStaying(state, 'Mara', rounds, 1)
      .byRound.slice(1)
      .map(({ dead }) => dead);
  const theirs = (): number[] => {
    const damage = Die.pool((sum: number, face: number) => sum + face, 0, Die.nd(2, 8));
    let left = Die.singleOutcome(hp);
    return Array.from({ length: rounds }, (_, round) => {
      const hits = Die.d(20).interpret((face) => face + 2 + round >= 15);
      const loss = Die.pair((hit, amount) => (hit ? amount : 0), hits, damage);
      left = Die.pair((before, lost) => Math.max(0, before - lost), left, loss);
      return left.outcomes.get(0) ?? 0;
    });
  };
  checkSame(work, ours(), theirs());
  return beside(work, median(ours), 'dice-pool-calc', median(theirs));
}

function deathRows(title: string, prepare: (state: State) => State, speedUp: number): Row[] {
  const rows = [10, 100].flatMap((rounds) => [60, 600].map((hp) => deathRow(title, prepare, rounds, hp)));
  return withMean(title, rows, speedUp);
}

/** A game with no odds hooks, whose saves, HP and maximum HP all follow a drain that it rolls. */
const DRAIN: RuleSet<Rules, Body & { drain: number }> = {
  id: 'drain',
  label: 'Drain',
  body: { drain: { type: 'number', default: 0 } },
  rolls: { save: { label: 'Save' }, drain: { label: 'Drain' } },
  round(body, { level }, turn) {
    if (level === 0 || turn.check('save', { dice: '1d20', least: 3 * level + (body.drain >> 1) })) return;
    const drain = turn.roll('drain', `${level}d4`);
    body.drain += drain;
    body.hp -= 3 * drain;
    body.maxHp = Math.max(1, body.maxHp - 3 * drain);
  },
  isDown: ({ hp }) => hp < 10,
  isDead: ({ drain }) => drain >= 18,
};

function cardsRow(): Row {
  const characters = Array.from({ length: 6 }, (_, index) => ({
    name: `Walker ${index}`,
    hp: 50 + 5 * index,
  }));
  const { state } = openPlan({ rules: registerRuleSet(DRAIN), characters, steps: [] }, 1);
  const work = 'Card risks for six in each of four levels, in a game with no hooks that writes HP';
  return within(50, work, () => partyAgainstLevels(state));
}

function within(most: number, work: string, job: () => unknown): Row {
  return figure(work, median(job), most);
}

/** Six characters, sturdy enough that every round of a long walk still has to be worked out. */
function partyIn(rules: Plan['rules'], rockShare: number, places: (index: number) => number): State {
  const characters = Array.from({ length: 6 }, (_, index): Sheet => {
    const sheet = { name: `Walker ${index}`, hp: 400 + 40 * index };
    if (rules !== 'under') return { ...sheet, save: 4 + index };
    return { ...sheet, bodilyDefense: 18 + 2 * index, attributes: { physique: 14 + index, dexterity: 20 } };
  });
  let seed = 11;
  const rock = Uint8Array.from({ length: SIDE * SIDE }, (_, cell) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Number(Math.floor(cell / SIDE) !== MIDDLE && seed / 2 ** 32 < rockShare);
  });
  return after(
    openPlan({ rules, characters, steps: [] }, 1).state,
    { do: 'add-map', name: 'Waste', map: { ...blankMap(SIDE, SIDE), rock: layerOf(rock, SIDE, SIDE) } },
    // A band of 70 would leave no clear square on a map of this size.
    { do: 'add-source', level: 'severe', band: 69, at: { x: MIDDLE, y: MIDDLE } },
    ...characters.map(
      ({ name }, index): Command => ({ do: 'place', who: name, at: { x: places(index), y: MIDDLE } }),
    ),
  );
}

/** A map that no cache has seen, so that its grid and field are part of the time. */
function afresh(state: State): State {
  return { ...state, scenes: structuredClone(state.scenes) };
}

function partyRow(rules: Plan['rules']): Row {
  // At 3 squares a round, from High out through Moderate and Low.
  const state = partyIn(rules, 0, (index) => MIDDLE + 120 + index);
  const walk = (): unknown =>
    state.creatures.map(({ id, token }) => {
      const path = Array.from({ length: 151 }, (_, step) => ({ x: token!.x + step, y: MIDDLE }));
      return oddsOfPath(state, id, path, 3);
    });
  return within(16, `A party of six's odds for a 50-round route, ${rules}`, walk);
}

function sicknessRow(): Row {
  const plan: Plan = {
    rules: 'labyrinth-lord',
    characters: [{ name: 'Hild', hp: 48, save: 12, spellSlots: [2, 1] }],
    steps: [
      { do: 'hit', who: 'Hild', dice: '6d6' },
      { do: 'wait', for: '6 weeks', rest: true, mendAfter: 2 },
    ],
  };
  return within(100, 'Six weeks of sickness with symptoms', () => oddsOfPlan(plan));
}

function wayOutRows(name: string, rockShare: number): Row[] {
  const state = partyIn('under', rockShare, (index) => MIDDLE + 35 * index);
  return [
    within(200, `The way out of a 561 x 561 fallout field from its centre, ${name}`, () =>
      findRoutes(afresh(state), 'Walker 0'),
    ),
    {
      work: `A party of six's first round of flight from it, ${name}`,
      ours: median(() => fleeCommand(afresh(state))),
      unit: 'ms',
    },
  ];
}

export async function run(): Promise<Row[]> {
  return [
    blastRow(),
    ...deathRows('Death by round in Low', (state) => state, 20),
    partyRow('under'),
    partyRow('labyrinth-lord'),
    sicknessRow(),
    ...wayOutRows('open', 0),
    ...wayOutRows('30% rock', 0.3),
    // These come last, because the many shapes of body that they use slow the same code for the rows above.
    ...deathRows('Death by round in Low with no odds hooks', withoutHooks, 2),
    cardsRow(),
  ];
}
