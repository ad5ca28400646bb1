import Papa from 'papaparse';
import { Refusal } from '../base/refusal.ts';
import { countHeadings } from './party-columns.ts';

/** Cuts a spreadsheet or a Markdown table into rows of cells. */

const SEPARATORS = [',', '\t', ';', '|'];
const ROWS_SEARCHED_FOR_HEADER = 50;
const MARKDOWN_RULE = /^(?=.*\|)(?=.*-)[\s>|:-]+$/;
const MARKDOWN_MARKS = /^(\*{1,3}|_{1,3}|`)(.+)\1$|^\[\[(?:[^|]*\|)?(.+)\]\]$|^\[([^\]]+)\]\(\S*\)$/;

export interface Rows {
  rows: string[][];
  /** Which of them holds the headings. */
  headerAt: number;
}

export function rowsIn(written: string): Rows {
  const text = written.replace(/\r\n?/g, '\n');
  return markdownRows(text.split('\n')) ?? separatedRows(text);
}

function markdownRows(lines: string[]): Rows | undefined {
  const cellsOf = (line: string): string[] =>
    line
      .replace(/^[\s>]+/, '')
      .trimEnd()
      .replace(/^```.*|^\||(?<!\\)\|$/g, '')
      .split(/(?<!\\)\|(?![^[\]|]*\]\])/)
      .map((cell) =>
        cell
          .trim()
          .replace(/\\([!-/:-@[-`{-~])/g, '$1')
          .replace(MARKDOWN_MARKS, '$2$3$4'),
      );
  const headerAt = lines.findIndex(
    (line, at) =>
      MARKDOWN_RULE.test(lines[at + 1] ?? '') && line.includes('|') && countHeadings(cellsOf(line)) > 1,
  );
  if (headerAt < 0) return undefined;
  return { rows: lines.map((line) => (MARKDOWN_RULE.test(line) ? [] : cellsOf(line))), headerAt };
}

/** A cell such as `"Lucky" Jack` starts with a quotation mark that is part of it, so it is quoted as a whole. */
function withNicknamesQuoted(text: string, separator: string): string {
  const [end, inside] = [`[${separator}\\n]`, `[^${separator}\\n]`];
  const quoted = `"[^"]*(?:""[^"]*)*" *(?=${end}|$)`;
  const nicknamed = `"[^"${separator}\\n]*"${inside}+`;
  return text.replace(new RegExp(`(?<=^|${end})(?:${quoted}|(${nicknamed}))`, 'g'), (cell, loose) => {
    if (!loose) return cell;
    // In "Jack "Lucky" Smith", the outer pair is the spreadsheet's.
    return `"${cell.replace(/^"([^"]* ".*)" *$/, '$1').replaceAll('"', '""')}"`;
  });
}

function parsed(text: string, delimiter: string, preview: number = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(withNicknamesQuoted(text, delimiter), { delimiter, newline: '\n', preview });
}

/** Goes by the separator and row that give the most known headings. A title or a "sep=" line gives fewer. */
function separatedRows(text: string): Rows {
  let best = { separator: '', at: 0, count: 1 };
  for (const separator of SEPARATORS) {
    parsed(text, separator, ROWS_SEARCHED_FOR_HEADER).data.forEach((cells, at) => {
      const count = countHeadings(cells);
      if (count > best.count) best = { separator, at, count };
    });
  }
  if (!best.separator)
    throw new Refusal(
      'bad-input',
      'No row of headings was found. Start with one such as "Name, HP, ...", then give each character a row.',
    );
  const { data, errors } = parsed(text, best.separator);
  const fault = errors.find(({ row = 0 }) => row >= best.at);
  if (fault)
    throw new Refusal(
      'bad-input',
      `Row ${(fault.row ?? 0) + 1}: a quotation mark is not closed where its cell ends.`,
    );
  return withHeadingsJoined(
    data.map((cells) => cells.map((cell) => cell.trim())),
    best.at,
  );
}

/** A lower heading that only says which of its group's columns has the value itself. */
const MAIN_COLUMN = /^(score|value|walk)$/i;

function isHeading(cell: string): boolean {
  return countHeadings([cell]) > 0;
}

/** Headings may take two rows. A merged cell is saved in its upper left, and the rest of it is empty. */
function withHeadingsJoined(rows: string[][], found: number): Rows {
  const isMergedDown = (lower: number): boolean =>
    (rows[lower - 1] ?? []).some((above, at) => rows[lower]![at] === '' && isHeading(above));
  const next = rows[found + 1] ?? [];
  const isUpper = countHeadings(next) > 1 && next[0] === '' && isMergedDown(found + 1);
  const headerAt = isUpper ? found + 1 : found;
  if (!isMergedDown(headerAt)) return { rows, headerAt };
  const upper = rows[headerAt - 1]!;
  let group = '';
  rows[headerAt] = rows[headerAt]!.map((lower, at) => {
    // A heading that is merged downward is one column wide, so it starts no group.
    group = lower === '' ? '' : upper[at] || group;
    if (lower === '') return upper[at] ?? '';
    if (isHeading(lower) || !isHeading(group)) return lower;
    return MAIN_COLUMN.test(lower) ? group : `${group} ${lower}`;
  });
  return { rows, headerAt };
}
