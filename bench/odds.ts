import { PMF, parse, setCachingEnabled } from '@yipe/dice';
import { execute } from '../src/campaign/execute.ts';
import { openPlan, type Plan } from '../src/campaign/plan.ts';
import { registerRuleSet } from '../src/campaign/register.ts';
import { distributionOf } from '../src/dice/distribution.ts';
import { parseDice } from '../src/dice/notation.ts';
import { oddsOfPlan } from '../src/odds/plan-odds.ts';
import { endurance, partyAgainstLevels } from '../src/odds/questions.ts';
import type { RuleSet } from '../src/rules/rule-set.ts';
import type { Body, Rules } from '../src/rules/types.ts';
import { beside, checkSame, figure, median, type Row } from './measure.ts';
import { partyOfSix } from './party-of-six.ts';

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

/** Questions that are too large to be exact. Each time includes the exact work that is tried first. */
function estimateRows(): Row[] {
  const attributes = { physique: 10, dexterity: 10 };
  const characters = Array.from({ length: 6 }, (_, nth) => ({
    name: `P${nth}`,
    hp: 400 + nth,
    bodilyDefense: 29,
    attributes,
  }));
  const anHourFor = (count: number): Plan => ({
    rules: 'under',
    rulings: { escalation: 'flat' },
    characters: characters.slice(0, count),
    steps: [
      { do: 'expose', who: characters.slice(0, count).map(({ name }) => name), level: 'moderate' },
      { do: 'wait', for: '1 hour' },
    ],
  });
  const week = [
    { do: 'hit', who: 'Hild', dice: '3d6' },
    { do: 'wait', for: '1 week', rest: true, mendAfter: 1 },
  ];
  const halfAYear: Plan = {
    rules: 'labyrinth-lord',
    rulings: { repeatSymptom: 'reroll' },
    characters: [{ name: 'Hild', hp: 90, save: 6 }],
    steps: Array(26).fill(week).flat(),
  };
  const party = partyOfSix('pathfinder');
  const who = party.creatures.map(({ id }) => id);
  const { state } = execute(party, { do: 'expose', who, level: 'low', every: '1 day' });
  return Object.entries({
    'An hour in Moderate for six, with flat escalation': () => oddsOfPlan(anHourFor(6)),
    'The same for one': () => oddsOfPlan(anHourFor(1)),
    '26 weeks of hits, with repeated symptoms rolled again': () => oddsOfPlan(halfAYear),
    'The risks on six Pathfinder cards at a day’s pace': () => who.map((id) => endurance(state, id)),
  }).map(([work, job]) => figure(work, median(job, 3), 2000));
}

export async function run(): Promise<Row[]> {
  return [blastRow(), sicknessRow(), ...estimateRows(), cardsRow()];
}
