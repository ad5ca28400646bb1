import * as z from 'zod';
import { LIMITS } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { nameSchema, validate, wholeNumber } from '../base/validate.ts';
import { quote } from '../base/words.ts';
import { cellsOf } from '../map/layer.ts';
import {
  doorSchema,
  gameMapSchema,
  layerUpTo,
  packedAreaSchema,
  picturePlacementSchema,
  squareSchema,
  wallSchema,
} from '../map/schema.ts';
import { moment, positiveDurationText, valueAt } from '../rules/fields.ts';
import type { Game } from '../rules/game.ts';
import { lastsSchema, storedItemSchema } from '../rules/gear.ts';
import { topLevel } from '../rules/levels.ts';
import { allRuleSets, ruleSetNamed, ruleSetOf } from '../rules/registry.ts';
import { newRules, type RuleChanges } from '../rules/rules.ts';
import type { Body, Rules } from '../rules/types.ts';
import { COLOUR_NAMES } from './token-colours.ts';

const level = wholeNumber(0, LIMITS.levels);
const hotLevel = wholeNumber(1, LIMITS.levels);
const spot = z.strictObject({ scene: z.string(), x: wholeNumber(0), y: wholeNumber(0) });

const noteSchema = z.strictObject({
  text: nameSchema,
  /** When it runs out, if it does. */
  until: moment.optional(),
  /** Players see it too. */
  shown: z.literal(true).optional(),
});

/** What the table knows about a creature, beyond what the rules do. */
export const tableFields = {
  id: z.string(),
  speed: wholeNumber(0, 1000),
  size: wholeNumber(1, LIMITS.creatureSize),
  /** Its top left square, when it is on a map. */
  token: spot.nullable(),
  /** The level that the GM has put it in, when it is on no map. */
  standsIn: level,
  /** The level that the players take that to be, while a hidden source makes it worse. */
  seemsIn: level.optional(),
  /** Blasts that were given by distance, and how many squares from each it now is. Players do not know of a hidden one. */
  fallout: z.array(
    z.strictObject({ distance: z.int().min(0), band: wholeNumber(1), hidden: z.literal(true).optional() }),
  ),
  /** The worst level that it has stepped up into during this round. */
  steppedUp: level,
  /** The squares that it has moved since time last passed. Routes and flight take them off its next move. */
  moved: wholeNumber(1).optional(),
  /** After a move on a map with a pace, the seconds that it has still to spend in that level. */
  steppedFor: moment.optional(),
  /** How often the level that the GM has put it in acts. */
  pace: positiveDurationText.optional(),
  /** The seconds that it has spent in slow radiation since that last acted. */
  paceCount: moment.optional(),
  /** Time stands still for it. */
  away: z.boolean().optional(),
  /** The level that the log last said it was immune to, so that this is said once. */
  immunityLogged: level,
  carriedBy: z.string().nullable(),
  diedAt: moment.nullable(),
  /** The rolls that its player makes, which the generator never does unasked. */
  realDice: z.array(z.string()),
  /** How many times it has had dice rolled between rounds. Each time takes fresh dice from the generator. */
  draws: z.int().min(0),
  /** A monster or other outsider, of which players see only the token. */
  npc: z.boolean(),
  hidden: z.boolean(),
  sicknessHidden: z.boolean(),
  geiger: z.boolean(),
  /** Its token's colour, if the GM has chosen one, and the id of a stored picture for it. */
  colour: z.enum(COLOUR_NAMES).optional(),
  portrait: picturePlacementSchema.shape.id.optional(),
  /** Its place in the turn order, if it has one: its initiative, any dice that gave that, and whether it has had this round's turn. */
  turnSlot: z
    .strictObject({
      score: z.int().optional(),
      dice: z.string().optional(),
      isOver: z.literal(true).optional(),
    })
    .optional(),
  gmNotes: z.array(noteSchema).max(LIMITS.notes).optional(),
};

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

const readings = layerUpTo(LIMITS.levels + 1);

/** What the party has seen of a map, each thing as it was when last in sight. */
const memorySchema = z.strictObject({
  ground: packedAreaSchema,
  rock: layerUpTo(1),
  walls: z.array(wallSchema.omit({ id: true }).extend({ parts: z.array(z.int()) })),
  doors: z.array(doorSchema),
  sources: z.array(squareSchema.extend({ id: z.string(), name: nameSchema, level: hotLevel })),
  /** Kept while the players see all of the field. */
  levels: readings.optional(),
  picture: picturePlacementSchema.optional(),
  /** The ground that was last seen under an earlier picture. */
  unpictured: packedAreaSchema.optional(),
});

const sceneSchema = z.strictObject({
  id: z.string(),
  name: nameSchema,
  map: gameMapSchema,
  /** Levels that the GM has painted on. */
  paint: layerUpTo(LIMITS.levels),
  /** Per square: 0 if the party has not walked or measured there, or else the level that it last found, plus 1. */
  explored: readings,
  /** The same for Geiger counters alone, which find hidden sources too. */
  measured: readings.optional(),
  memory: memorySchema.optional(),
  /** 1 on the squares that the GM has hidden from sight. */
  covered: layerUpTo(1).optional(),
  /** The ids of those who have come onto such squares behind blank screens. The party's next look lifts that cover. */
  entered: z.array(z.string()).optional(),
  /** How many squares the party can see. */
  sightRange: wholeNumber(1, LIMITS.mapSide).optional(),
  /** The players see all of it. */
  noFog: z.boolean().optional(),
  /** How often its radiation acts, and how long a move on it takes. */
  pace: positiveDurationText.optional(),
  /** Time passes on it even with none of the party there. */
  running: z.boolean().optional(),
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

/** All of a state but the parts whose shape the rule set gives. */
export const commonStateSchema = z.strictObject({
  name: nameSchema,
  seed: z.int(),
  /** Seconds since the dawn of day 1. */
  clock: moment,
  sources: z.array(sourceSchema).max(LIMITS.sources),
  scenes: z.array(sceneSchema),
  /** The scene on the table. Map commands act on it. */
  shown: z.string().nullable(),
  /** How much of the field the players see. */
  fieldSeen: z.enum(['none', 'explored', 'all']),
  /** The GM's own ready-made sources. */
  presets: z.array(presetSchema),
  /** The GM's own suits, drugs and wards. */
  gear: z
    .array(storedItemSchema.extend({ lasts: lastsSchema.optional() }))
    .max(LIMITS.ownItems)
    .optional(),
  /** The `draws` of creatures removed since the clock last moved, so that one who rejoins rolls fresh dice. */
  departed: z.record(z.string(), tableFields.draws).optional(),
});

/** All that is true in a campaign at one moment. It is plain JSON, and is never changed in place. */
export type State = z.infer<typeof commonStateSchema> & { rules: Rules; creatures: Creature[] };
export type Creature = Body & z.infer<z.ZodObject<typeof tableFields>>;
export type Note = z.infer<typeof noteSchema>;
export type Source = z.infer<typeof sourceSchema>;
/** One of a campaign's maps, with what has been drawn on it. */
export type Scene = z.infer<typeof sceneSchema>;
export type Memory = z.infer<typeof memorySchema>;
export type Preset = z.infer<typeof presetSchema>;

const stateSchemas = new WeakMap<Game, z.ZodType<State>>();

/** The schema for a would-be state, by the rule set that it names. It refuses one whose rule set is not loaded. */
export function stateSchemaFor(state: unknown): z.ZodType<State> {
  const system = valueAt(state, ['rules', 'system']);
  // Any rule set's schema can say what is wrong with a state that names none.
  const game = typeof system === 'string' ? ruleSetOf(system) : allRuleSets()[0]!;
  let schema = stateSchemas.get(game);
  if (!schema) {
    const creatures = z.array(game.bodySchema.extend(tableFields)).max(LIMITS.creatures);
    schema = commonStateSchema.extend({ rules: game.rulesSchema, creatures }) as unknown as z.ZodType<State>;
    stateSchemas.set(game, schema);
  }
  return schema;
}

/** Checks a whole state that comes from outside. */
export function checkedState(value: unknown): State {
  const state = validate(stateSchemaFor(value), value);
  refuseLevelsAbove(topLevel(state.rules), state);
  return state;
}

/** Refuses a state in which anything has a level that its rules do not. */
function refuseLevelsAbove(top: number, { creatures, sources, presets, scenes, gear = [] }: State): void {
  const items = [...creatures.flatMap((creature) => creature.gear ?? []), ...gear];
  const found =
    creatures.find((each) => Math.max(each.standsIn, each.steppedUp) > top) ??
    [...sources, ...presets].find(({ level }) => level > top) ??
    items.find(({ counts }) => counts?.some(({ level, as }) => Math.max(level, as) > top)) ??
    scenes.find(
      ({ paint, map }) =>
        paint.length > 0 && cellsOf(paint, map.width, map.height).some((level) => level > top),
    );
  if (found)
    throw new Refusal(
      'not-allowed',
      `${quote(found.name)} has a level beyond the ${top} that these rules have`,
    );
}

export interface StateOptions extends RuleChanges {
  /** The id of a rule set. */
  rules: string;
  /** Any whole number. The same seed and the same commands give the same dice. */
  seed: number;
  name?: string | undefined;
}

export function newState({ rules, seed, name = 'Campaign', ...changes }: StateOptions): State {
  return {
    name: validate(nameSchema, name, ['name']),
    seed: validate(commonStateSchema.shape.seed, seed, ['seed']),
    clock: 0,
    rules: newRules(ruleSetNamed(rules, ['rules']).id, changes),
    creatures: [],
    sources: [],
    scenes: [],
    shown: null,
    fieldSeen: 'none',
    presets: [],
  };
}
