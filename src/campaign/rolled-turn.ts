import { oneDie } from '../dice/notation.ts';
import { harmTaken, isFatal, isHpFatal } from '../rules/character.ts';
import {
  type Amount,
  acceptedFaces,
  type CheckSpec,
  type HarmOptions,
  type Purpose,
  type Turn,
} from '../rules/turn.ts';
import type { CommonHappening, Happening, Rules } from '../rules/types.ts';
import type { Creature } from './state.ts';

/** What a turn does to a creature when each roll has one result, at the table and in the plays of an estimate. */
export abstract class RolledTurn implements Turn {
  readonly rules: Rules;
  /** Whether the rule has looked at the time. */
  hasReadClock: boolean = false;
  protected creature: Creature;
  protected clock: number;

  constructor(rules: Rules, creature: Creature, clock: number) {
    this.rules = rules;
    this.creature = creature;
    this.clock = clock;
  }

  abstract get isDawn(): boolean;
  abstract roll(purpose: Purpose, amount: Amount): number;
  abstract check(purpose: Purpose, spec: CheckSpec, times?: number): number;
  abstract gearBonus(): number;
  abstract resisted(amount: number): number;
  abstract tell(happening: Happening | CommonHappening): void;

  get now(): number {
    this.hasReadClock = true;
    return this.clock;
  }

  pick(purpose: Purpose, sides: number, accepts: (face: number) => boolean): number {
    const faces = acceptedFaces(sides, accepts);
    for (;;) {
      const face = this.roll(purpose, oneDie(sides));
      if (faces.includes(face)) return face;
    }
  }

  harm(cause: string, dice: Amount, { purpose = 'damage', halved, resisted }: HarmOptions = {}): void {
    const full = this.roll(purpose, dice);
    const suffered = halved ? Math.floor(full / 2) : full;
    const amount = harmTaken(this.creature, resisted ? this.resisted(suffered) : suffered);
    this.creature.hp -= amount;
    this.tell({ type: 'harm', cause, amount, hp: this.creature.hp, ...(halved && { halved }) });
  }

  survives(): boolean {
    const { creature, rules } = this;
    if (isFatal(creature, rules)) this.kill(isHpFatal(creature.hp, rules) ? 'hp' : 'rules');
    return !creature.dead;
  }

  heal(cause: string, dice: Amount, purpose: Purpose = 'rest'): void {
    const missing = Math.max(0, this.creature.maxHp - this.creature.hp);
    if (missing === 0 && cause === 'rest') return;
    const amount = Math.min(missing, this.roll(purpose, dice));
    this.creature.hp += amount;
    this.tell({ type: 'healing', cause, amount, hp: this.creature.hp });
  }

  setMaxHp(maxHp: number): void {
    Object.assign(this.creature, { maxHp, hp: Math.min(maxHp, this.creature.hp) });
  }

  kill(cause: string): void {
    if (this.creature.dead) return;
    Object.assign(this.creature, { dead: true, diedAt: this.clock, steppedUp: 0 });
    this.tell({ type: 'death', cause, ...(cause === 'hp' && { deathAt: this.rules.rulings.deathAt }) });
  }

  repeat<Body>(times: number, body: Body, step: (body: Body, turn: Turn) => boolean): boolean {
    for (let taken = 0; taken < times; taken++) if (!step(body, this)) return false;
    return true;
  }
}
