import { DAY } from '../base/time.ts';
import type { Roll } from '../campaign/event.ts';
import { passes } from '../campaign/played-turn.ts';
import type { Creature } from '../campaign/state.ts';
import { certainly, type Distribution, FAINTEST, sumOf } from '../dice/distribution.ts';
import { type Dice, fixed, oneDie, totalOf } from '../dice/notation.ts';
import type { Rules } from '../rules/rules.ts';
import {
  type Amount,
  type CheckSpec,
  diceIn,
  exactCheck,
  type HarmOptions,
  type Purpose,
  type Turn,
} from '../rules/turn.ts';
import type { Chain, Rule } from './chain.ts';
import type { Used } from './given-rolls.ts';
import type { HpChange } from './hp-change.ts';
import { copyInto } from './state-key.ts';

/** How many of so many checks pass, for each number of checks up to `times`. */
function extendPasses(known: Distribution[], chance: number, times: number): void {
  const once = { least: 0, chances: Float64Array.of(1 - chance, chance) };
  while (known.length <= times) known.push(sumOf(known.at(-1)!, once));
}

/**
 * A turn that follows every answer. A rule is run once for each way that its dice can fall, and what it does to HP
 * is noted and not done, so one run serves a whole distribution of HP.
 */
export class ForkedTurn implements Turn<Rules> {
  readonly rules: Rules;
  readonly now: number;
  /** The chance of the present run's answers, and what has come of them. */
  weight: number = 1;
  change: HpChange;
  used: Used | undefined;
  isKilled: boolean = false;
  private readonly chain: Chain;
  private readonly usedBefore: Used | undefined;
  /** For each fork of the present run, how many of its ways are yet to be taken. */
  private readonly forks: number[] = [];
  private depth = 0;

  constructor(chain: Chain, now: number, used: Used | undefined) {
    this.chain = chain;
    this.rules = chain.rules;
    this.now = now;
    this.change = chain.noChange;
    this.used = used;
    this.usedBefore = used;
  }

  get isDawn(): boolean {
    return this.now % DAY < this.rules.numbers.roundSeconds;
  }

  /** Readies the turn for the next run, if any way is left. */
  rewind(): boolean {
    const { forks } = this;
    while (forks.length > 0 && forks[forks.length - 1] === 0) forks.pop();
    if (forks.length === 0) return false;
    forks[forks.length - 1]!--;
    this.depth = 0;
    this.weight = 1;
    this.change = this.chain.noChange;
    this.used = this.usedBefore;
    this.isKilled = false;
    return true;
  }

  /** The only amounts that rules ask for are durations and teeth, which decide nobody's fate. Any will do. */
  roll(purpose: Purpose, amount: Amount): number {
    const dice = diceIn(amount);
    if (dice.least > 0) this.given(purpose, dice, false);
    return 0;
  }

  check(purpose: Purpose, spec: CheckSpec, times: number = 1): number {
    const check = exactCheck(spec);
    let passed = 0;
    let open = times;
    for (let nth = 0; nth < times && this.hasGiven(purpose); nth++) {
      const shown = this.given(purpose, check.dice, true);
      if (shown === undefined) continue;
      open--;
      if (passes({ shown }, check)) passed++;
    }
    const chance = (check.most - check.least + 1) / check.dice.most;
    if (open === 0 || chance <= 0) return passed;
    if (chance === 1 || purpose === 'fatigue') return passed + open;
    const more = this.fork(open + 1);
    if (open === 1) this.weigh(more === 1 ? chance : 1 - chance);
    else {
      const known = this.chain.passes.get(chance) ?? [certainly(0)];
      this.chain.passes.set(chance, known);
      extendPasses(known, chance, open);
      this.weigh(known[open]!.chances[more]!);
    }
    return passed + more;
  }

  pick(purpose: Purpose, sides: number, accepts: (face: number) => boolean): number {
    while (this.hasGiven(purpose)) {
      const shown = this.given(purpose, oneDie(sides), false) as number | undefined;
      const face = shown ?? this.oneOf(sides) + 1;
      if (accepts(face)) return face;
    }
    if (purpose === 'spellSlot') return 1;
    const faces: number[] = [];
    for (let face = 1; face <= sides; face++) if (accepts(face)) faces.push(face);
    return faces[this.oneOf(faces.length)]!;
  }

  harm(_: string, dice: Amount, { purpose = 'damage', halved }: HarmOptions = {}): void {
    this.change = this.change.and(halved ? 'halved-harm' : 'harm', this.asGiven(purpose, diceIn(dice)));
  }

  /** The rule goes on for those who live. The dead are counted when the change is applied. */
  survives(): boolean {
    this.change = this.change.and('survive');
    return true;
  }

  heal(_: string, amount: Amount): void {
    const dice = diceIn(amount);
    if (dice.least > 0 && this.hasGiven('rest')) {
      // The unhurt roll nothing, so they keep the given roll for a later dawn.
      const isHurt = this.fork(2) === 1;
      this.change = this.change.and(isHurt ? 'if-hurt' : 'if-unhurt');
      if (!isHurt) return;
    }
    this.change = this.change.and('heal', this.asGiven('rest', dice));
  }

  kill(): void {
    this.change = this.change.and('die');
    this.isKilled = true;
  }

  repeat<Body>(times: number, body: Body, step: (body: Body, turn: Turn<Rules>) => boolean): boolean {
    if (times === 0) return true;
    const { chain } = this;
    const from = chain.nodeLike(body as Creature, false, this.used);
    const outcomes = chain.outcomes(from, chain.repeated(step as Rule, times), this.now);
    const { weight, change, next } = outcomes[this.fork(outcomes.length)]!;
    this.weigh(weight);
    this.change = this.change.andAll(change);
    if (!next) {
      this.isKilled = true;
      return false;
    }
    copyInto(body as Creature, next.body);
    this.used = next.used;
    return true;
  }

  tell(): void {}

  /** Which of so many ways this run takes. */
  private fork(ways: number): number {
    if (this.depth === this.forks.length) this.forks.push(ways - 1);
    return this.forks[this.depth++]!;
  }

  private oneOf(ways: number): number {
    this.weigh(1 / ways);
    return this.fork(ways);
  }

  private weigh(chance: number): void {
    this.weight = Math.max(FAINTEST, this.weight * chance);
  }

  private hasGiven(purpose: Purpose): boolean {
    return this.chain.given?.has(purpose, this.used?.[purpose] ?? 0) ?? false;
  }

  private given(purpose: Purpose, dice: Dice, isCheck: boolean): Roll['shown'] | undefined {
    if (!this.hasGiven(purpose)) return undefined;
    const index = this.used?.[purpose] ?? 0;
    this.used = { ...this.used, [purpose]: index + 1 };
    return this.chain.given!.take(purpose, index, dice, isCheck);
  }

  private asGiven(purpose: Purpose, dice: Dice): Dice {
    const shown = dice.least > 0 ? this.given(purpose, dice, false) : undefined;
    return shown === undefined ? dice : fixed(totalOf(dice, shown as number));
  }
}
