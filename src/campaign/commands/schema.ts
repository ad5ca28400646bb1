import * as z from 'zod';
import { LIMITS } from '../../base/limits.ts';
import { nameSchema, objectOf, wholeNumber } from '../../base/validate.ts';
import {
  doorSchema,
  gameMapSchema,
  picturePlacementSchema,
  rectSchema,
  squareSchema,
  wallSchema,
} from '../../map/schema.ts';
import { labyrinthLordBodySchema } from '../../rules/labyrinth-lord/body.ts';
import { SPELLS } from '../../rules/labyrinth-lord/numbers.ts';
import type { Sheet } from '../../rules/sheet.ts';
import { PURPOSES } from '../../rules/turn.ts';
import { underBodySchema } from '../../rules/under/body.ts';
import { UNDER_ATTRIBUTES, underRulesSchema } from '../../rules/under/numbers.ts';
import { diceText, durationText, HOT_LEVEL_NAMES, hotLevelName, levelName } from '../../rules/values.ts';
import { vitals } from '../../rules/vitals.ts';
import { presetSchema, stateSchema, tableFields } from '../state.ts';

/** A name or an id. */
const reference = z.string();
const who = z.union([reference, z.array(reference).min(1)]);
/** A wall's or a door's id, or its number on the map. */
const barrier = z.union([z.int().min(0), z.string()]);
/** The map that a command acts on, if not the one on the table. */
const map = reference.optional();
const rects = z.array(rectSchema);
const changes = z.record(z.string(), z.unknown());

const shown = z.union([z.number(), z.enum(['pass', 'fail', 'auto'])]);
const rolls = z.record(reference, objectOf(PURPOSES, z.union([z.array(shown), shown]).optional()));

function command<Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  shape: Shape,
): z.ZodObject<{ do: z.ZodLiteral<Name>; rolls: z.ZodOptional<typeof rolls> } & Shape, z.core.$strict> {
  return z.strictObject({ do: z.literal(name), rolls: rolls.optional(), ...shape }) as never;
}

const { speed, size, realDice, npc, hidden, sicknessHidden, geiger } = tableFields;
const lord = labyrinthLordBodySchema.shape;

/** Every value of a character that the GM can override. */
const overrides = z
  .strictObject({
    ...vitals,
    ...{ hp: wholeNumber(), speed, size, realDice, npc, hidden, sicknessHidden, geiger },
    attributes: z.record(z.string(), wholeNumber()),
    // Under
    bodilyDefense: underBodySchema.shape.bodilyDefense,
    lost: objectOf(UNDER_ATTRIBUTES, wholeNumber(0).optional()),
    penaltyFor: objectOf(HOT_LEVEL_NAMES, durationText.optional()),
    conditionsFor: durationText,
    roundsExposed: wholeNumber(0),
    draining: z.boolean(),
    // Labyrinth Lord
    ...{ save: lord.save, saveBonus: lord.saveBonus, class: lord.class, level: lord.level },
    ...{ lifeStage: lord.lifeStage, diesAt: lord.diesAt, spellSlots: lord.spellSlots, teeth: lord.teeth },
    ...{ sickness: lord.sickness, delayed: lord.delayed, bedridden: lord.bedridden },
    recoveryIn: durationText,
    bleeding: z.boolean(),
  })
  .partial();

const sourceSettings = z
  .strictObject({
    name: nameSchema,
    level: hotLevelName,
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
  command('expose', { who, level: levelName }),
  command('wait', {
    for: durationText,
    rest: z.boolean().optional(),
    mendAfter: wholeNumber(0).optional(),
    /** Stops at the first round in which more happens than a miss. */
    untilSomething: z.boolean().optional(),
  }),
  command('damage', { who, hp: wholeNumber(0) }),
  command('heal', { who, hp: wholeNumber(0), magical: z.boolean().optional() }),
  command('blast', {
    distances: z.record(reference, wholeNumber(0)).optional(),
    at: squareSchema.optional(),
    map,
    ...underRulesSchema.shape.numbers.shape.blast.partial().shape,
  }),
  command('flee', { who: who.optional() }),
  command('hit', { who, dice: diceText }),
  command('cast', { who, spell: z.enum(SPELLS) }),
  command('mend', { who }),
] as const;

const singleCommands = [
  ...PLAN_STEPS,
  // A sheet's shape depends on the rule set, so `bodyOf` checks it.
  command('add', {
    characters: z.array(z.custom<Sheet>()).max(LIMITS.creatures),
    realDice: realDice.optional(),
    hidden: hidden.optional(),
  }),
  command('copy', { who }),
  command('remove', { who }),
  command('set', { who, to: overrides }),
  command('revive', { who, hp: wholeNumber().optional() }),
  command('symptom', { who, symptom: reference, remove: z.boolean().optional() }),
  command('place', { who, at: squareSchema, map }),
  command('move', { who: reference, path: z.array(squareSchema).min(1).max(100_000), map }),
  command('carry', { who, by: reference.nullable() }),
  command('rules', { rulings: changes.optional(), numbers: changes.optional() }),
  command('settings', stateSchema.pick({ name: true, fieldSeen: true, presets: true }).partial().shape),
  command('add-map', { name: nameSchema, map: gameMapSchema }),
  command('show-map', { map: reference.nullable() }),
  command('remove-map', { map: reference }),
  command('edit-map', {
    map,
    name: nameSchema.optional(),
    picture: picturePlacementSchema.nullable().optional(),
  }),
  command('rock', { rects, solid: z.boolean(), map }),
  command('paint', { rects, level: levelName, map }),
  command('add-walls', { walls: z.array(wallSchema), map }),
  command('set-walls', { walls: z.array(barrier), blocks: z.boolean(), map }),
  command('remove-walls', { walls: z.array(barrier), map }),
  command('add-door', { door: doorSchema, map }),
  command('set-door', { door: barrier, map, open: z.boolean().optional(), secret: z.boolean().optional() }),
  command('remove-door', { door: barrier, map }),
  command('add-source', sourceSettings.required({ level: true }).shape),
  command('set-source', { source: reference, ...sourceSettings.shape }),
  command('remove-source', { source: reference, map }),
  command('add-preset', {
    preset: presetSchema,
    at: squareSchema.optional(),
    hidden: hidden.optional(),
    map,
  }),
] as const;

const singleCommand = z.discriminatedUnion('do', singleCommands);

export const commandSchema = z.discriminatedUnion('do', [
  ...singleCommands,
  /** Several commands as one action. It goes no further than a wait that stops early. */
  command('sequence', { title: nameSchema, steps: z.array(singleCommand) }),
]);

/** One thing that the GM does. Characters, sources and maps go by name or by id. */
export type Command = z.infer<typeof commandSchema>;
export type SingleCommand = z.infer<typeof singleCommand>;
export type CommandOf<Name extends Command['do']> = Extract<Command, { do: Name }>;
export type Overrides = z.infer<typeof overrides>;
export type SourceSettings = z.infer<typeof sourceSettings>;
