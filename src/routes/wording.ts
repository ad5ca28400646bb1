import { pacesText } from '../base/time.ts';
import { chanceText } from '../odds/chance.ts';
import type { Routes } from './route.ts';
import type { Walk } from './walk.ts';

export const WHAT_SAFEST_MEANS =
  'The safest way has the least expected damage: what each move’s exposure takes on average, added up, as if they walked all of it. It counts whatever builds up from move to move, and every level stepped up into. Harm that is not lost HP counts by its chance to fell them.';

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
  if (recommended === 'safest' && safest.expectedDamage >= shortest.expectedDamage)
    return 'Take the safest way: it spends less time in the levels that could fell them.';
  return recommended === 'safest'
    ? `Take the safest way: ${damageText(safest.expectedDamage)} expected damage, against ${damageText(shortest.expectedDamage)}.`
    : `Take the shortest way: it is slightly likelier to get them there, in ${timeText(shortest)}.`;
}

/** How long a walk takes, in its map's pace. */
export function timeText({ rounds, pace }: Walk): string {
  return pacesText(rounds.length, pace);
}

export function damageText(damage: number): string {
  return damage.toFixed(1);
}
