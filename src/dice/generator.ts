import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { mix } from '../base/hash.ts';
import type { Dice } from './notation.ts';

export type Generator = RandomGenerator;

/**
 * A generator that gives the same dice on every platform. Each `stream` and `position` is unrelated to the
 * others, so one character's rolls never shift another's.
 */
export function seededGenerator(seed: number, stream: number = 0, position: number = 0): Generator {
  // The library barely mixes a small seed, so every word of its state is hashed from all of the input.
  const high = Math.floor(seed / 2 ** 32);
  const word = (salt: number): number => mix(mix(mix(mix(seed ^ salt) + high) ^ stream) + position);
  return xoroshiro128plusFromState([
    word(0x243f6a88),
    word(0x13198a2e),
    word(0x299f31d0),
    word(0x452821e6) | 1,
  ]);
}

/** The face of each die, in the order that the notation lists them. */
export function rollDice(dice: Dice, generator: Generator): number[] {
  const faces = new Array<number>(dice.least);
  let rolled = 0;
  for (const { count, sides } of dice.groups) {
    for (let die = 0; die < count; die++) faces[rolled++] = uniformInt(generator, 1, sides);
  }
  return faces;
}
