import { deepCopy } from '../base/deep-copy.ts';
import type { Level } from '../base/level.ts';
import { isDawnRound } from '../base/time.ts';
import type { Creature, State } from '../campaign/state.ts';
import { setGear, type Wearer, wornBy } from '../rules/gear.ts';
import type { Exposure } from '../rules/types.ts';
import { Budget } from './budget.ts';
import { CLEAR, unlessImmune } from './course.ts';
import type { Moment } from './forked-turn.ts';
import { SampledTurn } from './sampled-turn.ts';
import { Stay } from './stay.ts';
import { Subject } from './subject.ts';

export const TOO_MUCH = 'these rules have too many ways for a round to go to work out what a route costs';
const FEWEST_PLAYS = 20;

export interface WalkedRound {
  outfit: Wearer;
  level: Level;
  /** A level with a slow pace of its own acts in only some of the rounds that end in it. */
  acts: boolean;
}

/** A route's rounds are ordinary ones, whatever a dawn may bring on the way. */
export function ordinaryRound({ clock, rules }: State): Moment {
  const { roundSeconds } = rules.numbers;
  const next = clock + roundSeconds;
  return { now: isDawnRound(next, roundSeconds) ? next + roundSeconds : next, isDawn: false };
}

/**
 * Estimates the average damage of each round of a walk, by playing about `total` rounds. As for the exact figure, HP
 * is put back after each round, and one that kills leaves the creature as it was.
 */
export function playedDamages(
  state: State,
  creature: Creature,
  rounds: readonly WalkedRound[],
  total: number,
): number[] {
  const plays = Math.max(FEWEST_PLAYS, Math.ceil(total / rounds.length));
  const question = { rules: state.rules, creature, hasPlace: false, getsGear: false };
  const subject = new Subject(question, new Budget(TOO_MUCH), false, plays);
  const [turn, stay, moment] = [
    new SampledTurn(subject),
    new Stay(subject.game, () => CLEAR),
    ordinaryRound(state),
  ];
  const after = (before: Creature, outfit: Wearer, exposure: Exposure): Creature => {
    const body = deepCopy(before);
    body.hp = creature.hp;
    setGear(body, wornBy(outfit));
    turn.start({ body, count: 0, hasFallen: false, used: undefined }, moment);
    stay.playRound(body, unlessImmune(body, subject, exposure), turn);
    return body;
  };
  const sums = rounds.map(() => 0);
  for (let play = 0; play < plays; play++) {
    let body = creature;
    for (const [round, { outfit, level, acts }] of rounds.entries()) {
      if (!acts) continue;
      const next = after(body, outfit, { level, endsClear: level === 0 });
      // What would be lost anyway, such as by bleeding, is left out.
      if (level > 0) sums[round]! += after(body, outfit, { level: 0, endsClear: false }).hp - next.hp;
      if (!next.dead) body = next;
    }
  }
  return sums.map((sum) => Math.max(0, sum / plays));
}
