import { isObject } from '../base/loose-json.ts';
import { InvalidValue } from '../base/validate.ts';
import { quote } from '../base/words.ts';
import { planJsonSchema } from './plan-schema.ts';

/** Their values are the GM's own text. */
const FREE_TEXT = ['name', 'who', 'id', 'note', 'dice', 'for', '$schema'];
/** Their keys are characters' names. */
const BY_NAME = ['rolls', 'distances'];
const TRUTHS: Record<string, boolean> = {
  true: true,
  yes: true,
  on: true,
  false: false,
  no: false,
  off: false,
};

function mayBeDice(path: readonly PropertyKey[]): boolean {
  return path[0] === 'numbers' || (path.length === 3 && ['bludgeoning', 'fire'].includes(String(path[2])));
}

function folded(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '');
}

/** Every key and every fixed word that a plan can hold, by its folded form. */
function vocabulary(): Record<'keys' | 'words', Map<string, string>> {
  const keys = new Map<string, string>();
  const words = new Map([['clear', 'none']]);
  JSON.stringify(planJsonSchema(), (keyword, value) => {
    if (keyword === 'properties') for (const key of Object.keys(value)) keys.set(folded(key), key);
    if (keyword !== 'enum' && keyword !== 'const') return value;
    for (const word of [value].flat()) words.set(folded(word), word);
    return value;
  });
  return { keys, words };
}

let known: ReturnType<typeof vocabulary> | undefined;

/** Reads a plan as people type it: `Level: Moderate`, `bodily_defense: "14"`, `rest: yes`, or a key left empty. */
export function respelt(plan: unknown): unknown {
  known ??= vocabulary();
  const { keys, words } = known;
  const visit = (value: unknown, path: PropertyKey[], key: string): unknown => {
    if (Array.isArray(value)) return value.map((item, index) => visit(item, [...path, index], key));
    if (isObject(value)) {
      const entries = new Map<string, unknown>();
      for (const [typed, item] of Object.entries(value)) {
        const isName = BY_NAME.includes(key);
        const own = isName ? typed : (keys.get(folded(typed)) ?? typed);
        if (entries.has(own)) throw new InvalidValue(path, `the key ${quote(own)} is given twice`);
        if (item !== null || isName) entries.set(own, visit(item, [...path, own], isName ? '' : own));
      }
      return Object.fromEntries(entries);
    }
    if (FREE_TEXT.includes(key)) return typeof value === 'number' ? String(value) : value;
    if (typeof value !== 'string') return value;
    // A house rule's dice may be a plain number, which is still dice notation.
    if (/^\s*[+-]?\d+\s*$/.test(value) && !mayBeDice(path)) return Number(value);
    const word = folded(value);
    return words.get(word) ?? (Object.hasOwn(TRUTHS, word) ? TRUTHS[word] : value);
  };
  return visit(plan, [], '');
}
