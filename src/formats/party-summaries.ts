import { sum } from '../rules/toolkit.ts';

/** Tells a spreadsheet's rows of totals and averages from characters, who may be called Max, Mean or even Total. */

const wordsOf = (list: string): ReadonlySet<string> => new Set(list.split(' '));
const FILLER = wordsOf(
  'the of for and per s whole grand party group team hp pc pcs level character characters member members ' +
    'all everyone overall combined together hit points',
);
const TOTAL = wordsOf(
  'total totals tot subtotal subtotals sum sums summary summe gesamt totale totaal totalt somme suma σ',
);
const STATISTIC = wordsOf(
  'average averages ave avg mean median minimum maximum highest lowest durchschnitt moyenne promedio ø apl',
);
const EXTREME = wordsOf('min max');
const COUNT = wordsOf('count');
/** Labels that are names as well, so that only the row's numbers can make it a summary. */
const ALSO_A_NAME = /^(the )?(tot|sum|suma|summe|somme|ave|mean|median|σ|ø)( ?\(.*\))?$/i;
/** With other words, as in "Total henchmen", these too need the numbers. */
const [AMONG_WORDS_TOTAL, AMONG_WORDS_MEAN] = [/\b(sub)?totals?\b/i, /\b(averages?|avg)\b/i];

export interface LabelledRow {
  label: string;
  /** NaN if it gives none. */
  hp: number;
  cells: readonly string[];
}

type Kind =
  'plain' | 'total' | 'statistic' | 'maybe-total' | 'maybe-statistic' | 'everyone' | 'extreme' | 'count';

function kindOf({ label }: LabelledRow): Kind {
  const all = label.toLowerCase().replace(/\(.*\)/, '');
  const words = (all.match(/\p{L}+/gu) ?? []).filter((word) => !FILLER.has(word));
  const areAll = (...sets: ReadonlySet<string>[]): boolean =>
    words.every((word) => sets.some((set) => set.has(word)));
  if (words.length === 0) return 'everyone';
  const isName = ALSO_A_NAME.test(label);
  if (areAll(TOTAL)) return isName ? 'maybe-total' : 'total';
  if (areAll(TOTAL, STATISTIC)) return isName ? 'maybe-statistic' : 'statistic';
  if (AMONG_WORDS_TOTAL.test(all)) return 'maybe-total';
  if (AMONG_WORDS_MEAN.test(all)) return 'maybe-statistic';
  return areAll(EXTREME) ? 'extreme' : areAll(COUNT) ? 'count' : 'plain';
}

const numberIn = (cell: string = ''): number => Number.parseFloat(cell.replace(',', '.'));
const columnOf = (rows: readonly LabelledRow[], at: number): number[] =>
  rows.map(({ cells }) => numberIn(cells[at])).filter(Number.isFinite);

function filledCells({ label, cells }: LabelledRow): [at: number, cell: string][] {
  return [...cells.entries()].filter(([, cell]) => cell !== '' && cell !== label);
}

/** Whether a row, in any language, holds nothing but its label and the sums of the columns of `others`. */
function addsUp(row: LabelledRow, others: readonly LabelledRow[]): boolean {
  const filled = filledCells(row);
  // Two small rows can add up to a third by chance, but hardly in more than two columns, unless they are twins.
  const areTwins = others.length === 2 && filledCells(others[0]!).join() === filledCells(others[1]!).join();
  const isTelling = others.length > 1 && !areTwins && filled.length > 1 && others.length + filled.length > 4;
  return isTelling && filled.every(([at, cell]) => Number(cell) === sum(columnOf(others, at)));
}

/** Whether a number is the mean or the median of some others, however it was rounded. */
function isMiddle(value: number, values: number[]): boolean {
  const [sorted, half] = [[...values].sort((a, b) => a - b), (values.length - 1) / 2];
  const median = (sorted[Math.floor(half)]! + sorted[Math.ceil(half)]!) / 2;
  return [sum(values) / values.length, median].some((middle) => Math.abs(value - middle) < 1);
}

/** Whether a row that is labelled as a total or a statistic has numbers that come from `others`. */
function sumsUp(row: LabelledRow, kind: Kind, others: readonly LabelledRow[]): boolean {
  const { hp, cells } = row;
  const hps = others.map((other) => other.hp || 0);
  const filled = filledCells(row);
  const numbers = filled.filter(([, cell]) => Number.isFinite(numberIn(cell)));
  // A class or a player's name is a sign of a character, and no score where all others have one is a sign of none.
  const hasWords = filled.some(([, cell]) => /^\p{L}/u.test(cell) && !/^n\/a$/i.test(cell));
  const hasGap = [...others[0]!.cells.keys()].some(
    (at) => Number.isNaN(numberIn(cells[at])) && columnOf(others, at).length === others.length,
  );
  const isName = kind.startsWith('maybe');
  if (kind.endsWith('total')) {
    const areSums = numbers.map(([at, cell]) => numberIn(cell) === sum(columnOf(others, at)));
    if (hp === sum(hps) && (!isName || (!hasWords && (others.length > 1 || areSums.every(Boolean)))))
      return true;
    // A total that was typed in may have gone stale.
    const isOtherSum = others.length > 1 && areSums.filter(Boolean).length * 2 >= areSums.length;
    return !hasWords && hp >= Math.max(...hps) && (!isName || hasGap || isOtherSum);
  }
  const isInRange = hp >= Math.min(...hps) && hp <= Math.max(...hps);
  if (!isName) return isMiddle(hp, hps) || (!hasWords && (isInRange || hasGap));
  const areMiddles = numbers.every(([at, cell]) => isMiddle(numberIn(cell), columnOf(others, at)));
  return !hasWords && (areMiddles || (hasGap && isInRange));
}

/** Whether a row holds nothing but the least of each column of `others`, or the most. */
function isExtreme(row: LabelledRow, others: readonly LabelledRow[]): boolean {
  const extreme = /min/i.test(row.label) ? Math.min : Math.max;
  return filledCells(row).every(([at, cell]) => numberIn(cell) === extreme(...columnOf(others, at)));
}

export function summaryRows<Row extends LabelledRow>(rows: readonly Row[]): Set<Row> {
  const kinds = rows.map(kindOf);
  const plain = rows.filter((_, at) => kinds[at] === 'plain');
  const hps = plain.map(({ hp }) => hp || 0);
  const lastPlain = kinds.lastIndexOf('plain');
  const summaries = new Set<Row>();
  const characters: Row[] = [];
  // The characters under the last summary, for a subtotal. Several summaries together share them.
  let section: Row[] = [];
  rows.forEach((row, at) => {
    const [kind, { hp, label }] = [kinds[at]!, row];
    const isAfterSummary = summaries.has(rows[at - 1]!);
    const groups = [section, characters, plain].filter(({ length }) => length > 0);
    const isSummary =
      // No one is called "Party average".
      (kind === 'statistic' && /[\s:/]/.test(label)) ||
      (/total|statistic/.test(kind) &&
        (!Number.isInteger(hp) || groups.some((group) => sumsUp(row, kind, group)))) ||
      (kind === 'count' &&
        (Number.isNaN(hp) || (hp === plain.length && (at > lastPlain || characters.length === 0)))) ||
      (kind === 'everyone' &&
        groups.some((group) => group.length > 1 && hp === sum(group.map((each) => each.hp || 0)))) ||
      (kind === 'extreme' &&
        at > lastPlain &&
        (isAfterSummary ||
          (plain.length > 1 && /extreme|statistic/.test(kinds[at + 1] ?? '') && isExtreme(row, plain))) &&
        [Math.min(...hps), Math.max(...hps)].includes(hp)) ||
      (at === lastPlain && addsUp(row, plain.slice(0, -1)));
    if (isSummary) summaries.add(row);
    else {
      if (isAfterSummary) section = [];
      section.push(row);
      characters.push(row);
    }
  });
  return summaries;
}
