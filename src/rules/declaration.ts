import * as z from 'zod';
import { LIMITS } from '../base/limits.ts';
import { DIAGONAL_RULES } from '../base/squares.ts';
import { InvalidValue, nameSchema, textReadBy, validate, wholeNumber } from '../base/validate.ts';
import { parseDice } from '../dice/notation.ts';
import { type FieldSpec, type Fields, NUMBER_KINDS, schemaOf } from './fields.ts';
import { lastsSchema, type ReadyMadeItem } from './gear.ts';
import type { OddsHooks } from './odds-hooks.ts';
import type { CreatureAction, EventWording, RuleSet } from './rule-set.ts';

/** Checks the shape of a rule set that comes from outside, where no compiler has. */

const hook = z.custom((value) => typeof value === 'function', 'this must be a function');
const text = z.string();
const texts = z.array(text);
const flag = z.boolean();
const anyObject = z.looseObject({});

const key = text
  .regex(/^[a-zA-Z][\w-]*$/, 'a key starts with a letter, and has only letters, digits, - and _')
  .refine((name) => !(name in Object.prototype), 'JavaScript uses this name itself. Choose another');

/** An object in which only `needed` keys must be given. */
function keys(shape: Record<string, z.ZodType>, ...needed: string[]): z.ZodObject {
  const entries = Object.entries(shape).map(([name, part]) => [
    name,
    needed.includes(name) ? part : part.optional(),
  ]);
  return z.strictObject(Object.fromEntries(entries));
}

const fields: z.ZodType = z.lazy(() => z.record(key, field));

function fieldOfType(
  type: FieldSpec['type'],
  own: Record<string, z.ZodType> = {},
  ...needed: string[]
): z.ZodObject {
  const common = {
    ...{
      label: text,
      hint: text,
      default: z.unknown(),
      example: z.unknown(),
      suggestions: z.array(z.unknown()),
    },
    ...{ optional: flag, nullable: flag, advanced: flag, options: z.record(text, texts.min(1).max(2)) },
    generated: flag,
    needs: text,
    column: keys({
      heading: text,
      also: texts,
      standIns: texts,
      isExpected: flag,
      holds: z.union([z.enum(NUMBER_KINDS), hook]),
      read: hook,
    }),
  };
  return keys({ type: z.literal(type), ...common, ...own }, 'type', ...needed);
}

const field: z.ZodType = z.lazy(() =>
  z.discriminatedUnion('type', [
    fieldOfType('number', { min: z.int(), max: z.int(), orNone: flag }),
    ...(['boolean', 'name', 'dice', 'timer'] as const).map((type) => fieldOfType(type)),
    fieldOfType('text', { max: z.int() }),
    fieldOfType('duration', { rolled: flag, positive: flag }),
    fieldOfType('choice', { choices: texts.min(1) }, 'choices'),
    fieldOfType('list', { of: field, min: z.int(), max: z.int(), uniqueBy: text, rolled: flag }, 'of'),
    fieldOfType('group', { fields }, 'fields'),
  ]),
);

const action = keys(
  {
    kind: z.enum(['creature', 'blast', 'flee']),
    ...{ label: nameSchema, title: text.or(hook), dialogTitle: text, description: text },
    ...{
      icon: z.enum(['bomb', 'bolt', 'footprints', 'heart']),
      key: text.length(1),
      fields,
      notInPlans: flag,
    },
    ...{ check: hook, apply: hook, offers: hook, settings: hook },
  } satisfies Record<keyof CreatureAction | 'settings', z.ZodType>,
  'label',
).superRefine((declared, context) => {
  const needed = { creature: ['apply'], blast: ['apply', 'settings'], flee: [] }[
    String(declared.kind ?? 'creature')
  ];
  for (const name of needed ?? [])
    if (!declared[name]) context.addIssue({ code: 'custom', path: [name], message: 'this is missing' });
});

const wording = keys({
  ...{ sentence: hook, working: hook, outwardSentence: hook },
  basis: z.array(keys({ from: z.enum(['rule', 'ruling', 'gm']), text }, 'from', 'text')).or(hook),
  tone: z.enum(['grave', 'bad', 'good', 'quiet', 'plain']).or(hook),
  visibility: z.enum(['public', 'outward', 'inward', 'gm']).or(hook),
  ...{ stopsWait: flag.or(hook), routine: flag.or(hook), notable: flag.or(hook) },
} satisfies Record<keyof EventWording, z.ZodType>);

const forecasts = keys({
  tracks: z.record(
    key.refine(
      (name) => !['name', 'hp', 'standing', 'unconscious', 'dead', 'collapsed'].includes(name),
      'the odds use this name themselves. Choose another',
    ),
    z.strictObject({ stepOf: hook, lastStep: hook, label: hook }),
  ),
  harmOf: hook,
  recovery: z.strictObject({
    ...{ title: text, choice: text, orders: anyObject, note: text, wellAt: hook },
    treatments: z.array(keys({ label: text, do: text, args: anyObject, orders: anyObject }, 'label', 'args')),
    track: text.optional(),
  }),
});

const oddsHooks = keys({
  ...{ forget: hook, lookAhead: hook, timers: hook, bestCase: hook, roundDamage: hook },
  ...{ ignoredRolls: texts, leavesHpToTurn: flag, mergesRepeats: flag },
  compact: z.strictObject({ key: hook, copyInto: hook, copyOf: hook.optional() }),
  movableTimer: z.strictObject({ holds: hook, move: hook }),
} satisfies Record<keyof OddsHooks, z.ZodType>);

const readyMadeItem = keys(
  {
    ...{ name: nameSchema, label: nameSchema, note: text, slot: text, ours: flag },
    ...{ counts: z.record(text, text), bonus: wholeNumber(), resist: wholeNumber(0) },
    lasts: lastsSchema,
  } satisfies Record<keyof ReadyMadeItem, z.ZodType>,
  'name',
);

const gear = keys({ bonus: nameSchema, resist: nameSchema, items: z.array(readyMadeItem) });

const ruleSetSchema = keys(
  {
    id: text
      .max(LIMITS.nameLength)
      .regex(
        /^[a-z][a-z\d-]*$/,
        'an id has only lower-case letters, digits and hyphens, and starts with a letter',
      ),
    ...{ label: nameSchema, description: text, credit: text },
    levels: texts.or(hook),
    levelPace: hook,
    hazard: nameSchema.or(hook),
    defaults: keys({
      ...{ roundSeconds: wholeNumber(), band: wholeNumber(), diagonals: z.enum(DIAGONAL_RULES) },
      deathAt: wholeNumber().nullable(),
    }),
    ...{ numbers: fields, rulings: fields, sheet: fields, body: fields, orders: fields },
    ...{ exampleHp: wholeNumber(1), immunities: texts.min(1), ordinarySheet: anyObject },
    ...{ leastHp: wholeNumber(), sourcesIgnoreWalls: hook },
    overrides: keys({ fields, read: hook, write: hook }, 'fields', 'read', 'write'),
    rolls: z.record(
      key,
      keys(
        { label: nameSchema, isCheck: flag, tapFailures: flag, outward: flag, secretTarget: flag },
        'label',
      ),
    ),
    realDiceHabits: z.record(text, texts),
    ...{ round: hook, nextDue: hook, isDown: hook, isDead: hook, feels: hook, create: hook, revive: hook },
    ...{ afterDamage: hook, afterHealing: hook, checkRuleChange: hook, hasMagicalHealing: flag },
    howSick: hook,
    initiative: keys({ dice: textReadBy(parseDice), whyLast: hook }),
    actions: z.record(key, action),
    events: z.record(key, wording),
    ...{ totals: hook, scores: hook, afflictions: hook, threat: hook, report: hook, rulesCard: hook },
    example: keys(
      {
        name: nameSchema,
        numbers: anyObject,
        characters: z.array(anyObject),
        map: keys({ name: nameSchema, text }, 'name', 'text'),
        commands: z.array(anyObject),
      },
      'name',
      'characters',
    ),
    presets: z.array(z.looseObject({ name: nameSchema, level: wholeNumber(1), band: wholeNumber(1) })),
    gear,
    forecasts,
    odds: oddsHooks,
    partyExample: text,
    tellingHeadings: texts,
    feetInRound: hook,
    sheetSummary: hook,
    ...{ fullHp: hook, beforeUpdate: hook, checkRules: hook, afterRuleChange: hook },
    builder: z.strictObject({
      ...{ levelList: key, describe: hook },
      startingPoints: z
        .array(z.strictObject({ name: nameSchema, description: text, numbers: anyObject }))
        .min(1),
      sections: z.array(keys({ title: nameSchema, note: text, keys: texts }, 'title', 'keys')),
    }),
    actors: keys({ label: text, read: hook }, 'label', 'read'),
    walker: keys(
      {
        flags: z.record(key, keys({ path: texts.min(1), label: text, min: z.int() }, 'path', 'label', 'min')),
        describe: hook,
      },
      'flags',
      'describe',
    ),
  } satisfies Record<keyof RuleSet, z.ZodType>,
  'id',
  'label',
  'round',
);

export function checkDeclaration(declared: unknown): RuleSet {
  validate(ruleSetSchema, declared);
  const ruleSet = declared as RuleSet;
  for (const part of ['numbers', 'rulings', 'sheet', 'body', 'orders'] as const)
    checkDefaults(ruleSet[part] ?? {}, [part]);
  for (const [name, order] of Object.entries(ruleSet.orders ?? {})) {
    if (order.default !== undefined)
      throw new InvalidValue(
        ['orders', name, 'default'],
        'an order that is not given is absent. Use example for what the form starts with',
      );
  }
  for (const [habit, purposes] of Object.entries(ruleSet.realDiceHabits ?? {}))
    validate(z.array(z.enum(Object.keys(ruleSet.rolls ?? {}))), purposes, ['realDiceHabits', habit]);
  return ruleSet;
}

function checkDefaults(declared: Fields, at: string[]): void {
  for (const [name, spec] of Object.entries(declared)) {
    if (spec.default === null && !spec.nullable && spec.type !== 'timer')
      throw new InvalidValue([...at, name, 'default'], 'only a nullable field can be null');
    if (spec.default != null) validate(schemaOf(spec, 'written'), spec.default, [...at, name, 'default']);
    if (spec.type === 'group') checkDefaults(spec.fields, [...at, name]);
  }
}
