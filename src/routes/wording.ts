import { pacesText, spanText } from '../base/time.ts';
import { listOf, plural } from '../base/words.ts';
import { chanceText, shortChanceText } from '../odds/chance.ts';
import type { Rules } from '../rules/types.ts';
import type { GearEnd, RiskToOther } from './others.ts';
import type { Routes } from './route.ts';
import type { Walk } from './walk.ts';

export const WHAT_SAFEST_MEANS =
  'The safest way has the best chance of arriving conscious; then the least lasting harm; then the fewest rounds. Damage is the average, if they walk all of it. Sickness after they arrive is not in these chances.';

/** The ways to show, which is only one where the shortest is also the safest. */
export function waysOf({
  safest,
  shortest,
  same,
  isSearchedThrough,
}: Routes): { name: string; walk: Walk; isBest: boolean }[] {
  if (shortest.rounds.length === 0) return [];
  const way = isSearchedThrough ? 'way' : 'way found';
  if (same) return [{ name: `Shortest and safest ${way}`, walk: shortest, isBest: true }];
  return [
    { name: `Safest ${way}`, walk: safest, isBest: true },
    { name: 'Shortest way', walk: shortest, isBest: false },
  ];
}

/** Which way to take, and why. */
export function advice({ safest, shortest, same, isSearchedThrough }: Routes): string {
  if (shortest.rounds.length === 0) return 'They are there already.';
  if (safest.standing < 0.001)
    return `No way ${isSearchedThrough ? '' : 'that was found '}is likely to get them there conscious.`;
  if (same)
    return isSearchedThrough
      ? 'The shortest way is also the safest.'
      : 'No safer way than the shortest was found.';
  const [chance, against] = [safest, shortest].map((walk) => chanceText(walk.standing, walk));
  if (chance !== against) return `Take the safest way: ${chance} to arrive conscious, against ${against}.`;
  const [damage, more] = [safest, shortest].map((walk) => damageText(walk.expectedDamage, walk));
  return damage !== more && safest.expectedDamage < shortest.expectedDamage
    ? `Take the safest way: ${damage} damage on average, against ${more}.`
    : 'Take the safest way: the chances are close, but it is the lesser risk.';
}

/** What a walk does besides walking, a sentence each. */
export function notesOn({ rounds }: Walk): string[] {
  const doors = rounds.flatMap(({ opens = [] }) => opens).map(({ to }) => `${to.x},${to.y}`);
  const waits = rounds.flatMap(({ path, beyond }, round) =>
    path.length === 1 && !beyond ? [`${round + 1}`] : [],
  );
  return [
    doors.length > 0 &&
      `Opens the ${doors.length > 1 ? 'doors' : 'door'} at ${[...new Set(doors)].join(' and ')}.`,
    waits.length > 0 && `Stays put in ${waits.length > 1 ? 'rounds' : 'round'} ${listOf(waits)}.`,
    rounds.some(({ beyond }) => beyond) && 'Runs on past the edge of the map.',
  ].filter((note) => note !== false);
}

/** Too slight a chance to warn of. */
const SLIGHT = 0.005;
const MOST_NAMED = 3;

/** Who else may fall before a walk ends, if anyone is likely enough to. */
export function warningOf(risks: readonly RiskToOther[]): string | undefined {
  const likely = risks.filter(({ chance }) => chance >= SLIGHT);
  if (likely.length === 0) return undefined;
  const named = likely
    .slice(0, MOST_NAMED)
    .map((risk) => `${risk.name} ${shortChanceText(risk.chance, risk)} to ${risk.isDown ? 'die' : 'fall'}`);
  const more = likely.length > MOST_NAMED ? `, and ${likely.length - MOST_NAMED} more` : '';
  return `May stop early: ${named.join(', ')}${more} before it ends.`;
}

/** When a walk will first stop for gear that runs out, if it will. */
export function gearWarningOf(ends: readonly GearEnd[], { pace }: Walk, rules: Rules): string | undefined {
  const [first] = ends;
  if (!first) return undefined;
  const { name, item, seconds } = first;
  const others = ends.filter((end) => end.seconds === seconds).length - 1;
  const time = pace ? spanText(seconds) : plural(seconds / rules.numbers.roundSeconds, 'round');
  const what = others > 0 ? `${item} and ${plural(others, 'other item')} run` : `${item} runs`;
  return `Stops after ${time}, when ${name}’s ${what} out.`;
}

/** How long a walk takes, in its map's pace. */
export function timeText({ rounds, pace }: Walk): string {
  return pacesText(rounds.length, pace);
}

/** The damage of a walk, or of one of its rounds. */
export function damageText(damage: number, { isDamageEstimated }: Walk): string {
  return isDamageEstimated ? `about ${Math.round(damage)}` : damage.toFixed(1);
}
