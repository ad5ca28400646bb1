import type { Creature } from '../campaign/state.ts';
import type { Keys } from './keys.ts';

/** One state of a character. Only the `Bodies` that made it can read it. */
export type Snapshot = object;

/** How one question copies its creature, and tells its states apart. */
export interface Bodies<Kept extends Snapshot = Snapshot> {
  /** The creature as it is now. */
  readonly first: Kept;
  /** A copy for rules to change. Hand it to `giveBack` or `keep` afterwards. */
  borrow(snapshot: Kept): Creature;
  giveBack(copy: Creature): void;
  keep(copy: Creature): Kept;
  /** A snapshot of a copy that a rule is still at work on. It holds until the rule goes on. */
  glance(copy: Creature): Kept;
  copyInto(copy: Creature, snapshot: Kept): void;
  /** A snapshot as a body, for the rule set's functions to read until the next call. */
  view(snapshot: Kept): Creature;
  /** Adds numbers that only equal states share, HP aside. */
  addKey(copy: Creature, keys: Keys): void;
}

/** Where HP is: in each state; apart, as the rule set has promised to leave it; or apart until a rule touches it. */
export type HpPlace = 'state' | 'apart' | 'guarded';

/** Thrown when a rule reads or writes HP that is being kept apart. */
const HP_IS_NEEDED: unique symbol = Symbol('HP is needed');

/** It is noted as well as thrown, because a rule may catch what is thrown. */
export const hpGuard = { wasTouched: false };

/** Abandons the question in hand, for `study` to ask it again with HP in the state. */
export function needHp(): never {
  hpGuard.wasTouched = true;
  throw HP_IS_NEEDED;
}

const GUARDED_HP = { get: needHp, set: needHp, enumerable: true };

/** A new copy of a creature, which shares its nested values. */
export function spareOf(creature: Creature, hp: HpPlace): Creature {
  if (hp !== 'guarded') return { ...creature };
  // Made in any other way, it is kept in the form that V8 reads slowest.
  const others = Object.fromEntries(Object.entries(creature).filter(([name]) => name !== 'hp'));
  return Object.defineProperty(others, 'hp', GUARDED_HP) as unknown as Creature;
}
