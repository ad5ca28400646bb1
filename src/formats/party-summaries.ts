import { sum } from '../rules/toolkit.ts';

/** Tells a spreadsheet's rows of totals and averages from characters, who may be called Max or even Total. */

const wordsOf = (list: string): ReadonlySet<string> => new Set(list.split(' '));
const FILLER = wordsOf(
  'the of for and per s whole grand party group team hp pc pcs level character characters member members ' +
    'all everyone overall combined together',
);
const TOTAL = wordsOf('total totals tot subtotal subtotals sum sums summe gesamt totale somme suma σ');
const STATISTIC = wordsOf(
  'average averages avg mean median minimum maximum highest lowest durchschnitt moyenne promedio ø',
);
const EXTREME = wordsOf('min max');
const COUNT = wordsOf('count');

export interface LabelledRow {
  label: string;
  /** NaN if it gives none. */
  hp: number;
  cells: readonly string[];
}

type Kind = 'plain' | 'total' | 'statistic' | 'everyone' | 'extreme' | 'count';

function kindOf({ label }: LabelledRow): Kind {
  const all = label.toLowerCase().replace(/\(.*\)/, '');
  const words = (all.match(/\p{L}+/gu) ?? []).filter((word) => !FILLER.has(word));
  const areAll = (...sets: ReadonlySet<string>[]): boolean =>
    words.every((word) => sets.some((set) => set.has(word)));
  if (words.length === 0) return 'everyone';
  if (areAll(TOTAL)) return 'total';
  if (areAll(TOTAL, STATISTIC)) return 'statistic';
  return areAll(EXTREME) ? 'extreme' : areAll(COUNT) ? 'count' : 'plain';
}

/** Whether a row, in any language, holds nothing but its label and the sums of the columns of `others`. */
function addsUp({ label, cells }: LabelledRow, others: readonly LabelledRow[]): boolean {
  const filled = [...cells.entries()].filter(([, cell]) => cell !== '' && cell !== label);
  const totalAt = (at: number): number =>
    sum(others.map((other) => Number.parseFloat(other.cells[at]!) || 0));
  // Two small rows can add up to a third by chance, but hardly in more than two columns.
  const isTelling = others.length > 1 && filled.length > 1 && others.length + filled.length > 4;
  return isTelling && filled.every(([at, cell]) => Number(cell) === totalAt(at));
}

export function summaryRows<Row extends LabelledRow>(rows: readonly Row[]): Set<Row> {
  const kinds = rows.map(kindOf);
  const plain = rows.filter((_, at) => kinds[at] === 'plain');
  const hps = plain.map(({ hp }) => hp || 0);
  const lastPlain = kinds.lastIndexOf('plain');
  const summaries = new Set<Row>();
  // The HP of the characters since the last summary, for a subtotal.
  let section: number[] = [];
  rows.forEach((row, at) => {
    const [kind, { hp }] = [kinds[at], row];
    const summed = section.length > 0 ? section : hps;
    const isSummary =
      kind === 'statistic' ||
      (kind === 'count' && (Number.isNaN(hp) || hp === plain.length)) ||
      (kind === 'total' && (Number.isNaN(hp) || (summed.length > 0 && hp >= Math.max(...summed)))) ||
      (kind === 'everyone' && summed.length > 1 && hp === sum(summed)) ||
      (kind === 'extreme' &&
        summaries.has(rows[at - 1]!) &&
        [Math.min(...hps), Math.max(...hps)].includes(hp) &&
        at > lastPlain) ||
      (at === lastPlain && addsUp(row, plain.slice(0, -1)));
    if (isSummary) summaries.add(row);
    if (isSummary) section = [];
    else section.push(hp || 0);
  });
  return summaries;
}
