import type { Creature } from './state.ts';

/** The share of its HP that a creature has left, from 0 to 1. */
export function healthOf({ hp, maxHp }: Pick<Creature, 'hp' | 'maxHp'>): number {
  return Math.min(1, Math.max(0, hp) / Math.max(1, maxHp));
}
