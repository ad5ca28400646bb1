import { LIMITS } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';

export interface TextLine {
  text: string;
  /** Where it starts in the whole text. */
  start: number;
  /** Its number in the file, counted only when a message needs it. */
  number: () => number;
}

/** The lines of a map that match `pattern`. A file of millions of lines is refused before it fills memory. */
export function linesOf(text: string, pattern: RegExp): TextLine[] {
  const lines: TextLine[] = [];
  for (const match of text.matchAll(pattern)) {
    if (lines.length >= 2 * LIMITS.mapSide)
      throw new Refusal(
        'too-large',
        `This map has more rows than the limit of ${LIMITS.mapSide.toLocaleString('en')}`,
      );
    lines.push({ text: match[0], start: match.index, number: () => lineNumberAt(text, match.index) });
  }
  return lines;
}

function lineNumberAt(text: string, index: number): number {
  let number = 1;
  for (let at = 0; at < index; at++) {
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) number++;
  }
  return number;
}
