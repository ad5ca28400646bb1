import { pacesText, spanText } from '../base/time.ts';
import { listOf, plural } from '../base/words.ts';
import { squareText } from '../map/square-text.ts';
import { chanceText, marginText } from '../odds/chance.ts';
import type { RecoveryTime } from '../odds/recovery-time.ts';
import { canCollapse } from '../rules/character.ts';
import { itemLabel } from '../rules/gear-items.ts';
import { levelsOf, termsOf } from '../rules/levels.ts';
import type { Rules } from '../rules/types.ts';
import type { Risks, Stage } from './outing-fates.ts';
import type { GoerOdds, Help, OutingOdds } from './outing-odds.ts';

/** Each stage's name, and how long it takes. */
export function stageNames(odds: OutingOdds): Record<Stage, [name: string, time: string]> {
  const { there, rounds, back, pace, afterSeconds } = odds;
  return {
    goingIn: ['Going in', pacesText(there.length, pace)],
    staying: ['Staying', pacesText(rounds, pace)],
    comingOut: ['Coming out', pacesText(back.length, pace)],
    after: ['After', spanText(afterSeconds)],
  };
}

export const RISK_VERBS: Record<keyof Risks, string> = { death: 'dies', collapse: 'collapses or dies' };

/** In some games nobody collapses without dying. */
export function risksIn(rules: Rules): (keyof Risks)[] {
  return canCollapse(rules) ? ['death', 'collapse'] : ['death'];
}

/** The time that the figures for a whole outing cover. */
export function wholeTimeText({ afterSeconds }: OutingOdds): string {
  return `on the outing or in the ${spanText(afterSeconds)} after`;
}

export function longestStayText({ longestStay: { rounds, isLonger, margin }, pace }: OutingOdds): string {
  if (rounds === null) return 'none';
  return `${margin ? 'about ' : ''}${pacesText(rounds, pace, isLonger ? '+' : '')}`;
}

export function longestStayLabel({ longestStay: { risk, limit, rounds, margin } }: OutingOdds): string {
  const within = `the chance that anyone ${RISK_VERBS[risk]}`;
  const figure = `${Number((limit * 100).toPrecision(6))}%${margin ? `, ${marginText(margin)}` : ''}`;
  return rounds === null
    ? `No stay is short enough: even turning straight back puts ${within} over ${figure}`
    : `The longest stay that keeps ${within} within ${figure}`;
}

export function hpLostText({ hpLost }: GoerOdds): [likely: string, bad: string] {
  return hpLost ? [`${hpLost.likely}`, `${hpLost.bad}`] : ['–', '–'];
}

export function recoveryText(recovery: RecoveryTime | null): string {
  if (!recovery) return '–';
  if (recovery.seconds === 0) return 'no time';
  return `${recovery.isLonger ? 'over' : 'about'} ${spanText(recovery.seconds)}`;
}

/** The longest that any of some characters takes. */
export function slowestRecovery(characters: readonly GoerOdds[]): RecoveryTime | null {
  const times = characters.flatMap(({ recovery }) => recovery ?? []);
  const lengthOf = ({ seconds, isLonger }: RecoveryTime): number => seconds + Number(isLonger ?? 0);
  return times.sort((a, b) => lengthOf(b) - lengthOf(a))[0] ?? null;
}

export function helpText(rules: Rules, { gear = [], treatment }: Help): string {
  return (
    listOf([...gear.map((item) => itemLabel(rules, item)), ...(treatment ? [treatment] : [])]) ||
    'As they are'
  );
}

/** What the figures take for granted. */
export function assumptions(odds: OutingOdds, rules: Rules): string[] {
  const { stranded, afterNote, doors, exit, endsIn } = odds;
  const opening = doors.length > 0 ? `, and open ${plural(doors.length, 'door')} on it` : '';
  return [
    `They go together by the safest way${opening}. Nothing but the hazard harms them.`,
    ...(exit ? [`The start is in ${termsOf(rules).hazard}, so they come out to ${squareText(exit)}.`] : []),
    ...(endsIn
      ? [`They end in ${levelsOf(rules)[endsIn]!.label}, and getting clear of it is not counted.`]
      : []),
    ...(canCollapse(rules)
      ? [
          `The fallen are carried along. If nobody is left standing to do it (${chanceText(stranded, odds)}), they count as dead in the time after.`,
        ]
      : []),
    `Afterwards: ${afterNote.replace(/^./, (letter) => letter.toLowerCase())}`,
  ];
}
