import * as z from 'zod';
import { LEVEL_NAMES } from '../base/level.ts';
import { Refusal } from '../base/refusal.ts';
import { DIAGONAL_RULES } from '../base/squares.ts';
import { textReadBy, wholeNumber } from '../base/validate.ts';
import { parseRolledSpan, parseSpan } from '../dice/duration.ts';
import { parseDice } from '../dice/notation.ts';

/** The kinds of value that both rule sets' data is made of. */

export const diceText = textReadBy(parseDice);
export const durationText = textReadBy(parseSpan);
export const rolledDurationText = textReadBy(parseRolledSpan);

/** The time between two steps of a recovery. */
export const intervalText = textReadBy((text) => {
  const { seconds, rounds } = parseSpan(text);
  if (seconds + rounds === 0) throw new Refusal('bad-input', 'this must take some time');
});

export const levelName = z.enum(LEVEL_NAMES);
export const hotLevelName = levelName.exclude(['none']);
export const HOT_LEVEL_NAMES = hotLevelName.options;

export const DAMAGE_TYPES = ['bludgeoning', 'fire', 'radiation'] as const;

export const commonRulings = {
  diagonals: z.enum(DIAGONAL_RULES),
  deathAt: wholeNumber(),
};

export const commonNumbers = {
  roundSeconds: wholeNumber(1, 600),
  /** The band width of a source that sets none. */
  band: wholeNumber(1),
};
