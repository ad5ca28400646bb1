import { plural } from './words.ts';

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
export const YEAR = 365 * DAY;

export function roundedUp(seconds: number, roundSeconds: number): number {
  // The allowance keeps 1.1 hours, which floating point makes a hair too long, from gaining a round.
  return Math.max(0, Math.ceil(seconds / roundSeconds - 1e-7)) * roundSeconds;
}

/** The clock starts at the dawn of day 1. */
export function nextDawn(now: number): number {
  return (Math.floor(now / DAY) + 1) * DAY;
}

/** Whether the round that ends at `now` reaches or passes a dawn. */
export function isDawnRound(now: number, roundSeconds: number): boolean {
  return now % DAY < roundSeconds;
}

/** The time of day at which dawn is shown. The rules count from dawn, and never read this. */
const DAWN = 6 * HOUR;

/** The day by the calendar, which turns at midnight. */
export function dayOf(now: number): number {
  return Math.floor((now + DAWN) / DAY) + 1;
}

/** "Day 3, dawn", "Day 3, 14:30", or with its seconds if it has any. */
export function clockText(now: number): string {
  const time = (now + DAWN) % DAY;
  const parts = [Math.floor(time / HOUR), Math.floor((time % HOUR) / MINUTE), time % MINUTE];
  const shown = parts.slice(0, time % MINUTE === 0 ? 2 : 3).map((part) => String(part).padStart(2, '0'));
  return `Day ${dayOf(now)}, ${time === DAWN ? 'dawn' : shown.join(':')}`;
}

const UNITS = [
  [YEAR, 'year', 'y'],
  [WEEK, 'week', 'w'],
  [DAY, 'day', 'd'],
  [HOUR, 'hour', 'h'],
  [MINUTE, 'minute', 'min'],
  [1, 'second', 's'],
] as const;

/** Exact, as "1 day 2 hours"; or with `short`, to the nearest of its second largest unit, as "1 d 2 h". */
export function spanText(seconds: number, short: boolean = false): string {
  // Short spans count days and not weeks, so that any two can be compared at a glance.
  const units = short ? UNITS.filter(([length]) => length !== WEEK) : UNITS;
  const step = short ? (units[units.findIndex(([length]) => length <= seconds) + 1]?.[0] ?? 1) : 1;
  const parts: string[] = [];
  let left = short && seconds >= 1 ? Math.round(seconds / step) * step : seconds;
  for (const [length, name, symbol] of units) {
    const count = Math.floor(left / length);
    left -= count * length;
    if (count > 0) parts.push(short ? `${count} ${symbol}` : plural(count, name));
  }
  return parts.join(' ') || (short ? '0 s' : '0 seconds');
}

/** A pace in seconds as it reads after "every" or "next": "hour", "10 minutes", or "round" without any. */
export function paceText(pace: number | undefined): string {
  return pace ? spanText(pace).replace(/^1 (?=[a-z]+$)/, '') : 'round';
}

/** The time that so many paces take, as "30 hours" or "3 rounds". `more` follows the number, as in "100+ days". */
export function pacesText(count: number, pace: number | undefined, more: string = ''): string {
  const [length, name] = pace ? UNITS.find(([each]) => pace % each === 0)! : [1, 'round'];
  return plural((count * (pace ?? 1)) / length, name).replace(' ', `${more} `);
}

/** What a number of paces counts: "rounds", "hours", or "stretches of 10 minutes". */
export function pacesName(pace: number | undefined): string {
  const text = paceText(pace);
  return /^\d/.test(text) ? `stretches of ${text}` : `${text}s`;
}
