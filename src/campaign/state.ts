import * as z from 'zod';
import { LIMITS } from '../base/limits.ts';
import { nameSchema, validate, wholeNumber } from '../base/validate.ts';
import { gameMapSchema, layerUpTo } from '../map/schema.ts';
import { labyrinthLordBodySchema } from '../rules/labyrinth-lord/body.ts';
import {
  changedRules,
  DEFAULT_RULES,
  type RuleChanges,
  rulesSchema,
  SYSTEMS,
  type System,
} from '../rules/rules.ts';
import { PURPOSES } from '../rules/turn.ts';
import { underBodySchema } from '../rules/under/body.ts';
import { moment } from '../rules/vitals.ts';

const level = z.literal([0, 1, 2, 3, 4]);
const hotLevel = z.literal([1, 2, 3, 4]);
const spot = z.strictObject({ scene: z.string(), x: wholeNumber(0), y: wholeNumber(0) });

/** What the table knows about a creature, beyond what the rules do. */
export const tableFields = {
  id: z.string(),
  speed: wholeNumber(0, 1000),
  size: wholeNumber(1, LIMITS.creatureSize),
  /** Its top left square, when it is on a map. */
  token: spot.nullable(),
  /** The level that the GM has put it in, when it is on no map. */
  standsIn: level,
  /** Blasts that were given by distance, and how many squares from each it now is. */
  fallout: z.array(z.strictObject({ distance: z.int().min(0), band: wholeNumber(1) })),
  /** The worst level that it has stepped up into during this round. */
  steppedUp: level,
  /** The level that the log last said it was immune to, so that this is said once. */
  immunityLogged: level,
  carriedBy: z.string().nullable(),
  diedAt: moment.nullable(),
  /** The rolls that its player makes, which the generator never does unasked. */
  realDice: z.array(z.enum(PURPOSES)),
  /** How many times it has had dice rolled between rounds. Each time takes fresh dice from the generator. */
  draws: z.int().min(0),
  /** A monster or other outsider, of which players see only the token. */
  npc: z.boolean(),
  hidden: z.boolean(),
  sicknessHidden: z.boolean(),
  geiger: z.boolean(),
};

const creatureSchema = z.discriminatedUnion('system', [
  underBodySchema.extend(tableFields),
  labyrinthLordBodySchema.extend(tableFields),
]);

const sourceSchema = z.strictObject({
  id: z.string(),
  name: nameSchema,
  level: hotLevel,
  band: z.int().min(1),
  /** A source lies at a spot or has a carrier, never both. */
  spot: spot.nullable(),
  carrier: z.string().nullable(),
  on: z.boolean(),
  hidden: z.boolean(),
  ignoresWalls: z.boolean(),
  /** Left by a blast. */
  fallout: z.boolean(),
});

const sceneSchema = z.strictObject({
  id: z.string(),
  name: nameSchema,
  map: gameMapSchema,
  /** Levels that the GM has painted on. */
  paint: layerUpTo(LIMITS.levels),
  /** Where the party has walked or measured, one more than the level that it last found there. */
  explored: layerUpTo(LIMITS.levels + 1),
});

export const presetSchema = z.strictObject({
  name: nameSchema,
  level: hotLevel,
  band: z.int().min(1),
  ignoresWalls: z.boolean().optional(),
  /** Present when the source is a creature. */
  monster: z
    .strictObject({ hp: wholeNumber(1), size: tableFields.size, speed: tableFields.speed })
    .optional(),
});

export const stateSchema = z.strictObject({
  name: nameSchema,
  seed: z.int(),
  /** Seconds since the dawn of day 1. */
  clock: moment,
  rules: rulesSchema,
  creatures: z.array(creatureSchema).max(LIMITS.creatures),
  sources: z.array(sourceSchema).max(LIMITS.sources),
  scenes: z.array(sceneSchema),
  /** The scene on the table. Map commands act on it. */
  shown: z.string().nullable(),
  /** How much of the field the players see. */
  fieldSeen: z.enum(['none', 'explored', 'all']),
  /** The GM's own ready-made sources. */
  presets: z.array(presetSchema),
  /** The `draws` of creatures removed since the clock last moved, so that one who rejoins rolls fresh dice. */
  departed: z.record(z.string(), tableFields.draws).optional(),
});

/** All that is true in a campaign at one moment. It is plain JSON, and is never changed in place. */
export type State = z.infer<typeof stateSchema>;
export type Creature = z.infer<typeof creatureSchema>;
export type Source = z.infer<typeof sourceSchema>;
/** One of a campaign's maps, with what has been drawn on it. */
export type Scene = z.infer<typeof sceneSchema>;
export type Preset = z.infer<typeof presetSchema>;

export interface StateOptions extends RuleChanges {
  rules: System;
  /** Any whole number. The same seed and the same commands give the same dice. */
  seed: number;
  name?: string | undefined;
}

export function newState({ rules, seed, name = 'Campaign', ...changes }: StateOptions): State {
  return {
    name: validate(nameSchema, name, ['name']),
    seed: validate(stateSchema.shape.seed, seed, ['seed']),
    clock: 0,
    rules: changedRules(DEFAULT_RULES[validate(z.enum(SYSTEMS), rules, ['rules'])], changes),
    creatures: [],
    sources: [],
    scenes: [],
    shown: null,
    fieldSeen: 'none',
    presets: [],
  };
}
