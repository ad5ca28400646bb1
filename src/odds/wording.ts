import { pacesText, paceText, spanText } from '../base/time.ts';
import { capitalised } from '../base/words.ts';
import { chanceText, marginText, uncertain } from './chance.ts';
import type { Endurance } from './questions.ts';
import type { Survival } from './survival.ts';

export function roundsText(rounds: number, roundsAhead: number): string {
  return rounds < roundsAhead ? `${rounds}` : `${rounds}+`;
}

/** So many rounds or paces, with a "+" where that is as far as was looked. */
function spanIn({ pace, roundsAhead }: Endurance, rounds: number): string {
  return pacesText(rounds, pace, rounds < roundsAhead ? '' : '+');
}

function nextText({ pace }: Endurance): string {
  return pace ? `in the next ${paceText(pace)}` : 'this round';
}

/** A card's words. Safe is a risk of 5% or less, and likely is one above 50%. */
export function enduranceText(endurance: Endurance, leavesOutSickness: boolean = false): string {
  const { risk, nextRound, safeRounds, evenRounds, roundsAhead, margin } = endurance;
  const about = safeRounds < roundsAhead ? 'about ' : '';
  const first =
    safeRounds === 0
      ? `${chanceText(nextRound, endurance)}${margin ? ',' : ''} to ${risk === 'death' ? 'die' : 'collapse'} ${nextText(endurance)}`
      : `Safe for ${about}${spanIn(endurance, safeRounds).replace(' ', ' more ')}`;
  const sentences = [leavesOutSickness ? `${first}, later sickness aside` : first];
  if (evenRounds > 0 && evenRounds < roundsAhead) {
    const isSudden = evenRounds === safeRounds;
    sentences.push(
      isSudden
        ? `Then ${risk} is likely`
        : `${capitalised(risk)} is likely within ${pacesText(evenRounds + 1, endurance.pace)}`,
    );
  }
  if (margin && safeRounds > 0) sentences.push(`Risk estimated, ${marginText(margin)}%`);
  return capitalised(sentences.join('. '));
}

/** The figures behind those words. */
export function enduranceFigures(endurance: Endurance): string {
  const { risk, nextRound, safeRounds, evenRounds, roundsAhead, margin } = endurance;
  const within = (limit: string, rounds: number): string =>
    `${limit} or less after ${margin && rounds < roundsAhead ? 'about ' : ''}${spanIn(endurance, rounds)}`;
  const limits = [
    ...(safeRounds > 0 ? [within('5%', safeRounds)] : []),
    ...(evenRounds > safeRounds ? [within('50%', evenRounds)] : []),
  ];
  const next = `The chance of ${risk} ${nextText(endurance)} is ${chanceText(nextRound, endurance)}.`;
  return limits.length > 0 ? `${next} It is still ${limits.join(', and ')}.` : next;
}

/** What a chance to survive covers, as it reads after "to survive". */
export function survivedText({ fallout, later }: Survival, roundSeconds: number): string {
  if (later) return `the next ${spanText(later)}`;
  if (!fallout) return 'it';
  return fallout > roundSeconds ? `the next ${paceText(fallout)}` : 'this round';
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
