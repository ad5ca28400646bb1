import { isDawnRound } from '../base/time.ts';
import { type Dice, totalOf } from '../dice/notation.ts';
import { isHpDown } from '../rules/character.ts';
import { type GearUse, gearBonus, gearResist, wornBy } from '../rules/gear.ts';
import { isShipped } from '../rules/registry.ts';
import {
  type Amount,
  type Check,
  type CheckSpec,
  diceIn,
  exactCheck,
  type Purpose,
  poolSize,
} from '../rules/turn.ts';
import type { CommonHappening, Happening } from '../rules/types.ts';
import type { DiceSource } from './dice-source.ts';
import type { Roll } from './event.ts';
import { RolledTurn } from './rolled-turn.ts';
import type { Creature, State } from './state.ts';

/** Thrown to leave a rule that needs a die which a player has yet to roll. */
export const WAITING_FOR_DICE: unique symbol = Symbol('waiting for dice');

const LOG_KEYS = ['at', 'who', 'name', 'rolls', 'system', 'scene', 'house', 'terms', 'knownTo', 'outwardly'];

export function passes({ shown }: Pick<Roll, 'shown'>, { least, most }: Check): boolean {
  return typeof shown === 'number' ? shown >= least && shown <= most : shown === 'pass';
}

/** What a turn needs of the command that it is part of. */
interface TurnContext {
  readonly state: State;
  readonly dice: DiceSource;
  tell(happening: Happening, creature: Creature, rolls: Roll[]): void;
}

/** A turn as it is played: with dice, and into the log. */
export class PlayedTurn extends RolledTurn {
  /** How many rolls this turn has made, by purpose. */
  readonly rolled = new Map<Purpose, number>();
  private readonly context: TurnContext;
  private readonly occasion: number;
  private untold: Roll[] = [];
  /** What gear has done since the last happening. */
  private gearUsed: GearUse[] = [];

  constructor(context: TurnContext, creature: Creature, occasion: number) {
    super(context.state.rules, creature, context.state.clock);
    this.context = context;
    this.occasion = occasion;
  }

  get isDawn(): boolean {
    return this.occasion === 0 && isDawnRound(this.clock, this.rules.numbers.roundSeconds);
  }

  roll(purpose: Purpose, amount: Amount): number {
    const dice = diceIn(amount);
    return totalOf(dice, dice.least === 0 ? 0 : (this.draw(purpose, dice, 1)[0]!.shown as number));
  }

  check(purpose: Purpose, spec: CheckSpec, times: number = 1): number {
    const { dice, ...check } = exactCheck(spec);
    return this.draw(purpose, dice, poolSize(times), check).filter((roll) => passes(roll, check)).length;
  }

  gearBonus(): number {
    this.gearUsed = this.gearUsed.filter((use) => !('bonus' in use));
    for (const { name, bonus } of wornBy(this.creature)) if (bonus) this.gearUsed.push({ item: name, bonus });
    return gearBonus(this.creature);
  }

  resisted(amount: number): number {
    const resist = gearResist(this.creature);
    if (resist === 0 || amount <= 0) return Math.max(0, amount);
    const { name } = wornBy(this.creature).find((item) => item.resist === resist)!;
    this.gearUsed.push({ item: name, resist, from: amount });
    return Math.max(0, amount - resist);
  }

  tell(happening: Happening | CommonHappening): void {
    // A game's own reason for being down may have passed while HP still keeps the creature down.
    if (happening.type === 'wake' && isHpDown(this.creature.hp, this.rules)) return;
    const taken = isShipped(this.rules.system) ? undefined : LOG_KEYS.find((key) => key in happening);
    if (taken) throw new RangeError(`the log uses the key "${taken}" itself, so "${happening.type}" cannot`);
    const gear = this.gearUsed.splice(0);
    const told = gear.length > 0 ? { ...happening, gear } : happening;
    this.context.tell(told, this.creature, this.untold);
    this.untold = [];
  }

  /** Logs any dice that the rule did not report, so that they can still be seen, changed and kept. */
  finish(): void {
    if (this.untold.length > 0) this.tell({ type: 'rolled' });
  }

  private draw(purpose: Purpose, dice: Dice, count: number, check?: Check): Roll[] {
    const earlier = this.rolled.get(purpose) ?? 0;
    const { creature, occasion, clock: at } = this;
    const rolls = this.context.dice.draw({ creature, purpose, dice, check, count, at, occasion, earlier });
    if (!rolls) throw WAITING_FOR_DICE;
    this.rolled.set(purpose, earlier + count);
    this.untold.push(...rolls);
    return rolls;
  }
}
