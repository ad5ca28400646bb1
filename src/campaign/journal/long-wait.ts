import { HOUR, spanText } from '../../base/time.ts';
import { parseDuration } from '../../dice/duration.ts';
import type { CommandOf } from '../commands/schema.ts';
import type { Campaign } from './campaign.ts';
import { type Entry, latest } from './timeline.ts';

/** How many actions a GM may take to deal with what stopped a wait, and still be offered the rest of it. */
const PATIENCE = 12;
const MOST_ENTRIES = 200;

/** A long wait, which may have been stopped and carried on with several times. */
export interface LongWait {
  command: CommandOf<'wait'>;
  /** Everything from its start to now. */
  entries: Entry[];
  /** The seconds still to go. */
  left: number;
}

/** The wait of an hour or more that the campaign is in the middle of, or has just ended. */
export function latestWait({ timeline, state }: Campaign): LongWait | undefined {
  const entries = latest(timeline, MOST_ENTRIES);
  const ends = entries.map(({ command, from }) => {
    if (command.do !== 'wait' || command.untilSomething) return undefined;
    return from + parseDuration(command.for, state.rules.numbers.roundSeconds);
  });
  const isLong = (end: number | undefined, index: number): boolean =>
    (end ?? 0) - entries[index]!.from >= HOUR;
  const end = ends.findLast(isLong);
  const last = ends.lastIndexOf(end);
  if (end === undefined || entries.length - last > PATIENCE) return undefined;
  const command = entries[last]!.command as CommandOf<'wait'>;
  return { command, entries: entries.slice(ends.indexOf(end)), left: Math.max(0, end - state.clock) };
}

export function carryOnCommand({ command, left }: LongWait): CommandOf<'wait'> {
  return { ...command, for: spanText(left) };
}
