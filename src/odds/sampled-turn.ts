import { passes } from '../campaign/played-turn.ts';
import { RolledTurn } from '../campaign/rolled-turn.ts';
import type { Creature } from '../campaign/state.ts';
import type { Generator } from '../dice/generator.ts';
import { type Dice, totalOf } from '../dice/notation.ts';
import { gearBonus, gearResist } from '../rules/gear.ts';
import { type Amount, type CheckSpec, diceIn, exactCheck, poolSize } from '../rules/turn.ts';
import type { Budget } from './budget.ts';
import type { Moment } from './forked-turn.ts';
import { type GivenRolls, type Used, withOneMore } from './given-rolls.ts';
import type { Subject } from './subject.ts';

/** One play of an estimate. */
export interface Play {
  body: Creature;
  /** Its seconds in slow radiation. */
  count: number;
  /** Whether it has been unconscious at any time. */
  hasFallen: boolean;
  used: Used | undefined;
}

/** One roll and each die in it, in the budget's multiplications. */
const ROLL_WORK = 100;
const DIE_WORK = 15;

/** A turn of an estimate. It rolls from a fixed seed and keeps no log, and one serves for every play and round. */
export class SampledTurn extends RolledTurn {
  /** What the last rule has depended on. */
  hasRolled: boolean = false;
  hasReadDawn: boolean = false;
  given: GivenRolls | undefined;
  private dawns: boolean = false;
  private play!: Play;
  private readonly budget: Budget;
  private readonly generator: Generator;

  constructor({ rules, creature, budget, generator }: Subject) {
    super(rules, creature, 0);
    this.budget = budget;
    this.generator = generator!;
  }

  start(play: Play, { now, isDawn }: Moment): void {
    this.play = play;
    this.creature = play.body;
    this.clock = now;
    this.dawns = isDawn;
    this.hasRolled = this.hasReadClock = this.hasReadDawn = false;
  }

  get isDawn(): boolean {
    this.hasReadDawn = true;
    return this.dawns;
  }

  roll(purpose: string, amount: Amount): number {
    const dice = diceIn(amount);
    if (dice.least === 0) return totalOf(dice, 0);
    return totalOf(dice, (this.givenFor(purpose, dice, false) as number | undefined) ?? this.sumOf(dice));
  }

  check(purpose: string, spec: CheckSpec, times: number = 1): number {
    const check = exactCheck(spec);
    let passed = 0;
    for (let left = poolSize(times); left > 0; left--) {
      const shown = this.givenFor(purpose, check.dice, true) ?? this.sumOf(check.dice);
      if (passes({ shown }, check)) passed++;
    }
    return passed;
  }

  gearBonus(): number {
    return gearBonus(this.creature);
  }

  resisted(amount: number): number {
    return Math.max(0, amount - gearResist(this.creature));
  }

  tell(): void {}

  private givenFor(purpose: string, dice: Dice, isCheck: boolean): ReturnType<GivenRolls['take']> {
    this.hasRolled = true;
    const { given, play } = this;
    const index = play.used?.[purpose] ?? 0;
    if (!given?.has(purpose, index)) return undefined;
    play.used = withOneMore(play.used, purpose);
    return given.take(purpose, index, dice, isCheck);
  }

  private sumOf({ groups, least }: Dice): number {
    this.budget.spend(ROLL_WORK + DIE_WORK * least);
    let sum = least;
    for (const { count, sides } of groups) {
      // Scaling 32 bits is uneven by under one part in a million, far below any margin, and takes half the time.
      for (let die = 0; die < count; die++)
        sum += Math.floor(((this.generator.next() >>> 0) * sides) / 2 ** 32);
    }
    return sum;
  }
}
