import type { Level } from '../base/level.ts';
import { roundedUp } from '../base/time.ts';
import { fixed } from '../dice/notation.ts';
import { type LabyrinthLordBody, labyrinthLordScore } from './labyrinth-lord/body.ts';
import { LABYRINTH_LORD_ATTRIBUTES, type LabyrinthLordRules } from './labyrinth-lord/numbers.ts';
import { labyrinthLordDue, labyrinthLordRound } from './labyrinth-lord/round.ts';
import { stopBleeding } from './labyrinth-lord/symptoms.ts';
import type { Rules } from './rules.ts';
import type { Exposure, Orders, Turn } from './turn.ts';
import { isUnconscious, type UnderBody, underScore } from './under/body.ts';
import { UNDER_ATTRIBUTES, type UnderRules } from './under/numbers.ts';
import { postponeUnder, stopDrain, underDue, underRound } from './under/round.ts';

/**
 * A character as the rules see it. The functions here are what both rule sets have in common. A body always
 * comes with rules of its own system, which is what their casts rely on.
 */
export type Body = UnderBody | LabyrinthLordBody;

/** Resolves the round that has just ended, for one living character. */
export function resolveRound(body: Body, exposure: Exposure, orders: Orders, turn: Turn<Rules>): void {
  if (body.system === 'under') underRound(body, exposure, turn as Turn<UnderRules>);
  else labyrinthLordRound(body, exposure, turn as Turn<LabyrinthLordRules>, orders);
}

/** The end of the next round in which anything can happen to a living character. Waits jump straight to it. */
export function nextDue(body: Body, level: Level, orders: Orders, now: number, rules: Rules): number {
  const { roundSeconds } = rules.numbers;
  if (level > 0) return now + roundSeconds;
  const due =
    body.system === 'under'
      ? underDue(body, now)
      : labyrinthLordDue(body, now, rules as LabyrinthLordRules, orders);
  return now + Math.max(roundSeconds, roundedUp(due - now, roundSeconds));
}

export function takeDamage(hp: number, turn: Turn<Rules>): void {
  turn.harm('ordinary', fixed(hp));
  turn.survives();
}

export function takeHealing(body: Body, hp: number, magical: boolean, turn: Turn<Rules>): void {
  turn.heal(magical ? 'magical' : 'ordinary', fixed(hp));
  if (body.system === 'labyrinth-lord') stopBleeding(body, 'healing', turn as Turn<LabyrinthLordRules>);
  else if (magical) stopDrain(body, 'magic', turn as Turn<UnderRules>);
}

/** Which radiation reaches a character at all. */
export function radiationFelt(body: Body, rules: Rules): 'all' | 'fallout' | 'none' {
  if (!body.immune.includes('radiation')) return 'all';
  return rules.system === 'under' && rules.rulings.falloutImmunity === 'half' ? 'fallout' : 'none';
}

/** Dead or unconscious. */
export function isDown(body: Body): boolean {
  return body.dead || (body.system === 'under' && isUnconscious(body));
}

export function attributesOf(system: Rules['system']): readonly string[] {
  return system === 'under' ? UNDER_ATTRIBUTES : LABYRINTH_LORD_ATTRIBUTES;
}

/** Each attribute as it stands now. */
export function presentScores(body: Body, rules: Rules): Record<string, number> {
  return Object.fromEntries(
    body.system === 'under'
      ? UNDER_ATTRIBUTES.map((name) => [name, underScore(body, name)])
      : LABYRINTH_LORD_ATTRIBUTES.map((name) => [
          name,
          labyrinthLordScore(body, name, rules as LabyrinthLordRules),
        ]),
  );
}

/** Moves every timer later. They stand still for the dead. */
export function postpone(body: Body, seconds: number): void {
  if (body.system === 'under') postponeUnder(body, seconds);
  else if (body.recoveryAt !== null) body.recoveryAt += seconds;
}
