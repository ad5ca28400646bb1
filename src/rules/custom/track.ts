import { fullHp, type HazardBody, type HazardTurn, highestStep, isDeadByTrack } from './body.ts';
import { type HazardRules, recoveryOf, type Step, stepsOf, trackName } from './numbers.ts';

/** Gaining and losing points, and all that follows from how many a character holds. */

export function gainPoints(body: HazardBody, gained: number, turn: HazardTurn): void {
  if (gained > 0) restartRecovery(body);
  changePoints(body, gained, 'hazard', turn);
}

export function losePoints(body: HazardBody, most: number, cause: 'time' | 'cure', turn: HazardTurn): void {
  changePoints(body, 0 - Math.min(most, body.points), cause, turn);
}

function changePoints(
  body: HazardBody,
  change: number,
  cause: 'hazard' | 'time' | 'cure',
  turn: HazardTurn,
): void {
  const before = highestStep(body.points, turn.rules);
  body.points += change;
  turn.tell({ type: 'points', track: trackName(turn.rules), cause, change, points: body.points });
  settle(body, before, turn);
}

/** Brings all else into line with the points. `before` is the step that the character was at. */
export function settle(body: HazardBody, before: Step | undefined, turn: HazardTurn): void {
  const hasStartedOver = !isDeadByTrack(body, turn.rules) && startOver(body, turn);
  if (body.points === 0) restartRecovery(body);
  const step = highestStep(body.points, turn.rules);
  if (step?.name !== before?.name && (step || !hasStartedOver)) {
    const isWorse = (step?.at ?? -1) > (before?.at ?? -1);
    turn.tell({
      type: 'track-step',
      step: step?.name ?? null,
      isWorse,
      ...(step?.note && { note: step.note }),
    });
  }
  const change = body.maxHpLost - (turn.rules.numbers.track?.lowersMaxHp ? body.points : 0);
  if (change === 0) return;
  body.maxHpLost -= change;
  turn.setMaxHp(body.maxHp + change);
  // The odds keep HP elsewhere, but they also ignore what is told.
  turn.tell({ type: 'maximum-hp', change, maxHp: body.maxHp, hp: body.hp });
}

/** Takes the points of each step that starts over as often as they reach it, highest first. Gives whether any did. */
function startOver(body: HazardBody, turn: HazardTurn): boolean {
  const held = body.points;
  for (;;) {
    const step = stepsOf(turn.rules).findLast(({ at, resets }) => resets && at <= body.points);
    if (!step) return body.points < held;
    const { name, at, note } = step;
    const times = timesReached(body, name) + Math.floor(body.points / at);
    body.points %= at;
    setTimesReached(body, name, times);
    const track = trackName(turn.rules);
    turn.tell({ type: 'starts-over', track, step: name, times, points: body.points, ...(note && { note }) });
  }
}

function timesReached(body: HazardBody, step: string): number {
  return body.timesReached.find(({ name }) => name === step)?.times ?? 0;
}

function setTimesReached(body: HazardBody, name: string, times: number): void {
  const others = body.timesReached.filter((other) => other.name !== name);
  body.timesReached = times > 0 ? [...others, { name, times }] : others;
}

export function restartRecovery(body: HazardBody): void {
  body.clearSince = null;
  body.clearFor = 0;
}

/** Counts the round that has just ended towards recovery, if it ended clear. */
export function recover(body: HazardBody, endsClear: boolean, turn: HazardTurn): void {
  const recovery = body.points > 0 ? recoveryOf(turn.rules) : undefined;
  if (!recovery || (!endsClear && body.clearSince === null)) return;
  const roundStart = turn.now - turn.rules.numbers.roundSeconds;
  if (!endsClear) {
    body.clearFor = roundStart - body.clearSince!;
    body.clearSince = null;
    return;
  }
  body.clearSince ??= roundStart - body.clearFor;
  body.clearFor = 0;
  if (turn.now - body.clearSince < recovery.seconds) return;
  body.clearSince = turn.now;
  losePoints(body, recovery.points, 'time', turn);
}

/** When the next points go, if the character is in the clear from `now` on. */
export function recoversAt(body: HazardBody, now: number, rules: HazardRules): number {
  const recovery = body.points > 0 ? recoveryOf(rules) : undefined;
  return recovery ? (body.clearSince ?? now - body.clearFor) + recovery.seconds : Infinity;
}

/** Points are kept through a change of rules, and mean what the new track says. */
export function followNewTrack(body: HazardBody, turn: HazardTurn, before: HazardRules): void {
  if (!recoveryOf(turn.rules)) restartRecovery(body);
  const [olds, steps] = [stepsOf(before), stepsOf(turn.rules)];
  const lacks = (list: readonly Step[]) => (step: Step) =>
    step.resets && !list.some(({ name }) => name === step.name);
  const [gone, fresh] = [olds.filter(lacks(steps)), steps.filter(lacks(olds))];
  for (const old of gone) {
    // A count follows a step that has been renamed. That of a deleted one stays on the card under its old name.
    const heir = fresh.find(({ at }) => at === old.at || (gone.length === 1 && fresh.length === 1));
    if (!heir) continue;
    setTimesReached(body, heir.name, timesReached(body, heir.name) + timesReached(body, old.name));
    setTimesReached(body, old.name, 0);
  }
  if (!body.dead) settle(body, highestStep(body.points, before), turn);
}

/** Takes off the points that would kill a revived character again, by a step or by leaving them no HP. */
export function easeForRevival(body: HazardBody, rules: HazardRules): void {
  const full = fullHp(body);
  const lowersMaxHp = rules.numbers.track?.lowersMaxHp;
  const fatalAt = stepsOf(rules).find(({ dead }) => dead)?.at ?? Infinity;
  body.points = Math.max(0, Math.min(body.points, fatalAt - 1, lowersMaxHp ? full - 1 : Infinity));
  body.maxHpLost = lowersMaxHp ? body.points : 0;
  body.maxHp = full - body.maxHpLost;
  restartRecovery(body);
}
