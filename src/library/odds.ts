import * as z from 'zod';
import type { Level } from '../base/level.ts';
import { nameSchema, validate } from '../base/validate.ts';
import { ordersOf } from '../campaign/commands/check-command.ts';
import type { Command } from '../campaign/commands/schema.ts';
import type { PlanStep } from '../campaign/plan.ts';
import { type State, tableFields } from '../campaign/state.ts';
import type { Square } from '../map/game-map.ts';
import * as chances from '../odds/chance.ts';
import type { Fate } from '../odds/forecast.ts';
import * as gearComparison from '../odds/gear-comparison.ts';
import * as planOdds from '../odds/plan-odds.ts';
import * as prognosis from '../odds/prognosis.ts';
import * as questions from '../odds/questions.ts';
import * as flight from '../routes/flight.ts';
import * as others from '../routes/others.ts';
import * as outings from '../routes/outing-odds.ts';
import * as riskMaps from '../routes/risk-map.ts';
import * as routes from '../routes/route.ts';
import * as walks from '../routes/walk.ts';
import { ruleSetOf } from '../rules/registry.ts';
import type { Orders } from '../rules/types.ts';
import {
  checked,
  checkedElsewhere,
  type LevelArgument,
  levelIn,
  textSchema,
  whoSchema,
} from './arguments.ts';
import { stateIn } from './states.ts';

/** Where a square is, the engine checks against the map. */
const squareSchema = z.object({ x: z.number(), y: z.number() });
const pathSchema = z.array(squareSchema);
const speedSchema = tableFields.speed.optional();
const routeSchema = z.strictObject({
  to: squareSchema.optional(),
  speed: speedSchema,
  opens: z.enum(['none', 'ordinary', 'all']).optional(),
});
const walkSchema = z.object({
  rounds: z.array(
    z.object({
      path: pathSchema.min(1),
      opens: z
        .array(z.object({ door: z.union([z.string(), z.int()]), at: squareSchema, to: squareSchema }))
        .optional(),
      beyond: z.int().min(1).optional(),
    }),
  ),
  pace: z.int().min(1).optional(),
});
const someSchema = whoSchema.optional();
const roundsSchema = z.number();
const gearQuestionSchema = z.strictObject({
  rounds: roundsSchema,
  level: checkedElsewhere,
  items: z.array(z.unknown()).optional(),
});
const namesSchema = z.array(textSchema).optional();
const outingSchema = z.strictObject({
  who: namesSchema,
  map: textSchema.optional(),
  from: squareSchema.optional(),
  to: squareSchema,
  rounds: z.int().min(0),
  secretDoors: z.boolean().optional(),
  gear: namesSchema,
  treatment: textSchema.optional(),
  risk: z.enum(['death', 'collapse']).optional(),
  limit: z.number().min(0).max(1).optional(),
});
/** Chances that a host program has added up may pass 0 or 1 by a rounding error. */
const chanceSchema = z
  .number()
  .refine((chance) => Math.abs(chance - 0.5) <= 0.5 + 1e-9, 'expected a chance from 0 to 1');

function nameIn(who: string): string {
  return checked('who', textSchema, who);
}

function namesIn(who: string | readonly string[] | undefined): string[] | undefined {
  return checked('who', someSchema, who) === undefined ? undefined : [who!].flat();
}

function levelIfAny({ rules }: State, level: LevelArgument | undefined): Level | undefined {
  return level === undefined ? undefined : levelIn(rules, level);
}

/**
 * A chance as a percentage. Only the impossible is 0%, and only the certain is 100%. Given the answer that the chance
 * is from, an estimate reads "about 41%, give or take 1".
 */
export function chanceText(chance: number, answer?: chances.Estimable): string {
  checked('margin', chanceSchema.optional(), answer?.margin);
  return chances.chanceText(checked('chance', chanceSchema, chance), answer);
}

/** The odds of some steps from the present, for `who` or else everyone. A step's `rolls` fix those dice. */
export function oddsAfter(
  state: State,
  steps: readonly PlanStep[],
  who?: string | readonly string[],
): planOdds.CharacterOdds[] {
  return planOdds.oddsAfter(stateIn(state), steps, namesIn(who));
}

/** How long a creature can stay where it is, or in `level`. */
export function endurance(state: State, who: string, level?: LevelArgument): questions.Endurance {
  return questions.endurance(stateIn(state), nameIn(who), levelIfAny(state, level));
}

/** How a creature fares, round by round, if it stays where it is or in `level`. */
export function oddsOfStaying(
  state: State,
  who: string,
  rounds: number,
  level?: LevelArgument,
): questions.StayOdds {
  return questions.oddsOfStaying(
    stateIn(state),
    nameIn(who),
    checked('rounds', roundsSchema, rounds),
    levelIfAny(state, level),
  );
}

/** The `byRound` of that stay alone, which is quicker. */
export function fatesOfStaying(state: State, who: string, rounds: number, level?: LevelArgument): Fate[] {
  return questions.fatesOfStaying(
    stateIn(state),
    nameIn(who),
    checked('rounds', roundsSchema, rounds),
    levelIfAny(state, level),
  );
}

/** How a creature fares in a stay with no gear, as it is, and with each of some items put on. */
export function compareGear(
  state: State,
  who: string,
  question: Omit<gearComparison.GearQuestion, 'level'> & { level?: LevelArgument | undefined },
): gearComparison.GearComparison {
  const sound = stateIn(state);
  const { rounds, level, items } = checked('question', gearQuestionSchema, question);
  return gearComparison.compareGear(sound, nameIn(who), { rounds, level: levelIfAny(state, level), items });
}

/** How long each of `who`, or every living creature, could stay in each level, as it is now. */
export function partyAgainstLevels(state: State, who?: string | readonly string[]): questions.Readiness[] {
  return questions.partyAgainstLevels(stateIn(state), namesIn(who));
}

/** How a sick character fares out of radiation, with each treatment that the rule set has. */
export function prognoses(state: State, who: string, care?: Orders): prognosis.Prognosis[] {
  const sound = stateIn(state);
  checked('care', z.strictObject(ordersOf(ruleSetOf(sound.rules))).optional(), care);
  return prognosis.prognoses(sound, nameIn(who), care);
}

/** The odds of walking a path on the creature's map, at its own speed unless given another. */
export function oddsOfPath(state: State, who: string, path: readonly Square[], speed?: number): walks.Walk {
  return walks.oddsOfPath(
    stateIn(state),
    nameIn(who),
    validate(pathSchema, path, ['path']),
    checked('speed', speedSchema, speed),
  );
}

/** The safest and the shortest way for a creature on a map, each with its odds. */
export function findRoutes(state: State, who: string, options: routes.RouteOptions = {}): routes.Routes {
  return routes.findRoutes(stateIn(state), nameIn(who), checked('options', routeSchema, options));
}

/** For each square of the shown map, the risk to a creature, as it is now, of getting out of the field from there. */
export function riskMap(state: State, who: string): riskMaps.RiskMap {
  return riskMaps.riskMap(stateIn(state), nameIn(who));
}

/** The one action that plays a walk: a move and a round, over and over, until it ends or something stops it. */
export function walkCommand(who: string, walk: walks.Walk, title?: string): Command {
  if (title !== undefined) checked('title', nameSchema, title);
  return walks.walkCommand(nameIn(who), checked('walk', walkSchema, walk), title);
}

/** Everyone else who may fall or die before a walk ends, which would stop it. */
export function risksToOthers(state: State, who: string, walk: walks.Walk): others.RiskToOther[] {
  return others.risksToOthers(stateIn(state), [nameIn(who)], checked('walk', walkSchema, walk));
}

/** One round of flight as one action, for all who are on their feet in radiation. */
export function fleeCommand(state: State): Command {
  return flight.fleeCommand(stateIn(state));
}

/** Is it too deadly for the party, or some of it, to go to a square, stay there and come back? */
export function oddsOfOuting(state: State, question: outings.OutingQuestion): outings.OutingOdds {
  return outings.oddsOfOuting(stateIn(state), checked('question', outingSchema, question));
}

/** The same outing as they are, with each item for everyone, and with each cure. `items` replaces the usual ones. */
export function compareHelp(
  state: State,
  question: outings.OutingQuestion,
  items?: readonly string[],
): outings.HelpedOdds[] {
  return outings.compareHelp(
    stateIn(state),
    checked('question', outingSchema, question),
    checked('items', namesSchema, items),
  );
}
