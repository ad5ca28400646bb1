import { pacesText, paceText } from '../base/time.ts';
import { chanceText, uncertain } from './chance.ts';
import type { Endurance } from './questions.ts';

export function roundsText(rounds: number, roundsAhead: number): string {
  return rounds < roundsAhead ? `${rounds}` : `${rounds}+`;
}

export function enduranceText({
  risk,
  nextRound,
  safeRounds,
  evenRounds,
  roundsAhead,
  pace,
}: Endurance): string {
  const span = (rounds: number): string => pacesText(rounds, pace, rounds < roundsAhead ? '' : '+');
  const first =
    safeRounds === 0
      ? `${chanceText(nextRound)} ${pace ? 'in the next' : 'next'} ${paceText(pace)}`
      : `within 5% for ${span(safeRounds)}`;
  const hasMore = evenRounds > 0 && safeRounds < roundsAhead;
  const more =
    safeRounds === 0
      ? `, within 50% for ${span(evenRounds)}`
      : evenRounds === safeRounds
        ? ', then over 50%'
        : `, 50% for ${pace ? span(evenRounds) : roundsText(evenRounds, roundsAhead)}`;
  return `Risk of ${risk}: ${first}${hasMore ? more : ''}`;
}

/** The HP of the living in at most `most` equal ranges, lowest first. */
export function hpRanges(hp: Record<number, number>, most: number): { label: string; chance: number }[] {
  const values = Object.keys(hp)
    .map(Number)
    .sort((a, b) => a - b);
  if (values.length === 0) return [];
  const [least, greatest] = [values[0]!, values.at(-1)!];
  const width = Math.ceil((greatest - least + 1) / most);
  const ranges = Array.from({ length: Math.floor((greatest - least) / width) + 1 }, (_, place) => {
    const [from, to] = [least + place * width, Math.min(greatest, least + (place + 1) * width - 1)];
    return { label: from === to ? `${from}` : `${from} to ${to}`, chance: 0 };
  });
  for (const value of values) ranges[Math.floor((value - least) / width)]!.chance += hp[value]!;
  return ranges.length === 1
    ? ranges
    : ranges.map(({ label, chance }) => ({ label, chance: uncertain(chance) }));
}
