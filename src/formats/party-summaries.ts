import { sum } from '../rules/toolkit.ts';

/** Tells a spreadsheet's rows of totals and averages from characters, who may be called Max or even Total. */

const FILLER = /\b(the|of|whole|grand|party|group|team|hp|pcs?|level)\b|['’]s\b|\(.*\)|[^\p{L}]/gu;
const TOTAL = /^(totals?|subtotals?|sums?|summe|gesamt|totale|σ)$/;
const STATISTIC = /^(averages?|avg|mean|median|minimum|maximum|highest|lowest|count)$/;
const EVERYONE = /^(|all|everyone|overall|combined|together)$/;
const EXTREME = /^(min|max)$/;

export interface LabelledRow {
  label: string;
  /** NaN if it gives none. */
  hp: number;
}

export function summaryRows<Row extends LabelledRow>(rows: readonly Row[]): Set<Row> {
  const wordOf = ({ label }: Row): string => label.toLowerCase().replace(FILLER, '');
  const isPlain = (row: Row): boolean =>
    ![TOTAL, STATISTIC, EVERYONE, EXTREME].some((words) => words.test(wordOf(row)));
  const hps = rows.filter(isPlain).map(({ hp }) => hp || 0);
  const lastPlain = rows.findLastIndex(isPlain);
  const summaries = new Set<Row>();
  // The HP of the characters since the last summary, for a subtotal.
  let section: number[] = [];
  rows.forEach((row, at) => {
    const [word, { hp }] = [wordOf(row), row];
    const summed = section.length > 0 ? section : hps;
    const isSummary =
      STATISTIC.test(word) ||
      (TOTAL.test(word) && (Number.isNaN(hp) || (summed.length > 0 && hp >= Math.max(...summed)))) ||
      (EVERYONE.test(word) && summed.length > 1 && hp === sum(summed)) ||
      (EXTREME.test(word) &&
        summaries.has(rows[at - 1]!) &&
        [Math.min(...hps), Math.max(...hps)].includes(hp) &&
        at > lastPlain);
    if (isSummary) summaries.add(row);
    section = isSummary ? [] : [...section, hp || 0];
  });
  return summaries;
}
