import type { Command } from './commands/schema.ts';
import type { Campaign } from './journal/campaign.ts';
import type { Entry } from './journal/timeline.ts';
import { isBreak } from './turn-order.ts';

/** Nobody counts further, and a long log then stays packed when it is opened. */
const MOST_ROUNDS = 99;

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
    isBreak(to - from, state.rules) || isFightMark(command);
  let round = 1;
  for (let link = timeline; link && !startsCount(link.top); link = link.rest) {
    round += Math.round((link.top.to - link.top.from) / roundSeconds);
    if (round > MOST_ROUNDS) return undefined;
  }
  return round;
}
