import { Refusal } from '../base/refusal.ts';
import { quote, suggest } from '../base/words.ts';
import { type CharacterClass, CLASSES, LIFE_STAGES } from '../rules/labyrinth-lord/numbers.ts';
import { DAMAGE_TYPES } from '../rules/values.ts';
import { bare, type Column } from './party-columns.ts';

/** A spreadsheet would run such a name as a formula, so it is written after an apostrophe. */
export const LOOKS_LIKE_FORMULA = /^'*[=+\-@\t\r]/;

const CLASS_NAMES: Record<string, CharacterClass> = {
  mu: 'magic-user',
  mage: 'magic-user',
  wizard: 'magic-user',
  ftr: 'fighter',
  rogue: 'thief',
  hobbit: 'halfling',
};
const SIZES: Record<string, number> = {
  t: 1,
  tiny: 1,
  s: 1,
  small: 1,
  m: 1,
  medium: 1,
  l: 2,
  large: 2,
  h: 3,
  huge: 3,
  g: 4,
  gargantuan: 4,
};
/** A larger bare number under "Speed" is more likely feet, by the round or by the turn. */
const MOST_BARE_SPEED = 12;

export function classOf(text: string): CharacterClass | undefined {
  const name = bare(text);
  return (
    CLASSES.find((known) => bare(known) === name) ??
    (Object.hasOwn(CLASS_NAMES, name) ? CLASS_NAMES[name] : undefined)
  );
}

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

/**
 * What a filled cell says, as keys of a sheet. `passOver` is told of anything in it that the rules can do without
 * and that could not be used.
 */
export function readCell(
  column: Column,
  heading: string,
  text: string,
  passOver: (why: string) => void,
): Record<string, unknown> {
  switch (column.key) {
    case 'name':
      return { name: text.startsWith("'") && LOOKS_LIKE_FORMULA.test(text) ? text.slice(1) : text };
    case 'hp': {
      const parts = text.split(/(?<=\d ?)(?:\/|of )/i).map((part) => part.trim());
      return parts.length === 2
        ? { hp: wholeNumberIn(parts[0]!), maxHp: wholeNumberIn(parts[1]!) }
        : { hp: wholeNumberIn(text) };
    }
    case 'class': {
      const level = /\d+/.exec(text);
      const known = classOf(text.replace(/\d+(st|nd|rd|th)?|\b(level|lvl)\b/gi, ''));
      if (!known)
        passOver(`${quote(text)} has no table of saves here. ${suggest(text.toLowerCase(), CLASSES)}`);
      return { ...(known && { class: known }), ...(level && { level: Number(level[0]) }) };
    }
    case 'lifeStage':
      return { lifeStage: LIFE_STAGES.find((stage) => bare(stage) === bare(text)) ?? text };
    case 'spellSlots':
      return {
        spellSlots: text
          .split(/[\s,;/|[\]]+/)
          .filter(Boolean)
          .map((slots) => (slots === '-' ? 0 : wholeNumberIn(slots))),
      };
    case 'immune': {
      const words = text
        .toLowerCase()
        .split(/\P{L}+/u)
        .filter((word) => !['', 'and', 'none', 'no', 'false'].includes(word));
      const other = words.find((word) => !DAMAGE_TYPES.some((type) => type === word));
      if (other && ['yes', 'y', 'true', 'x'].includes(other))
        throw new Refusal('bad-input', `${quote(text)} does not say to what. ${suggest(text, DAMAGE_TYPES)}`);
      if (other) passOver(`immunity to ${quote(other)} plays no part. ${suggest(other, DAMAGE_TYPES)}`);
      const immune = [...new Set(words)].filter((word) => DAMAGE_TYPES.some((type) => type === word));
      return immune.length > 0 ? { immune } : {};
    }
    case 'speed': {
      const feet = /^(?:\d+ ?['’]? ?\((\d+) ?['’]?\)|(\d+) ?(?:['’]|ft\.?|feet))$/i.exec(text);
      if (feet) return { speed: Math.floor(Number(feet[1] ?? feet[2]) / 5) };
      if (bare(heading) === bare(column.heading) || Number(text) <= MOST_BARE_SPEED)
        return { speed: wholeNumberIn(text) };
      passOver(`${quote(text)} could be feet or squares, so the usual speed is used. Write it like "30 ft".`);
      return {};
    }
    case 'size':
      return { size: Object.hasOwn(SIZES, bare(text)) ? SIZES[bare(text)] : wholeNumberIn(text) };
    default:
      return { [column.key]: wholeNumberIn(text) };
  }
}
