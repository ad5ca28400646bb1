import { InvalidArgumentError } from 'commander';
import { LIMITS } from '../base/limits.ts';
import { asSentence } from '../base/words.ts';
import type { Square } from '../map/game-map.ts';
import { readSquare } from '../map/square-text.ts';

/** Has Commander report a reader's refusal, so that the message names the flag. */
export function readBy<Value>(read: (text: string) => Value): (text: string) => Value {
  return (text) => {
    try {
      return read(text);
    } catch (error) {
      throw new InvalidArgumentError(asSentence((error as Error).message));
    }
  };
}

export const square: (text: string) => Square = readBy(readSquare);

export function whole(least: number, most: number = LIMITS.number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** For a flag that may be given several times. */
export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}
