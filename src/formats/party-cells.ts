import { parseJson } from '../base/loose-json.ts';
import { Refusal } from '../base/refusal.ts';
import { bare, quote, suggest } from '../base/words.ts';
import { immunityLabels } from '../campaign/wording/labels.ts';
import type { FieldSpec } from '../rules/fields.ts';
import { type Column, isStandIn } from './party-columns.ts';

/** A spreadsheet would run such a name as a formula, so it is written after an apostrophe. */
export const LOOKS_LIKE_FORMULA = /^'*[=+\-@\t\r]/;

const PRESENT_AND_MOST = /^(.*\d) ?\((?:max ?)?(\d+)\)$/i;
const MAXIMUM_FIRST = /max.*cur/;
const IN_BRACKETS = /(?<=\d) ?(\([-+−]?\d+\))$/;
const NOT_IMMUNE = /^(no|not|non|none|except|half|partly|partial|resist.*|vulnerab.*|weak.*)$/;
const SCORE_AND_MODIFIER = /^[-+−]\d+ ?\((\d+)\)$|^(\d+) ?[/ ] ?[-+−]\d+$/;

/** Also takes "14 (+1)" for a score, "12+" for a save and "12.0" from a spreadsheet. */
function wholeNumberIn(text: string): number {
  const plain = text.normalize('NFKC').replace(/[−–]/g, '-');
  const [, digits] =
    /^'?([-+]?\d+(?:[.,]\d{1,2}|(?:[.,]\d+)?e\+?\d+)?)(?:\+|st|nd|rd|th| ?hp| ?\([-+]?\d+\))?$/i.exec(
      plain,
    ) ?? [];
  const number = Number(digits?.replace(',', '.'));
  if (!Number.isInteger(number)) throw new Refusal('bad-input', `${quote(text)} is not a whole number.`);
  return number;
}

const TRUTHS = new Map([
  ...['yes', 'y', 'true', 'x', '1'].map((word) => [word, true] as const),
  ...['no', 'n', 'false', '0'].map((word) => [word, false] as const),
]);

function withoutApostrophe(text: string): string {
  return text.startsWith("'") && LOOKS_LIKE_FORMULA.test(text) ? text.slice(1) : text;
}

/** Text that is no value of the field's kind is given back as it is, for the sheet's own check to refuse. */
function valueIn(field: FieldSpec, text: string): unknown {
  switch (field.type) {
    case 'number':
      return wholeNumberIn(text);
    case 'boolean':
      return TRUTHS.get(bare(text)) ?? text;
    case 'choice':
      return field.choices.find((choice) => bare(choice) === bare(text)) ?? text;
    case 'list': {
      if (field.of.type === 'group' || field.of.type === 'list') return parseJson(text);
      const isNumbers = field.of.type === 'number';
      const items = text.split(isNumbers ? /[\s,;/|[\]]+/ : /\s*[,;|]\s*/).filter(Boolean);
      return items.map((item) => (isNumbers && item === '-' ? 0 : valueIn(field.of, item)));
    }
    default:
      return withoutApostrophe(text);
  }
}

/** A sheet's value as a cell that `readCell` reads back. */
export function cellOf({ key, field }: Column, value: unknown): unknown {
  if (field.type !== 'list' || !Array.isArray(value)) return value ?? '';
  if (field.of.type === 'group' || field.of.type === 'list') return JSON.stringify(value);
  // Spaces, because a spreadsheet takes "2/1" for a date.
  return value.join(field.of.type === 'number' || key === 'immune' ? ' ' : ', ');
}

/**
 * What a filled cell says, as keys of a sheet. `passOver` is told of anything in it that the rules can do without
 * and that could not be used.
 */
export function readCell(
  column: Column,
  heading: string,
  text: string,
  passOver: (why: string) => void,
  hazard: string,
): Record<string, unknown> {
  const { key, field } = column;
  if (field.column?.read) return field.column.read(text, passOver);
  switch (column.path.join('.')) {
    case 'hp': {
      const parts = text
        .replace(PRESENT_AND_MOST, '$1/$2')
        .split(/(?<=\d ?)(?:\/|of )/i)
        .map((part) => part.trim());
      if (MAXIMUM_FIRST.test(bare(heading))) parts.reverse();
      return parts.length === 2
        ? { hp: wholeNumberIn(parts[0]!), maxHp: wholeNumberIn(parts[1]!) }
        : { hp: wholeNumberIn(text) };
    }
    case 'immune': {
      const types = field.type === 'list' && field.of.type === 'choice' ? field.of.choices : [];
      const own = hazard.toLowerCase();
      const labels = immunityLabels(types, { hazard });
      const written = text
        .toLowerCase()
        .replace(own, types.includes(own) ? own : 'radiation')
        .split(/\P{L}+/u);
      const words = written.filter((word) => !['', 'and', 'none', 'no', 'false'].includes(word));
      const other = words.find((word) => !types.some((type) => type === word));
      if (other && ['yes', 'y', 'true', 'x'].includes(other))
        throw new Refusal('bad-input', `${quote(text)} does not say to what. ${suggest(text, labels)}`);
      if (other) passOver(`immunity to ${quote(other)} plays no part. ${suggest(other, labels)}`);
      const immune = [...new Set(words)].filter((word) => types.some((type) => type === word));
      if (immune.length > 0 && written.some((word) => NOT_IMMUNE.test(word)))
        throw new Refusal(
          'bad-input',
          `${quote(text)} is not a plain list. Name only what does no harm at all.`,
        );
      // Only a plain "none" may end an immunity that an update would otherwise keep.
      return immune.length > 0 || /^(none|no|false)\.?$/i.test(text) ? { immune } : {};
    }
    case 'name':
      if (isStandIn(column, heading) && /^(true|false|yes|no)$/i.test(text))
        throw new Refusal('bad-input', `${quote(text)} is not a name. Add a Name column.`);
      return { name: withoutApostrophe(text) };
    case 'npc':
    case 'hidden':
    case 'sicknessHidden':
      if (key === 'npc' && /^n?pc$/i.test(text)) return { npc: bare(text) === 'npc' };
      // A wrong "yes" is soon put right, but a wrong "no" shows the players a secret.
      if (!TRUTHS.has(bare(text))) passOver(`${quote(text)} was taken for "yes".`);
      return { [key]: TRUTHS.get(bare(text)) ?? true };
  }
  // A score may come with its modifier, before or after it.
  if (field.column?.holds === 'score')
    return { [key]: valueIn(field, text.replace(SCORE_AND_MODIFIER, '$1$2')) };
  const [, aside] = (field.type === 'number' && IN_BRACKETS.exec(text)) || [];
  if (aside) passOver(`${quote(aside)} plays no part.`);
  return { [key]: valueIn(field, text) };
}
