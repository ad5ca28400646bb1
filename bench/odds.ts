import { PMF, parse, setCachingEnabled } from '@yipe/dice';
import { Die } from 'dice-pool-calc';
import { openPlan, type Plan } from '../src/campaign/plan.ts';
import { registerRuleSet } from '../src/campaign/register.ts';
import type { State } from '../src/campaign/state.ts';
import { distributionOf } from '../src/dice/distribution.ts';
import { parseDice } from '../src/dice/notation.ts';
import { oddsOfPlan } from '../src/odds/plan-odds.ts';
import { oddsOfStaying, partyAgainstLevels } from '../src/odds/questions.ts';
import { withoutHooks } from '../src/odds/subject.ts';
import type { RuleSet } from '../src/rules/rule-set.ts';
import type { Body, Rules } from '../src/rules/types.ts';
import { beside, figure, median, type Row, withMean } from './measure.ts';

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

export async function run(): Promise<Row[]> {
  return [
    blastRow(),
    ...deathRows('Death by round in Low', (state) => state, 20),
    sicknessRow(),
    // These come last, because the many shapes of body that they use slow the same code for the rows above.
    ...deathRows('Death by round in Low with no odds hooks', withoutHooks, 2),
    cardsRow(),
  ];
}
