import type { Level } from '../../base/level.ts';
import { gearBonus } from '../gear.ts';
import type { Affliction } from '../rule-set.ts';
import { timed } from '../toolkit.ts';
import { fullHp, type HazardBody, highestStep } from './body.ts';
import { costText, effectsOf } from './description.ts';
import { type HazardRules, levelRow, recoveryOf, stepsOf, trackName } from './numbers.ts';
import { needsText, saveSum } from './save.ts';
import { recoversAt } from './track.ts';

/** What a character's card shows. */

export function afflictions(body: HazardBody, rules: HazardRules, now: number): Affliction[] {
  const step = highestStep(body.points, rules);
  const counts = body.timesReached.map(({ name, times }): Affliction => {
    const note = stepsOf(rules).find((each) => each.name === name)?.note;
    return {
      kind: 'counted',
      label: `${name} ×${times}`,
      counter: { name, value: times },
      ...(note && { note }),
    };
  });
  return [
    ...(step ? [{ kind: 'track-step', label: step.name, note: effectsOf(step).join('; ') }] : []),
    ...(body.points > 0 ? [pointsHeld(body, rules, now)] : []),
    ...counts,
  ];
}

function pointsHeld(body: HazardBody, rules: HazardRules, now: number): Affliction {
  const { points, maxHpLost, clearSince } = body;
  const name = trackName(rules);
  const next = stepsOf(rules).find(({ at }) => at > points);
  const notes = [
    maxHpLost > 0 ? `maximum HP is down from ${fullHp(body)}` : '',
    next ? `${next.name} comes at ${next.at}` : '',
  ];
  const held = {
    kind: 'points',
    label: `${name} ${points}`,
    note: notes.filter(Boolean).join('; '),
    severity: points / Math.max(points, ...stepsOf(rules).map(({ at }) => at)),
    counter: { name, value: points },
  };
  const recovery = recoveryOf(rules);
  // Out of the clear no time counts, so there is no moment to show.
  if (!recovery || clearSince === null) return held;
  const at = recoversAt(body, now, rules);
  const overIn = at - now + (Math.ceil(points / recovery.points) - 1) * recovery.seconds;
  return { ...held, ...timed('eases', at, now), recovery: { label: 'next points wear off', overIn } };
}

export function threat(body: HazardBody, level: Level, rules: HazardRules): string {
  const { save } = rules.numbers;
  if (level === 0) return save ? `Save ${body.save}` : '';
  if (save)
    return `Needs ${needsText(saveSum(body, level, save.kind, gearBonus(body), rules))} on ${save.dice}`;
  return `Takes ${costText(levelRow(rules, level), rules)}`;
}
