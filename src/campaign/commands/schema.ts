import * as z from 'zod';
import { LIMITS } from '../../base/limits.ts';
import { nameSchema, recordOf, textReadBy, wholeNumber } from '../../base/validate.ts';
import { parseDice } from '../../dice/notation.ts';
import { WALL_KINDS } from '../../map/game-map.ts';
import {
  doorSchema,
  gameMapSchema,
  picturePlacementSchema,
  rectSchema,
  scaleSchema,
  squareSchema,
  wallSchema,
} from '../../map/schema.ts';
import { durationText, positiveDurationText, type Values } from '../../rules/fields.ts';
import type { GearItem } from '../../rules/gear.ts';
import type { ShippedActionName } from '../../rules/shipped.ts';
import type { Body, Orders, Sheet } from '../../rules/types.ts';
import { type Creature, commonStateSchema, presetSchema } from '../state.ts';
import { COLOUR_NAMES } from '../token-colours.ts';
import type { PartyOrders } from './party-orders.ts';

/** A name or an id. */
const reference = z.string();
const who = z.union([reference, z.array(reference).min(1)]);
/** A wall's or a door's id, or its number on the map. */
const barrier = z.union([z.int().min(0), z.string()]);
/** The map that a command acts on, if not the one on the table. */
const map = reference.optional();
const rects = z.array(rectSchema);
const changes = recordOf(z.unknown());

const dice = textReadBy(parseDice);
/** HP as a number, or as dice that are rolled for each character. */
const hpAmount = z.union([wholeNumber(0), dice]);

const level = z.string();
/** A preset as a command gives it: its level may go by name. */
const preset = presetSchema.extend({ level: z.union([level, presetSchema.shape.level]) });
export type GivenPreset = z.infer<typeof preset>;

export const shownSchema = z.union([z.number(), z.enum(['pass', 'fail', 'auto'])]);
type Shown = z.infer<typeof shownSchema>;
/** What dice showed, by character and purpose. */
type Rolls = Record<string, Record<string, Shown | Shown[] | undefined>>;
const rolls = z.custom<Rolls>();

function command<Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  shape: Shape,
): z.ZodObject<{ do: z.ZodLiteral<Name>; rolls: z.ZodOptional<typeof rolls> } & Shape, z.core.$strict> {
  return z.strictObject({ do: z.literal(name), rolls: rolls.optional(), ...shape }) as never;
}

const sourceSettings = z
  .strictObject({
    name: nameSchema,
    level,
    band: z.int().min(1),
    at: squareSchema,
    map: reference,
    carrier: reference,
    on: z.boolean(),
    hidden: z.boolean(),
    ignoresWalls: z.boolean(),
  })
  .partial();

/** The commands that need no map, and so can be steps of a plan. */
export const PLAN_STEPS = [
  command('expose', {
    who,
    level: level,
    every: positiveDurationText.optional(),
    /** Keeps the level from the players, until they are in the clear or this is given as false. */
    hidden: z.boolean().optional(),
  }),
  command('wait', {
    for: durationText,
    /** Stops at the first round in which something out of the routine happens. */
    untilSomething: z.boolean().optional(),
  }),
  command('damage', { who, hp: hpAmount }),
  command('heal', { who, hp: hpAmount, magical: z.boolean().optional() }),
  // What an item may hold depends on the rules, so `readItem` checks it.
  command('wear', { who, item: z.custom<string | GearItem>() }),
  command('take-off', { who, item: nameSchema }),
] as const;

/** Nobody can step in during a plan, so its waits run to their end unless they have `stop`. */
export const PLAN_WAIT_KEYS = { stop: z.boolean().optional() };

/** What every rule set has. `commandSchemaOf` fills in the parts that depend on it: levels, rolls, orders and overrides. */
export const CORE_COMMANDS = [
  ...PLAN_STEPS,
  // A sheet's shape depends on the rule set, so `bodyOf` checks it.
  command('add', {
    characters: z.array(z.custom<Sheet>()).max(LIMITS.creatures),
    realDice: z.array(z.string()).optional(),
    hidden: z.boolean().optional(),
  }),
  command('add-monster', {
    sheet: z.custom<Sheet>(),
    count: wholeNumber(1, LIMITS.creatures).optional(),
    at: squareSchema.optional(),
    hidden: z.boolean().optional(),
    map,
  }),
  command('add-note', {
    who,
    text: nameSchema,
    lasts: positiveDurationText.optional(),
    shown: z.boolean().optional(),
  }),
  command('remove-note', { who, text: nameSchema }),
  command('start-fight', {}),
  command('end-fight', {}),
  // A score of null takes them out of the turn order.
  command('set-initiative', { who, score: z.union([wholeNumber(), dice]).nullable() }),
  command('end-turn', { who: reference }),
  command('forget-item', { item: nameSchema }),
  command('copy', { who }),
  command('remove', { who }),
  command('set', { who, to: z.custom<Overrides>() }),
  command('update', { who: reference, sheet: z.custom<Sheet>() }),
  command('set-token', {
    who,
    colour: z.enum(COLOUR_NAMES).nullable().optional(),
    portrait: picturePlacementSchema.shape.id.nullable().optional(),
  }),
  command('revive', { who, hp: wholeNumber().optional() }),
  command('place', { who, at: squareSchema, map }),
  command('move', { who: reference, path: z.array(squareSchema).min(1).max(100_000), map }),
  command('march', {
    who,
    /** The path of each move. */
    legs: z.array(z.array(squareSchema).min(1).max(100_000)).max(100_000),
    /** How long each takes, and how long they stay where they are before the first. */
    every: positiveDurationText,
    halt: durationText.optional(),
    /** The doors to open, each at the step that goes through it. */
    opens: z.array(z.strictObject({ door: barrier, at: squareSchema, to: squareSchema })).optional(),
    /** For the last legs, the squares that each runs on past the edge of the map. */
    beyond: z.array(wholeNumber(1)).optional(),
    title: nameSchema.optional(),
    map,
  }),
  command('run-on', { who: reference, squares: wholeNumber(1) }),
  command('no-way-out', { who: reference }),
  command('carry', { who, by: reference.nullable() }),
  command('rules', {
    rulings: changes.optional(),
    numbers: changes.optional(),
    /** Starts from the rules of a new campaign, and not from those in force. */
    replace: z.boolean().optional(),
    renamed: recordOf(level).optional(),
    removed: recordOf(level).optional(),
  }),
  command(
    'settings',
    commonStateSchema
      .pick({ name: true, fieldSeen: true })
      .extend({ presets: z.array(preset) })
      .partial().shape,
  ),
  command('add-map', { name: nameSchema, map: gameMapSchema }),
  command('show-map', { map: reference.nullable() }),
  command('remove-map', { map: reference }),
  command('edit-map', {
    map,
    name: nameSchema.optional(),
    picture: picturePlacementSchema.nullable().optional(),
    pace: positiveDurationText.nullable().optional(),
    scale: scaleSchema.nullable().optional(),
    running: z.boolean().optional(),
    sightRange: wholeNumber(1, LIMITS.mapSide).nullable().optional(),
    fog: z.boolean().optional(),
  }),
  command('reveal', {
    rects: rects.optional(),
    room: squareSchema.optional(),
    all: z.literal(true).optional(),
    map,
  }),
  command('hide', { rects: rects.optional(), all: z.literal(true).optional(), map }),
  command('look', {}),
  command('rock', { rects, solid: z.boolean(), map }),
  command('paint', { rects, level: level, map }),
  command('add-walls', { walls: z.array(wallSchema), map }),
  command('set-walls', {
    walls: z.array(barrier),
    blocks: z.boolean().optional(),
    kind: z.enum(WALL_KINDS).optional(),
    map,
  }),
  command('remove-walls', { walls: z.array(barrier), map }),
  command('add-door', { door: doorSchema, map }),
  command('set-door', {
    door: barrier,
    map,
    open: z.boolean().optional(),
    secret: z.boolean().optional(),
    seeThrough: z.boolean().optional(),
  }),
  command('remove-door', { door: barrier, map }),
  command('add-source', sourceSettings.required({ level: true }).shape),
  command('set-source', { source: reference, ...sourceSettings.shape }),
  command('remove-source', { source: reference, map }),
  command('add-preset', {
    preset,
    at: squareSchema.optional(),
    hidden: z.boolean().optional(),
    map,
  }),
] as const;

/** The keys with which each kind of action says whom it is for. */
export const ACTION_TARGETS = {
  creature: { who },
  blast: { distances: recordOf(wholeNumber(0)).optional(), at: squareSchema.optional(), map },
  flee: { who: who.optional() },
};

/** One of a rule set's own actions, with the fields that it declares. */
export type ActionCommand<Name extends string = ShippedActionName> = Values & {
  do: Name;
  rolls?: Rolls | undefined;
} & Partial<z.infer<z.ZodObject<typeof ACTION_TARGETS.blast & typeof ACTION_TARGETS.flee>>>;

/** The values of a character that the GM can override under any rule set, and the rule set's own. */
export type Overrides = Values & { pace?: string | null } & Partial<
    Pick<Creature, Exclude<keyof Body, 'system'> | TableOverride>
  >;
export type TableOverride =
  'speed' | 'size' | 'realDice' | 'npc' | 'hidden' | 'sicknessHidden' | 'geiger' | 'away';

type WithOrders<Of> = Of extends { do: 'wait' | 'march' } ? Of & Orders & PartyOrders : Of;
export type CoreCommand = WithOrders<z.infer<(typeof CORE_COMMANDS)[number]>>;
export type SingleCommand = CoreCommand | ActionCommand;
export type PlanStep = WithOrders<z.infer<(typeof PLAN_STEPS)[number]>> | ActionCommand;

/** Several commands as one action. It goes no further than a wait that stops early. */
interface Sequence {
  do: 'sequence';
  rolls?: Rolls | undefined;
  title: string;
  steps: SingleCommand[];
}

/** One thing that the GM does. Characters, sources and maps go by name or by id. */
export type Command = SingleCommand | Sequence;
export type CommandOf<Name extends Command['do']> = Name extends ShippedActionName
  ? ActionCommand<Name>
  : Extract<Command, { do: Name }>;
export type SourceSettings = z.infer<typeof sourceSettings>;

export const CORE_NAMES: readonly string[] = [
  ...CORE_COMMANDS.map(({ shape }) => shape.do.value),
  'sequence',
];

export function isAction(command: Command): command is ActionCommand {
  return !CORE_NAMES.includes(command.do);
}

/** The command for a rule set's action, whose name TypeScript cannot know. */
export function actionCommand(name: string, args: Omit<ActionCommand, 'do'>): ActionCommand {
  return { ...args, do: name as ShippedActionName };
}
