import { MINUTE } from '../base/time.ts';
import type { Command } from './commands/schema.ts';
import type { Campaign } from './journal/campaign.ts';
import type { Entry } from './journal/timeline.ts';

/** A wait this long, and of more than a round, is a break between two fights. */
const BREAK = 10 * MINUTE;
/** Nobody counts further, and a long log then need not be read to its start. */
const MOST_ROUNDS = 999;

function isFightMark(command: Command): boolean {
  if (command.do === 'sequence') return command.steps.some(isFightMark);
  return command.do === 'start-fight' || command.do === 'end-fight';
}

/**
 * The number of the round that is being played, counted from the start or end of a fight or from the last break. It is
 * read from the log, so undo and corrections keep it right.
 */
export function roundNumber({ state, timeline }: Pick<Campaign, 'state' | 'timeline'>): number | undefined {
  const { roundSeconds } = state.rules.numbers;
  const startsCount = ({ from, to, command }: Entry): boolean =>
    (to - from >= BREAK && to - from > roundSeconds) || isFightMark(command);
  let round = 1;
  for (let link = timeline; link && !startsCount(link.top); link = link.rest) {
    round += Math.round((link.top.to - link.top.from) / roundSeconds);
    if (round > MOST_ROUNDS) return undefined;
  }
  return round;
}
