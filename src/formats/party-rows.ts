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
  const rows = data.map((cells) => cells.map((cell) => cell.trim()));
  // A heading that is merged down over two rows is saved in the upper one.
  for (const [at, above] of (rows[best.at - 1] ?? []).entries())
    if (rows[best.at]![at] === '' && countHeadings([above]) > 0) rows[best.at]![at] = above;
  return { rows, headerAt: best.at };
}
