import { plural } from '../base/words.ts';
import { chanceText, uncertain } from './chance.ts';
import type { Endurance } from './questions.ts';
import type { Routes } from './route.ts';
import type { Walk } from './walk.ts';

export const WHAT_SAFEST_MEANS =
  'The safest way has the least expected damage: each round’s chance of a hit times its average damage, added up, as if they walked all of it. It counts attacks that build up and every level stepped up into.';

export function roundsText(rounds: number, roundsAhead: number): string {
  return rounds < roundsAhead ? `${rounds}` : `${rounds}+`;
}

export function enduranceText({ risk, nextRound, safeRounds, evenRounds, roundsAhead }: Endurance): string {
  const span = (rounds: number): string =>
    `${roundsText(rounds, roundsAhead)} ${rounds === 1 ? 'round' : 'rounds'}`;
  const first =
    safeRounds === 0 ? `${chanceText(nextRound)} next round` : `within 5% for ${span(safeRounds)}`;
  const hasMore = evenRounds > 0 && safeRounds < roundsAhead;
  const more =
    safeRounds === 0
      ? `, within 50% for ${span(evenRounds)}`
      : evenRounds === safeRounds
        ? ', then over 50%'
        : `, 50% for ${roundsText(evenRounds, roundsAhead)}`;
  return `Risk of ${risk}: ${first}${hasMore ? more : ''}`;
}

/** The ways to show, which is only one where the shortest is also the safest. */
export function waysOf({
  safest,
  shortest,
  same,
  recommended,
}: Routes): { name: string; walk: Walk; isBest: boolean }[] {
  if (shortest.rounds.length === 0) return [];
  if (same) return [{ name: 'Shortest and safest way', walk: shortest, isBest: true }];
  return [
    { name: 'Safest way', walk: safest, isBest: recommended === 'safest' },
    { name: 'Shortest way', walk: shortest, isBest: recommended === 'shortest' },
  ];
}

/** Which way to take, and why. */
export function advice({ safest, shortest, same, recommended }: Routes): string {
  if (shortest.rounds.length === 0) return 'They are there already.';
  if (same) return 'The shortest way is also the safest.';
  const [better, other] = recommended === 'safest' ? [safest, shortest] : [shortest, safest];
  const [chance, against] = [chanceText(better.standing), chanceText(other.standing)];
  if (chance !== against)
    return `Take the ${recommended} way: ${chance} to arrive conscious, against ${against}.`;
  return recommended === 'safest'
    ? `Take the safest way: ${damageText(safest.expectedDamage)} expected damage, against ${damageText(shortest.expectedDamage)}.`
    : `Take the shortest way: it is slightly likelier to get them there, in ${plural(shortest.rounds.length, 'round')}.`;
}

export function damageText(damage: number): string {
  return damage.toFixed(1);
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
