import { Refusal } from '../../base/refusal.ts';
import { InvalidValue } from '../../base/validate.ts';
import { capitalised } from '../../base/words.ts';
import type { CommandOf } from '../../campaign/commands/schema.ts';
import { type FieldSpec, type Fields, fieldLabel, isValues, type Values } from '../../rules/fields.ts';
import type { Game } from '../../rules/game.ts';
import { termsOf } from '../../rules/levels.ts';
import { newRules } from '../../rules/rules.ts';
import type { Rules } from '../../rules/types.ts';
import { valueIn } from '../ui/form-values.ts';

/** A hazard as it is being typed. It holds every box's text as it stands, whether or not that makes sense yet. */

export type Part = string | boolean | GroupPart | Row[];
export type Parts = Record<string, Part>;

/** A group that is switched off keeps what was typed in it. */
export interface GroupPart {
  isOn: boolean;
  parts: Parts;
}

export interface Row {
  id: number;
  /** For a level of the campaign, the name that it has there. */
  was?: string | undefined;
  part: Part;
}

export interface Draft {
  numbers: Parts;
  rulings: Parts;
  /** By the name of a level that is gone, the id of the row that the GM has chosen to take its place. */
  heirs: [name: string, row: number][];
}

export function partOf(field: FieldSpec, value: unknown): Part {
  if (field.type === 'boolean') return value === true;
  if (field.type === 'list')
    return ((value ?? []) as unknown[]).map((item, id) => ({ id, part: partOf(field.of, item) }));
  if (field.type !== 'group') return String(value ?? '');
  const examples = Object.entries(field.fields).map(([key, { example, default: usual, ...rest }]) => [
    key,
    example ?? usual ?? (rest.type === 'choice' && !rest.optional ? rest.choices[0] : undefined),
  ]);
  const parts = partsOf(field.fields, isValues(value) ? value : Object.fromEntries(examples));
  return { isOn: isValues(value) || !field.optional, parts };
}

export function partsOf(fields: Fields, values: Values): Parts {
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, partOf(field, values[key])]));
}

/** What a part says. An empty box says nothing, and text that does not fit is passed on for the engine to refuse. */
export function valueOfPart(field: FieldSpec, part: Part): unknown {
  if (field.type === 'boolean') return part || (field.optional ? undefined : false);
  if (field.type === 'group') {
    const { isOn, parts } = part as GroupPart;
    return isOn ? valuesOfParts(field.fields, parts) : undefined;
  }
  if (field.type !== 'list') return valueInBox(field, (part as string).trim());
  const items = (part as Row[]).map((row) => valueOfPart(field.of, row.part));
  return items.length === 0 && field.optional ? undefined : items;
}

/** A GM may also type what an empty box shows, such as "none", or a bare unit of time after "every". */
function valueInBox(field: FieldSpec, text: string): unknown {
  const isAmount = field.type === 'dice' || field.type === 'duration';
  if (text === '' || (isAmount && field.optional && text.toLowerCase() === field.hint)) return undefined;
  return field.type === 'duration' && /^[a-z]+$/i.test(text) ? `1 ${text}` : valueIn(field, text);
}

export function valuesOfParts(fields: Fields, parts: Parts): Values {
  const entries = Object.entries(fields).map(([key, field]) => [key, valueOfPart(field, parts[key]!)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** With `isInForce`, each level's row remembers its name, so that it is followed through renaming and reordering. */
export function draftOf(game: Game, rules: Rules, isInForce: boolean = false): Draft {
  const numbers = partsOf(game.numberFields, rules.numbers);
  const draft = { numbers, rulings: partsOf(game.rulingFields, rules.rulings), heirs: [] };
  if (isInForce) for (const row of levelRows(game, draft)) row.was = nameOf(row);
  return draft;
}

export function levelRows({ builder }: Game, { numbers }: Draft): Row[] {
  return numbers[builder!.levelList] as Row[];
}

export function nameOf({ part }: Row): string {
  return String((part as GroupPart).parts.name).trim();
}

export interface Fault {
  /** The box at fault, as its keys and row numbers joined by dots. */
  path: string;
  message: string;
}

export function rulesOf(
  game: Game,
  draft: Draft,
): { rules: Rules; fault?: never } | { fault: Fault; rules?: never } {
  const numbers = valuesOfParts(game.numberFields, draft.numbers);
  try {
    return {
      rules: newRules(game.id, { numbers, rulings: valuesOfParts(game.rulingFields, draft.rulings) }),
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const [path, cause] = error instanceof InvalidValue ? [error.path, error.fault] : [[], error.message];
    const place = placeOf({ ...game.numberFields, ...game.rulingFields }, path.slice(1));
    return { fault: { path: path.join('.'), message: place ? `${place}: ${cause}` : capitalised(cause) } };
  }
}

/** A place as the form labels it, such as "Level 2, Damage". */
function placeOf(fields: Fields, path: readonly PropertyKey[]): string {
  let field: FieldSpec | undefined = { type: 'group', fields };
  let row = '';
  let label = '';
  for (const key of path) {
    if (field?.type === 'list') {
      field = field.of;
      [row, label] = [`${field.label ?? 'Row'} ${Number(key) + 1}`, ''];
    } else {
      field = field?.type === 'group' ? field.fields[String(key)] : undefined;
      label = fieldLabel(String(key), field);
    }
  }
  return [row, label].filter(Boolean).join(', ');
}

export interface LevelFate {
  /** Its name in the campaign, and its number there. */
  name: string;
  level: number;
  /** The row that it has become, or else the one that takes its place. */
  row: Row;
  isRemoved: boolean;
}

/** What becomes of each level of the rules in force. The draft must have a level. */
export function levelFates(game: Game, draft: Draft, inForce: Rules): LevelFate[] {
  const rows = levelRows(game, draft);
  const { levels } = termsOf(inForce);
  const isNew = ({ was }: Row): boolean => was === undefined || !levels.includes(was);
  const kept = levels.map(
    (name) =>
      rows.find(({ was }) => was === name) ??
      rows.find((row) => isNew(row) && nameOf(row).toLowerCase() === name.toLowerCase()),
  );
  return levels.map((name, place) => {
    const chosen = rows.find(({ id }) => draft.heirs.some(([gone, heir]) => gone === name && heir === id));
    const neighbour = kept.slice(0, place).findLast(Boolean) ?? kept.slice(place).find(Boolean);
    const asHighUp = rows[Math.ceil(((place + 1) * rows.length) / levels.length) - 1]!;
    return {
      name,
      level: place + 1,
      row: kept[place] ?? chosen ?? neighbour ?? asHighUp,
      isRemoved: !kept[place],
    };
  });
}

/** The command that puts a sound draft in force. */
export function commandFor({ rulings, numbers }: Rules, fates: readonly LevelFate[]): CommandOf<'rules'> {
  const pairs = (isGone: boolean): [string, string][] =>
    fates.flatMap(({ name, row, isRemoved }) =>
      isRemoved === isGone && (isGone || name !== nameOf(row)) ? [[name, nameOf(row)]] : [],
    );
  const [renamed, removed] = [pairs(false), pairs(true)];
  return {
    ...{ do: 'rules', replace: true, rulings, numbers },
    ...(renamed.length > 0 && { renamed: Object.fromEntries(renamed) }),
    ...(removed.length > 0 && { removed: Object.fromEntries(removed) }),
  };
}
