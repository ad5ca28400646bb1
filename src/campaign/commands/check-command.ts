import * as z from 'zod';
import { remembered } from '../../base/memo.ts';
import { InvalidValue, nameSchema, objectOf, recordOf, validate } from '../../base/validate.ts';
import { listOf, quote } from '../../base/words.ts';
import { isValues, shapeOf } from '../../rules/fields.ts';
import { actionNamed, type Game } from '../../rules/game.ts';
import { givenItemSchema } from '../../rules/gear.ts';
import { levelsOf } from '../../rules/levels.ts';
import { allRuleSets, isShipped, ruleSetOf } from '../../rules/registry.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { SHIPPED } from '../../rules/shipped.ts';
import type { Rules } from '../../rules/types.ts';
import { EVERY_ROLL } from '../dice-source.ts';
import { overrideFieldsOf } from '../overrides.ts';
import { PARTY_ORDERS } from './party-orders.ts';
import {
  ACTION_TARGETS,
  CORE_COMMANDS,
  type Command,
  PLAN_STEPS,
  PLAN_WAIT_KEYS,
  type PlanStep,
  shownSchema,
} from './schema.ts';

/** Checks commands against a campaign's rules, which give the levels, rolls, orders, overrides and actions. */

const NOT_SHOWN = 'give each roll as one number, the total of its dice, or as pass, fail or auto';
const ALWAYS_STOPS =
  'outside a plan every wait may stop early, as at a death, so this can only be true. Leave it out and wait again for the time that is left, or use playPlan, whose waits run to their end';

interface Schemas {
  command: z.ZodType<Command>;
  planSteps: z.ZodType<PlanStep[]>;
}

/** One of `names`, in any letter case; or any text, if the names are not known. */
function levelSchema(names: readonly string[]): z.ZodType {
  if (names.length === 0) return z.string();
  const folded = (text: string): string =>
    text
      .trim()
      .toLowerCase()
      .replace(/^clear$/, 'none');
  return z.preprocess((value) => (typeof value === 'string' ? folded(value) : value), z.literal(names));
}

/**
 * The games whose orders and purposes a command may name. The shipped ones take each other's, so that one wait or
 * one list of real dice serves for all of them. The game itself comes last, so that its own meaning wins.
 */
function kinOf(game: Game): RuleSet[] {
  return isShipped(game.id) ? [...SHIPPED, game] : [game];
}

/** The standing orders that a wait may have. */
export function ordersOf(game: Game): z.ZodRawShape {
  const own = shapeOf(Object.assign({}, ...kinOf(game).map(({ orders }) => orders)), 'changes');
  return { ...own, ...PARTY_ORDERS };
}

/** What Hotzone itself rolls for, under any rule set. */
const TABLE_PURPOSES = ['ordinaryDamage', 'healing', 'initiative'];

function purposesIn(game: Game): string[] {
  return [...new Set([game, ...kinOf(game)].flatMap(({ rolls = {} }) => Object.keys(rolls)))];
}

/** The keys of the core commands that a rule set gives their shape, by command. */
function ownKeys(game: Game, levels: string[]): Record<string, z.ZodRawShape> {
  const purposes = purposesIn(game);
  const realDice = z.array(z.enum(purposes.length > 0 ? purposes : [EVERY_ROLL])).optional();
  const [level, hotLevel] = [levelSchema(levels), levelSchema(levels.slice(1))];
  return {
    expose: { level },
    paint: { level },
    'add-source': { level: hotLevel },
    'set-source': { level: hotLevel.optional() },
    // Outside a plan every wait stops, so a plan's step that asks for that means the same there.
    wait: { ...ordersOf(game), stop: z.literal(true, { error: ALWAYS_STOPS }).optional() },
    march: ordersOf(game),
    wear: { item: givenItemSchema(game.gear) },
    add: { realDice },
    set: { to: z.strictObject({ ...shapeOf(overrideFieldsOf(game.defaultRules), 'changes'), realDice }) },
  };
}

const schemasFor: (systemAndLevels: string) => Schemas = remembered((key) => {
  const [system, ...levels]: string[] = JSON.parse(key);
  const game = ruleSetOf(system!);
  const byPurpose = objectOf(
    [...new Set([...purposesIn(game), ...TABLE_PURPOSES])],
    z.union([z.array(shownSchema), shownSchema], { error: NOT_SHOWN }).optional(),
  );
  const rolls = recordOf(byPurpose).optional();
  const own = ownKeys(game, levels);
  const core = CORE_COMMANDS.map(({ shape }) => z.strictObject({ ...shape, rolls, ...own[shape.do.value] }));
  const actions = Object.entries(game.actions).map(([name, { kind = 'creature', fields = {} }]) => {
    const args = shapeOf(fields, kind === 'blast' ? 'changes' : 'written');
    return z.strictObject({ do: z.literal(name), rolls, ...ACTION_TARGETS[kind], ...args });
  });
  const oneOf = (commands: z.ZodObject[]): z.ZodType => z.discriminatedUnion('do', commands as [z.ZodObject]);
  const singles = [...core, ...actions];
  const sequence = z.strictObject({
    do: z.literal('sequence'),
    rolls,
    title: nameSchema,
    steps: z.array(oneOf(singles)),
  });
  const planActions = actions.filter(({ shape }) => !game.actions[shape.do.value]!.notInPlans);
  const planCore = core
    .slice(0, PLAN_STEPS.length)
    .map((step) =>
      step.shape.do.value === 'wait'
        ? step.omit({ notResting: true, dailyCare: true } as never).extend(PLAN_WAIT_KEYS)
        : step,
    );
  return {
    command: oneOf([...singles, sequence]),
    planSteps: z.array(oneOf([...planCore, ...planActions])),
  } as Schemas;
});

/** A plan's steps for editors. The levels of a rule set with a builder are whatever the plan calls them. */
export function planStepsSchema(game: Game): z.ZodType {
  return (game.builder ? schemasFor(JSON.stringify([game.id])) : schemasOf(game.defaultRules)).planSteps;
}

export function schemasOf(rules: Rules): Schemas {
  return schemasFor(JSON.stringify([rules.system, ...levelsOf(rules).map(({ name }) => name)]));
}

/** Says so when a command is sound, but for another game. */
function refuseForeignAction(rules: Rules, command: unknown, at: PropertyKey[]): void {
  if (!isValues(command) || typeof command.do !== 'string' || actionNamed(ruleSetOf(rules), command.do))
    return;
  const name = command.do;
  const owners = allRuleSets().flatMap((game) => (actionNamed(game, name) ? game.label : []));
  if (owners.length > 0)
    throw new InvalidValue(at, `${quote(name)} belongs to other rules: ${listOf(owners)}`, 'not-allowed');
  if (name === 'sequence') refuseForeignSteps(rules, command.steps, [...at, 'steps']);
}

function refuseForeignSteps(rules: Rules, steps: unknown, at: PropertyKey[]): void {
  if (!Array.isArray(steps)) return;
  for (const [index, step] of steps.entries()) {
    if (step?.do !== 'sequence') refuseForeignAction(rules, step, [...at, index]);
  }
}

export function checkedCommand(rules: Rules, command: unknown, at: PropertyKey[] = []): Command {
  refuseForeignAction(rules, command, at);
  return validate(schemasOf(rules).command, command, at);
}

export function checkedSteps(rules: Rules, steps: unknown): PlanStep[] {
  refuseForeignSteps(rules, steps, ['steps']);
  return validate(schemasOf(rules).planSteps, steps, ['steps']);
}
