import { Refusal } from '../base/refusal.ts';
import type { Roll } from '../campaign/event.ts';
import { passes } from '../campaign/played-turn.ts';
import type { Creature } from '../campaign/state.ts';
import { FAINTEST } from '../dice/distribution.ts';
import { type Dice, fixed, oneDie, totalOf } from '../dice/notation.ts';
import { harmTaken, isFatal, type TurnWithOwnHp } from '../rules/character.ts';
import { gearBonus, gearResist } from '../rules/gear.ts';
import { ruleSetFault } from '../rules/named-faults.ts';
import {
  type Amount,
  acceptedFaces,
  type Check,
  type CheckSpec,
  diceIn,
  exactCheck,
  type HarmOptions,
  poolSize,
  type Turn,
} from '../rules/turn.ts';
import type { Rules } from '../rules/types.ts';
import { needHp, type Snapshot } from './bodies.ts';
import { type GivenRolls, type Used, withOneMore } from './given-rolls.ts';
import type { HpChange } from './hp-change.ts';
import type { Subject } from './subject.ts';

/** Anything that play does to one character. */
export type Rule = (body: Creature, turn: Turn) => unknown;

export interface Moment {
  now: number;
  isDawn: boolean;
}

/** What a turn needs from the chain that runs it. */
export interface TurnHost {
  readonly subject: Subject;
  readonly given: GivenRolls | undefined;
  readonly noChange: HpChange;
  /** Every way that taking `step` so many times can leave a body, with equal ones merged. */
  repeated?(body: Creature, used: Used | undefined, step: Rule, times: number, moment: Moment): Repeated;
}

interface Repeated {
  outcomes: readonly {
    weight: number;
    change: HpChange;
    hp: number;
    next: { snapshot: Snapshot; used: Used | undefined } | undefined;
  }[];
  from: number;
  isDawn: boolean | undefined;
}

/** A rule that rolls more often than this in one run is taken to have no last roll, as with exploding dice. */
const MOST_ROLLS = 5000;
/** The chain charges for a run with this many rolls. Each further one costs so many of the budget's multiplications. */
const USUAL_ROLLS = 20;
const ROLL_WORK = 40;

export function checkWholeHp(body: Creature, isHpApart: boolean): void {
  if (!Number.isInteger(body.maxHp) || !(isHpApart || Number.isInteger(body.hp)))
    throw ruleSetFault(body.system, `left ${body.name} with HP that is not a whole number`);
}

/**
 * A turn that follows every answer. A rule is run again and again, and each run takes another way through the forks
 * that its rolls make, until none is left.
 */
export class ForkedTurn implements TurnWithOwnHp {
  readonly rules: Rules;
  readonly isHpApart: boolean;
  isHarmUnchecked: boolean = false;
  /** The chance of the present run's answers, and what has come of them. */
  weight: number = 1;
  change: HpChange;
  used: Used | undefined;
  /** Whether any run has looked at the time. */
  hasReadClock: boolean = false;
  hasReadDawn: boolean = false;
  private readonly host: TurnHost;
  private readonly subject: Subject;
  private readonly ignoredRolls: readonly string[] | undefined;
  private moment!: Moment;
  private usedBefore: Used | undefined;
  /** For each fork of the present run, how many of its ways are yet to be taken. */
  private readonly forks: number[] = [];
  private forkCount = 0;
  private depth = 0;
  private rolls = 0;
  private body!: Creature;

  constructor(host: TurnHost) {
    const { subject } = host;
    this.host = host;
    this.subject = subject;
    this.rules = subject.rules;
    this.isHpApart = subject.isHpApart;
    this.ignoredRolls = subject.hooks.ignoredRolls;
    this.change = host.noChange;
  }

  /** Starts on the runs of one rule from one state. */
  begin(moment: Moment, used: Used | undefined): void {
    this.moment = moment;
    this.usedBefore = used;
    this.hasReadClock = this.hasReadDawn = false;
    this.forkCount = 0;
  }

  get now(): number {
    this.hasReadClock = true;
    return this.moment.now;
  }

  get isDawn(): boolean {
    this.hasReadDawn = true;
    return this.moment.isDawn;
  }

  /** Runs a rule once. */
  play(rule: Rule, body: Creature): void {
    this.body = body;
    this.depth = 0;
    this.rolls = 0;
    this.weight = 1;
    this.change = this.host.noChange;
    this.used = this.usedBefore;
    this.isHarmUnchecked = false;
    rule(body, this);
    if (body.dead) this.kill();
    else checkWholeHp(body, this.isHpApart);
    if (this.rolls > USUAL_ROLLS) this.subject.budget.spend(ROLL_WORK * (this.rolls - USUAL_ROLLS));
  }

  /** Moves on to the next way through the forks, if any is left. */
  rewind(): boolean {
    const { forks } = this;
    while (this.forkCount > 0 && forks[this.forkCount - 1] === 0) this.forkCount--;
    if (this.forkCount === 0) return false;
    forks[this.forkCount - 1]!--;
    return true;
  }

  roll(purpose: string, amount: Amount): number {
    const dice = this.asGiven(purpose, diceIn(amount));
    return this.isIgnored(purpose) ? 0 : this.amountOf(dice, false);
  }

  check(purpose: string, check: CheckSpec, times: number = 1): number {
    this.countRoll();
    const { dice, least, most } = exactCheck(check);
    const open = poolSize(times);
    if (this.hasGiven(purpose)) return this.checkWithGiven(purpose, { dice, least, most }, open);
    return this.passesAmong(purpose, dice, least, most, open);
  }

  private checkWithGiven(purpose: string, target: Check & { dice: Dice }, times: number): number {
    let passed = 0;
    let open = times;
    for (let nth = 0; nth < times && this.hasGiven(purpose); nth++) {
      const shown = this.given(purpose, target.dice, true);
      if (shown === undefined) continue;
      open--;
      if (passes({ shown }, target)) passed++;
    }
    return passed + this.passesAmong(purpose, target.dice, target.least, target.most, open);
  }

  /** How many pass, of so many checks that are left to chance. */
  private passesAmong(purpose: string, dice: Dice, least: number, most: number, times: number): number {
    if (times === 0 || least > most) return 0;
    if ((least === dice.least && most === dice.most) || this.isIgnored(purpose)) return times;
    const passed = this.fork(times + 1);
    if (times === 1 && dice.least === 1) {
      const faces = most - least + 1;
      this.weigh((passed === 1 ? faces : dice.most - faces) / dice.most);
    } else this.weigh(this.subject.rollChances.chanceOfPasses({ dice, least, most }, passed, times));
    return passed;
  }

  pick(purpose: string, sides: number, accepts: (face: number) => boolean): number {
    this.countRoll();
    while (this.hasGiven(purpose)) {
      const shown = this.given(purpose, oneDie(sides), false) as number | undefined;
      const face = shown ?? this.oneOf(sides) + 1;
      if (accepts(face)) return face;
    }
    if (this.isIgnored(purpose)) return 1;
    const faces = acceptedFaces(sides, accepts);
    return faces[this.oneOf(faces.length)]!;
  }

  harm(_: string, amount: Amount, options?: HarmOptions): void {
    const dice = this.asGiven(options?.purpose ?? 'damage', diceIn(amount));
    const resist = options?.resisted ? gearResist(this.body) : 0;
    if (this.isHpApart) {
      this.change = this.change.and(options?.halved ? 'halved-harm' : 'harm', dice, 0, resist);
      this.isHarmUnchecked = true;
    } else {
      const amount = Math.max(0, this.amountOf(dice, options?.halved ?? false) - resist);
      this.body.hp -= harmTaken(this.body, amount, this.subject.game);
    }
  }

  gearBonus(): number {
    return gearBonus(this.body);
  }

  resisted(amount: number): number {
    return Math.max(0, amount - gearResist(this.body));
  }

  /** With HP apart, the rule goes on for those who live, and the dead are counted when the change is applied. */
  survives(): boolean {
    const { body, rules, subject } = this;
    if (this.isHpApart) this.change = this.change.and('survive');
    this.isHarmUnchecked = false;
    if (this.isHpApart ? subject.game.isDead?.(body, rules) : isFatal(body, rules, subject.game)) this.kill();
    return !body.dead;
  }

  heal(cause: string, amount: Amount, purpose: string = 'rest'): void {
    const { body } = this;
    const dice = diceIn(amount);
    if (!this.isHpApart) {
      const missing = Math.max(0, body.maxHp - body.hp);
      if (cause === 'rest' && missing === 0) return;
      body.hp += Math.min(missing, this.amountOf(this.asGiven(purpose, dice), false));
      return;
    }
    if (cause === 'rest' && dice.least > 0 && this.hasGiven(purpose)) {
      // The unhurt roll nothing, so they keep the given roll for a later dawn.
      const isHurt = this.fork(2) === 1;
      this.change = this.change.and(isHurt ? 'if-hurt' : 'if-unhurt', undefined, body.maxHp);
      if (!isHurt) return;
    }
    this.change = this.change.and('heal', this.asGiven(purpose, dice), body.maxHp);
  }

  setMaxHp(maxHp: number): void {
    const { body } = this;
    body.maxHp = maxHp;
    if (this.isHpApart) {
      this.change = this.change.and('cut', undefined, maxHp);
      this.isHarmUnchecked = true;
    } else body.hp = Math.min(maxHp, body.hp);
  }

  kill(): void {
    if (this.isHpApart) this.change = this.change.and('die');
    this.body.dead = true;
  }

  repeat<Body>(times: number, body: Body, step: (body: Body, turn: Turn) => boolean): boolean {
    if (times <= 0) return true;
    if (!this.subject.hooks.mergesRepeats || !this.host.repeated) {
      for (let taken = 0; taken < times; taken++) if (!step(body, this)) return false;
      return true;
    }
    const { outcomes, from, isDawn } = this.host.repeated(
      this.body,
      this.used,
      step as Rule,
      times,
      this.moment,
    );
    this.hasReadClock ||= from > -Infinity;
    this.hasReadDawn ||= isDawn !== undefined;
    const { weight, change, hp, next } = outcomes[this.fork(outcomes.length)]!;
    this.weigh(weight);
    this.change = this.change.andAll(change);
    this.isHarmUnchecked ||= change.hasUncheckedHarm;
    if (!this.isHpApart) this.body.hp = hp;
    this.body.dead = !next;
    if (!next) return false;
    this.subject.bodies.copyInto(this.body, next.snapshot);
    this.used = next.used;
    return true;
  }

  tell(): void {}

  /** Which of so many ways this run takes. */
  private fork(ways: number): number {
    if (this.depth === this.forkCount) this.forks[this.forkCount++] = ways - 1;
    return this.forks[this.depth++]!;
  }

  private oneOf(ways: number): number {
    this.weigh(1 / ways);
    return this.fork(ways);
  }

  private amountOf(dice: Dice, halved: boolean): number {
    if (dice.least === 0) return halved ? Math.floor(totalOf(dice, 0) / 2) : totalOf(dice, 0);
    const { values, chances } = this.subject.rollChances.amount(dice, halved);
    const way = this.fork(values.length);
    this.weigh(chances[way]!);
    return values[way]!;
  }

  private weigh(chance: number): void {
    this.weight *= chance;
    if (this.weight < FAINTEST) this.weight = FAINTEST;
  }

  private countRoll(): void {
    if (++this.rolls <= MOST_ROLLS) return;
    // With HP apart, a rule that goes on until death never ends.
    if (this.isHpApart && !this.subject.hooks.leavesHpToTurn) needHp();
    throw new Refusal(
      'too-large',
      'a rule can go on rolling without end, so its odds cannot be worked out exactly',
    );
  }

  private isIgnored(purpose: string): boolean {
    return this.ignoredRolls?.includes(purpose) ?? false;
  }

  private hasGiven(purpose: string): boolean {
    return this.host.given?.has(purpose, this.used?.[purpose] ?? 0) ?? false;
  }

  private given(purpose: string, dice: Dice, isCheck: boolean): Roll['shown'] | undefined {
    if (!this.hasGiven(purpose)) return undefined;
    const index = this.used?.[purpose] ?? 0;
    this.used = withOneMore(this.used, purpose);
    return this.host.given!.take(purpose, index, dice, isCheck);
  }

  /** The dice, or the fixed amount that a step gives for them. */
  private asGiven(purpose: string, dice: Dice): Dice {
    this.countRoll();
    const shown = dice.least > 0 ? this.given(purpose, dice, false) : undefined;
    return shown === undefined ? dice : fixed(totalOf(dice, shown as number));
  }
}
