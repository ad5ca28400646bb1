import { isObject, objectOf } from '../base/loose-json.ts';
import { remembered } from '../base/memo.ts';
import { Refusal, unlessRefused } from '../base/refusal.ts';
import { atPath, InvalidValue } from '../base/validate.ts';
import { quote } from '../base/words.ts';
import { refuseRange } from '../dice/notation.ts';
import { type FieldSpec, fieldNamed } from '../rules/fields.ts';
import { actionNamed, type Game } from '../rules/game.ts';
import { allRuleSets, findRuleSet } from '../rules/registry.ts';
import { newRules, type RuleChanges } from '../rules/rules.ts';
import { checkSign, kindOf } from './party-numbers.ts';
import { planJsonSchema } from './plan-schema.ts';

/** The keys whose values are the GM's own text, in any rule set. */
const FREE_TEXT = ['who', 'for', '$schema'];
/** The keys whose values are objects keyed by characters' names. */
const BY_NAME = ['rolls', 'distances'];
const TRUTHS: Record<string, boolean> = {
  true: true,
  yes: true,
  on: true,
  false: false,
  no: false,
  off: false,
};

function folded(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '');
}

interface Vocabulary {
  /** Every key and every fixed word that a plan can hold, by its folded form. */
  keys: Map<string, string>;
  words: Map<string, string>;
}

const vocabularyOf: (system: string) => Vocabulary = remembered((system) => {
  const keys = new Map<string, string>();
  const words = new Map([['clear', 'none']]);
  const own = findRuleSet(system);
  JSON.stringify(planJsonSchema(own ? [own] : allRuleSets()), (keyword, value) => {
    if (keyword === 'properties') for (const key of Object.keys(value)) keys.set(folded(key), key);
    if (keyword !== 'enum' && keyword !== 'const') return value;
    for (const word of [value].flat()) if (typeof word === 'string') words.set(folded(word), word);
    return value;
  });
  return { keys, words };
});

/** The field that the rule set declares for the value at `path`, if it declares one. */
function fieldAt(game: Game | undefined, path: PropertyKey[], action: string): FieldSpec | undefined {
  const [part, ...keys] = path.filter((key) => typeof key === 'string');
  const fields =
    game &&
    {
      rulings: game.rulingFields,
      numbers: game.numberFields,
      characters: game.sheetFields,
      steps: action === 'wait' ? game.orders : actionNamed(game, action)?.fields,
    }[String(part)];
  let field: FieldSpec | undefined = { type: 'group', fields: fields ?? {} };
  for (const key of keys) {
    const group: FieldSpec | undefined = itemOf(field);
    field = group?.type === 'group' ? fieldNamed(group.fields, key) : undefined;
  }
  return field;
}

function itemOf(field: FieldSpec | undefined): FieldSpec | undefined {
  return field?.type === 'list' ? itemOf(field.of) : field;
}

/** Whether a path leads into an item, whose name and levels are the GM's own words. */
function isInGear([part, , key]: PropertyKey[], action: string): boolean {
  if (part === 'characters') return key === 'gear';
  return part === 'steps' && key === 'item' && ['wear', 'take-off'].includes(action);
}

/** Whether an empty value can only mean that there is none, so that no default is taken in place of something else. */
function mayBeEmpty(path: PropertyKey[], field: FieldSpec | undefined): boolean {
  const [part, , key] = path;
  if (path.length === 1) return part === 'rulings' || part === 'numbers';
  if (part === 'steps') return path.length === 3 && key === 'rolls';
  if (part !== 'characters' || path.length > 3) return false;
  return key === 'gear' || Boolean(field?.optional) || Array.isArray(field?.default);
}

/** Refuses text that would be taken for another amount than the one meant. */
function checkAmount(text: string, path: PropertyKey[], field: FieldSpec | undefined): void {
  if (field?.type === 'name' || field?.type === 'text' || path.includes('who')) return;
  if (field?.type === 'dice' || path.at(-1) === 'hp') refuseRange(text);
  refuseThousands(text);
}

/** In much of Europe, 1.500 is fifteen hundred. */
function refuseThousands(text: string): void {
  const [typed] = /(?<![\d.])[1-9]\d{0,2}(\.\d{3})+(?!\d)/.exec(text) ?? [];
  if (!typed) return;
  const fraction = typed.endsWith('0') ? Number(typed) : `${typed}0`;
  const other = Number.isNaN(Number(typed)) ? '' : ` or as ${fraction}`;
  throw new Refusal('bad-input', `write ${typed} as ${typed.replaceAll('.', '')}${other}`);
}

/** The value under a key that is spelt in any way, itself folded. */
function wordUnder(object: unknown, key: string): string {
  return folded(String(Object.entries(objectOf(object)).find(([typed]) => folded(typed) === key)?.[1]));
}

/** Reads a plan as people type it: `Level: Moderate`, `bodily_defense: "14"`, `rest: yes`, or `rulings:` with none. */
export function respelt(plan: unknown): unknown {
  const game = allRuleSets().find(({ id }) => folded(id) === wordUnder(plan, 'rules'));
  const { keys, words } = vocabularyOf(game?.id ?? '');
  let action = '';
  const signed: { text: string; path: PropertyKey[]; field: FieldSpec }[] = [];
  const visit = (value: unknown, path: PropertyKey[], key: string): unknown => {
    if (Array.isArray(value)) return value.map((item, index) => visit(item, [...path, index], key));
    if (isObject(value)) {
      if (path.length === 2 && path[0] === 'steps') action = words.get(wordUnder(value, 'do')) ?? '';
      const entries = new Map<string, unknown>();
      for (const [typed, item] of Object.entries(value)) {
        const isName = BY_NAME.includes(key) || (key === 'counts' && isInGear(path, action));
        const own = isName ? typed : (keys.get(folded(typed)) ?? typed);
        if (entries.has(own)) throw new InvalidValue(path, `the key ${quote(own)} is given twice`);
        const place = [...path, own];
        const field = item === null ? fieldAt(game, place, action) : undefined;
        if (item !== null || isName || field?.nullable)
          entries.set(own, visit(item, place, isName ? '' : own));
        else if (!mayBeEmpty(place, field))
          throw new InvalidValue(place, 'this has no value. Give it one, or take it out');
      }
      return Object.fromEntries(entries);
    }
    if (isInGear(path, action) && key !== 'bonus' && key !== 'resist') {
      if (key === 'lasts') atPath(path, () => refuseThousands(String(value)));
      return value === null ? value : String(value);
    }
    const field = itemOf(fieldAt(game, path, action));
    const type = field?.type ?? '';
    // House rules may name a level anything, even "3" or "No".
    if (path[0] === 'steps' && key === 'level' && !type)
      return (!game?.builder && words.get(folded(String(value)))) || String(value);
    if (typeof value === 'string') atPath(path, () => checkAmount(value, path, field));
    if (field?.column?.holds && (typeof value === 'string' || Number(value) < 0))
      signed.push({ text: String(value), path, field });
    if (FREE_TEXT.includes(key) || ['name', 'text', 'dice', 'duration'].includes(type))
      return typeof value === 'number' ? String(value) : value;
    if (typeof value !== 'string') return value;
    if (/^\s*[+-]?\d+(\.0+)?\s*$/.test(value) && (type === 'number' || !words.has(folded(value))))
      return Number(value);
    const word = folded(value);
    if (type === 'boolean' && Object.hasOwn(TRUTHS, word)) return TRUTHS[word];
    return words.get(word) ?? (Object.hasOwn(TRUTHS, word) ? TRUTHS[word] : value);
  };
  const read = visit(plan, [], '');
  // The plan's own numbers may decide whether a save is a target or a bonus. Any fault in them is reported later.
  const rules =
    game && signed.length > 0 ? unlessRefused(() => newRules(game.id, read as RuleChanges)) : undefined;
  for (const { text, path, field } of signed) {
    const kind = kindOf(field, rules);
    if (kind && kind !== 'bonus') atPath(path, () => checkSign(kind, text));
  }
  return read;
}
