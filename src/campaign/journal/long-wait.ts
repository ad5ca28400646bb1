import { spanText } from '../../base/time.ts';
import { plural } from '../../base/words.ts';
import { parseDuration } from '../../dice/duration.ts';
import { marchLength, restOfMarch, walkersOn } from '../commands/march.ts';
import type { Command, CommandOf } from '../commands/schema.ts';
import type { State } from '../state.ts';
import { titleOf } from '../wording/title.ts';
import type { Entry, Timeline, WaitMark } from './timeline.ts';

/** A wait of more than a round, with its stops and what was done at them. */
export interface LongWait {
  /** Everything from its start to now. */
  entries: Entry[];
  /** The last stretch of it that was waited, with the orders for that stretch. */
  latest: Entry & { command: CommandOf<'wait' | 'march'> };
  /** The seconds still to go. */
  left: number;
}

/** The seconds that a long wait has to go after an entry. */
export function timeLeftAfter(entry: Pick<Entry, 'to' | 'wait'> | undefined): number {
  return entry?.wait ? Math.max(0, entry.wait.until - entry.to) : 0;
}

/** How long a wait or a march is, if nothing stops it. Any other command gives 0. */
export function timeTakenBy(command: Command, rules: State['rules']): number {
  if (command.do === 'march') return marchLength(command, rules);
  return command.do === 'wait' ? parseDuration(command.for, rules.numbers.roundSeconds) : 0;
}

/** Whether an entry is one of the stretches that a long wait was waited in. */
export function isStretch({ wait }: Entry): boolean {
  return wait?.part === 'start' || wait?.part === 'carry-on';
}

/** How long a stretch ran before something stopped it, or Infinity if nothing did. */
export function timeToStop(entry: Entry): number {
  return isStretch(entry) && timeLeftAfter(entry) > 0 ? entry.to - entry.from : Infinity;
}

/** The long wait that the campaign is in the middle of, or that its last entry ended. */
export function longWaitOf(timeline: Timeline): LongWait | undefined {
  const entries: Entry[] = [];
  for (let link = timeline; link?.top.wait; link = link.rest) {
    entries.push(link.top);
    if (link.top.wait.part === 'start') break;
  }
  const latest = entries.find(isStretch) as LongWait['latest'] | undefined;
  return latest && { entries: entries.reverse(), latest, left: timeLeftAfter(timeline?.top) };
}

/**
 * How a command that follows `previous` belongs to a long wait, if it does. While one is stopped, all that is done
 * is part of it, apart from a wait that reaches its end: that one takes its place.
 */
export function waitMarkOf(
  command: Command,
  { clock, rules }: State,
  previous: Pick<Entry, 'to' | 'wait'> | undefined,
  part?: WaitMark['part'],
): WaitMark | undefined {
  const { roundSeconds } = rules.numbers;
  const left = timeLeftAfter(previous);
  const length = command.do === 'wait' && command.untilSomething ? 0 : timeTakenBy(command, rules);
  if (left > 0 && (part === 'carry-on' || part === 'end')) return { part, until: clock + length };
  if (length > roundSeconds && length >= left) return { part: 'start', until: clock + length };
  return left > 0 ? { part: 'stop', until: clock + left } : undefined;
}

/** Whether a command is a march on a map that goes round by round. */
export function isRoute(command: Command, { numbers }: State['rules']): boolean {
  return (
    command.do === 'march' && parseDuration(command.every, numbers.roundSeconds) === numbers.roundSeconds
  );
}

export function timeToGoText(command: Command, left: number, rules: State['rules']): string {
  return isRoute(command, rules) ? plural(left / rules.numbers.roundSeconds, 'round') : spanText(left, true);
}

/** Whether a wait has stopped and can go on. A march cannot once its walkers have fallen or left its way. */
export function canCarryOn(timeline: Timeline, state: State): boolean {
  const wait = timeLeftAfter(timeline?.top) > 0 ? longWaitOf(timeline) : undefined;
  if (wait?.latest.command.do !== 'march') return wait !== undefined;
  const rest = restOfMarch(wait.latest.command, wait.left, state.rules);
  const isHalting = parseDuration(rest.halt!, state.rules.numbers.roundSeconds) > 0;
  return isHalting || walkersOn(state, rest, 0, rest.map!).length > 0;
}

/** An entry's heading in the log. */
export function entryTitle(
  { command, wait, to }: Pick<Entry, 'command' | 'wait' | 'to'>,
  rules: State['rules'],
): string {
  if (wait?.part === 'end') return 'Wait ended early';
  if (command.do === 'march' && command.title !== undefined) {
    const left = wait?.part === 'stop' ? 0 : timeLeftAfter({ to, wait });
    const start = wait?.part === 'carry-on' ? `${command.title}, carried on` : command.title;
    return left > 0 ? `${start}: stopped with ${timeToGoText(command, left, rules)} to go` : start;
  }
  if (wait?.part !== 'carry-on') return titleOf(command, rules);
  // What was left of it is seldom a time that can be read at a glance.
  return `${command.do === 'march' ? 'March' : 'rest' in command && command.rest ? 'Rest' : 'Wait'}, carried on`;
}
