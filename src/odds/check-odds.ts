import { type Level, levelsUpTo } from '../base/level.ts';
import { Refusal } from '../base/refusal.ts';
import { paceOfStay } from '../campaign/exposure.ts';
import { openPlan, type Plan } from '../campaign/plan.ts';
import type { State } from '../campaign/state.ts';
import { radiationFelt } from '../rules/character.ts';
import { levelsOf, topLevel } from '../rules/levels.ts';
import type { RoundDamage } from '../rules/odds-hooks.ts';
import { ruleSetOf } from '../rules/registry.ts';
import { type Chances, chancesByBruteForce } from './brute-force.ts';
import { unlessTooLarge } from './budget.ts';
import type { Effort } from './effort.ts';
import { type CharacterOdds, oddsAfter } from './plan-odds.ts';
import { fatesOfStaying, oddsOfStayingAt } from './questions.ts';
import { roundDamagesOf } from './round-damage.ts';
import { withoutHooks } from './subject.ts';

/** How many commands brute force may play for one plan. This many take about a quarter of a second. */
const MOST_PLAYS = 5000;
const ONLY_EXACT: Effort = { exact: 1, play: 0 };
const TOLERANCE = 1e-11;
const ROUNDS_OF_STAY = 3;

/** A character's odds under the names that brute force gives its chances, with the impossible left out. */
export function chancesIn({ name: _, exact: __, margin: ___, ...odds }: CharacterOdds): Chances {
  const all = Object.entries(odds as Record<string, number | object>).flatMap(([key, value]) =>
    typeof value === 'number'
      ? [[key, value]]
      : Object.entries(value).map(([step, chance]) => [`${key} ${step}`, chance]),
  );
  return Object.fromEntries(all.filter(([, chance]) => chance !== 0));
}

/** The first difference between two sets of figures, in words. */
function differenceOf(found?: Chances, wanted?: Chances): string | undefined {
  if (!found || !wanted) return undefined;
  const key = Object.keys({ ...wanted, ...found }).find((each) => {
    const [a, b] = [found[each], wanted[each]];
    return a === undefined || b === undefined || !(Math.abs(a - b) <= TOLERANCE * Math.max(1, b));
  });
  return key && `"${key}" is ${found[key] ?? 0}, and should be ${wanted[key] ?? 0}`;
}

export interface OddsCheck {
  faults: string[];
  /** How many of the plan's steps brute force could afford. */
  stepsPlayed: number;
}

/**
 * Compares the odds after each step of a plan with brute force, with the rule set's hooks and without. Where brute
 * force has to stop, the odds with hooks are compared with those without.
 */
export function checkOddsOfPlan(plan: Plan, mostPlays: number = MOST_PLAYS): OddsCheck {
  const { state, steps } = openPlan(plan, 0);
  if (state.creatures.length !== 1 || steps.some(({ rolls }) => rolls))
    throw new Refusal('bad-input', 'a plan that checks the odds needs one character, and no given rolls');
  const played = chancesByBruteForce(state, steps, mostPlays);
  const hasHooks = ruleSetOf(state.rules).odds !== undefined;
  let isAffordable = true;
  for (let count = 1; count <= steps.length && isAffordable; count++) {
    const taken = steps.slice(0, count);
    const oddsFrom = (start: State): Chances | undefined =>
      unlessTooLarge(() => chancesIn(oddsAfter(start, taken, undefined, ONLY_EXACT)[0]!));
    if (!hasHooks && count > played.length) break;
    const plain = oddsFrom(withoutHooks(state));
    const wanted = played[count - 1] ?? plain;
    const plainFault = differenceOf(plain, wanted);
    const fault = plainFault ?? (hasHooks ? differenceOf(oddsFrom(state), wanted) : undefined);
    if (fault) {
      const cause = plainFault
        ? 'The odds differ from play, so a rule depends on something other than its arguments'
        : 'An odds hook changes the answer';
      return {
        faults: [`${cause}: ${fault}, in ${JSON.stringify({ ...plan, steps: taken })}`],
        stepsPlayed: played.length,
      };
    }
    isAffordable = wanted !== undefined;
  }
  return { faults: [], stepsPlayed: played.length };
}

/** Runs of levels that show what builds up: a long stay in each, and each change from one to another and back. */
function runsOf(levels: readonly Level[]): Level[][] {
  return levels.flatMap((first) =>
    levels.map((second) => (first === second ? Array<Level>(8).fill(first) : [first, first, second, first])),
  );
}

function damagesOf(state: State, run: readonly Level[], damages: RoundDamage): Chances {
  let buildup = damages.start;
  const entries = run.map((level, round) => {
    const damage = damages.damage(level, buildup);
    buildup = damages.after(level, buildup);
    return [
      `damage in round ${round + 1} of ${run.map((each) => levelsOf(state.rules)[each]!.name).join(', ')}`,
      damage,
    ];
  });
  return Object.fromEntries(entries);
}

/** Compares what cards and routes ask about a state's first character, with the rule set's hooks and without. */
function faultsOfCardsAndRoutes(state: State): string[] {
  const plain = withoutHooks(state);
  const creature = state.creatures[0]!;
  const levels = levelsUpTo(topLevel(state.rules));
  const stayIn = (start: State, level: Level): Chances | undefined =>
    unlessTooLarge(() => {
      const pace = paceOfStay(start, creature, level);
      const { byRound, hp } = oddsOfStayingAt(pace, start, creature, ROUNDS_OF_STAY, level, ONLY_EXACT);
      // A hook may forget more when it is asked for no HP.
      const alone = fatesOfStaying(start, creature.id, ROUNDS_OF_STAY, level, ONLY_EXACT).at(-1)!;
      return chancesIn({ name: '', ...byRound.at(-1)!, hp, alone } as unknown as CharacterOdds);
    });
  const [hooked, measured] = [state, plain].map((each) => roundDamagesOf(each, creature, [creature])[0]!);
  const isFelt = radiationFelt(creature, state.rules) !== 'none';
  const faults = [
    ...levels.map((level) => {
      const fault = differenceOf(stayIn(state, level), stayIn(plain, level));
      return fault && `${fault}, after ${ROUNDS_OF_STAY} rounds in ${levelsOf(state.rules)[level]!.name}`;
    }),
    ...runsOf(isFelt ? levels : []).map((run) =>
      differenceOf(
        damagesOf(state, run, hooked!),
        unlessTooLarge(() => damagesOf(state, run, measured!)),
      ),
    ),
  ];
  const fault = faults.find(Boolean);
  return fault ? [`An odds hook changes the answer: ${fault}`] : [];
}

/**
 * The odds half of the conformance check. Each plan has one character and no given rolls. It gives what is wrong, as
 * sentences, or nothing.
 */
export function checkOdds(plans: readonly Plan[]): string[] {
  const checks = plans.map((plan) => checkOddsOfPlan(plan));
  const faults = checks.flatMap((check) => check.faults);
  const hasPlayedAWait = plans.some(({ steps }, at) =>
    steps.slice(0, checks[at]!.stepsPlayed).some((step) => step.do === 'wait'),
  );
  if (!hasPlayedAWait)
    faults.push('The odds were not checked: no plan has a wait that brute force can afford');
  const starts = new Map(plans.map((plan) => [JSON.stringify({ ...plan, steps: [] }), plan]));
  for (const plan of starts.values()) {
    const { state } = openPlan(plan, 0);
    if (ruleSetOf(state.rules).odds) faults.push(...faultsOfCardsAndRoutes(state));
  }
  return faults;
}
