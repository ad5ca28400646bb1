import * as z from 'zod';
import { LIMITS } from '../base/limits.ts';
import { DIAGONAL_RULES } from '../base/squares.ts';
import { capitalised } from '../base/words.ts';
import { type FieldSpec, type Fields, fieldNamed, shapeOf, withDefaults } from './fields.ts';
import { givenItemSchema, wornSchema } from './gear.ts';
import type { Action, RollSpec, RuleSet } from './rule-set.ts';
import type { Rules, Sheet } from './types.ts';

/** A rule set as the engine holds it: with the common fields added, and the schemas that follow from them. */
export interface Game extends RuleSet {
  rolls: Readonly<Record<string, RollSpec>>;
  actions: Readonly<Record<string, Action>>;
  orders: Fields;
  exampleHp: number;
  immunities: readonly string[];
  rulingFields: Fields;
  numberFields: Fields;
  /** A whole sheet, from `name` to `size`. */
  sheetFields: Fields;
  /** All that a body holds but `system`. */
  bodyFields: Fields;
  /** What the GM can override of what the rules track. The sheet's values can be overridden too. */
  overrideFields: Fields;
  /** With a `builder`, these are its first starting point. A new campaign takes nothing from them: see `newRules`. */
  defaultRules: Rules;
  rulesSchema: z.ZodType<Rules>;
  sheetSchema: z.ZodType<Sheet>;
  bodySchema: z.ZodObject;
}

export const USUAL_SPEED = 6;

const DIAGONALS = {
  type: 'choice',
  choices: DIAGONAL_RULES,
  label: 'Diagonal steps',
  options: {
    equal: ['One square', 'A diagonal step counts as 1.'],
    alternating: ['One and a half', 'A diagonal step counts as 1.5, and the total is rounded down.'],
    double: ['Two squares', 'A diagonal step counts as 2.'],
  },
} as const;

const NAME_AND_HP = {
  name: {
    type: 'name',
    column: {
      also: ['character', 'character name', 'char', 'char name', 'pc', 'pc name'],
      standIns: ['npc', 'creature', 'monster', 'who'],
    },
  },
  hp: {
    type: 'number',
    label: 'HP',
    column: {
      also: [
        ...['hit points', 'health', 'current hp', 'hp current', 'cur hp', 'hp cur', 'hp now'],
        ...['current hit points', 'hp/max hp', 'hp current/max', 'hp cur/max'],
        ...['current/max hp', 'cur/max hp', 'hp max/current', 'hp max/cur', 'max/current hp', 'max/cur hp'],
      ],
      standIns: ['current', 'cur'],
    },
  },
  maxHp: {
    type: 'number',
    min: 1,
    optional: true,
    label: 'Maximum HP',
    column: {
      heading: 'Max HP',
      also: [
        ...['hp max', 'maximum hp', 'hp maximum', 'max hit points', 'hit points max', 'max health'],
        ...['total hp', 'hp total'],
      ],
      standIns: ['max'],
    },
  },
} as const satisfies Fields;

/** These are on a sheet, but the table keeps them and the rules never see them. */
export const MOVEMENT_FIELDS = {
  speed: {
    type: 'number',
    min: 0,
    max: 1000,
    default: USUAL_SPEED,
    advanced: true,
    column: {
      heading: 'Speed (squares)',
      also: ['spd', 'base speed', 'land speed'],
      standIns: ['move', 'movement', 'mv', 'movement rate', 'move rate'],
    },
  },
  size: {
    type: 'number',
    min: 1,
    max: LIMITS.creatureSize,
    default: 1,
    advanced: true,
    column: { standIns: ['space'] },
  },
} as const satisfies Fields;

export function gameOf(ruleSet: RuleSet): Game {
  const { id, sheet = {}, body = {}, immunities = ['radiation'], exampleHp = 20 } = ruleSet;
  const { roundSeconds = 6, band = 4, diagonals = 'equal', deathAt = 0 } = ruleSet.defaults ?? {};
  const rulingFields: Fields = {
    diagonals: {
      ...DIAGONALS,
      options: { [diagonals]: DIAGONALS.options[diagonals], ...DIAGONALS.options },
      default: diagonals,
    },
    ...(deathAt !== null && {
      deathAt: {
        type: 'number',
        label: 'Dead at',
        hint: 'A creature dies when its HP falls to this number or below.',
        default: deathAt,
      },
      downAt: {
        type: 'number',
        label: 'Down at',
        hint: 'A creature is unconscious while its HP is this number or below.',
        optional: true,
        orNone: true,
      },
    }),
    ...ruleSet.rulings,
  };
  const numberFields: Fields = {
    roundSeconds: { type: 'number', min: 1, max: 600, label: 'Seconds in a round', default: roundSeconds },
    band: { type: 'number', min: 1, label: 'Band width', default: band },
    ...ruleSet.numbers,
  };
  // Immunity to the game's hazard is stored as `radiation`, whatever the game calls it.
  const hazard = typeof ruleSet.hazard === 'function' ? 'the hazard' : (ruleSet.hazard ?? 'radiation');
  const immune: FieldSpec = {
    type: 'list',
    of: { type: 'choice', choices: immunities, options: { radiation: [capitalised(hazard)] } },
    label: 'Immune to',
    default: [],
    advanced: true,
    column: { heading: 'Immune', also: ['immunity', 'immunities', 'immune to'] },
  };
  const hp = { ...NAME_AND_HP.hp, example: exampleHp };
  const sheetFields = { ...NAME_AND_HP, hp, ...sheet, immune, ...MOVEMENT_FIELDS };
  const bodyFields: Fields = {
    ...NAME_AND_HP,
    maxHp: { type: 'number', label: NAME_AND_HP.maxHp.label },
    dead: { type: 'boolean' },
    immune,
    ...sheet,
    ...body,
  };
  const rulesSchema = z.strictObject({
    system: z.literal(id),
    rulings: z.strictObject(shapeOf(rulingFields, 'stored')),
    numbers: z.strictObject(shapeOf(numberFields, 'stored')),
  });
  const defaultRules = {
    system: id,
    rulings: withDefaults(rulingFields),
    numbers: withDefaults(numberFields, ruleSet.builder?.startingPoints[0]?.numbers),
  };
  return {
    ...ruleSet,
    rolls: ruleSet.rolls ?? {},
    actions: ruleSet.actions ?? {},
    orders: ruleSet.orders ?? {},
    immunities,
    exampleHp,
    rulingFields,
    numberFields,
    sheetFields,
    bodyFields,
    overrideFields: ruleSet.overrides?.fields ?? settable(body, sheet),
    defaultRules: defaultRules as unknown as Rules,
    rulesSchema: rulesSchema as unknown as z.ZodType<Rules>,
    bodySchema: z.strictObject({
      system: z.literal(id),
      ...shapeOf(bodyFields, 'tracked'),
      gear: z.array(wornSchema).max(LIMITS.wornItems).optional(),
    }),
    sheetSchema: z.strictObject({
      ...shapeOf(sheetFields, 'written'),
      gear: z.array(givenItemSchema(ruleSet.gear)).optional(),
      npc: z.boolean().optional(),
      hidden: z.boolean().optional(),
      sicknessHidden: z.boolean().optional(),
    }) as unknown as z.ZodType<Sheet>,
  };
}

/** The tracked fields as a GM sets them: a timer by the time that it has left. */
function settable(body: Fields, sheet: Fields): Fields {
  const tracked = Object.entries(body).filter(([key]) => !fieldNamed(sheet, key));
  return Object.fromEntries(
    tracked.map(([key, field]) => [
      key,
      field.type === 'timer' ? { type: 'duration', label: field.label } : field,
    ]),
  );
}

/** The action that a command's `do` names, if this game has one. */
export function actionNamed({ actions }: Game, name: string): Action | undefined {
  return Object.hasOwn(actions, name) ? actions[name] : undefined;
}
