import { Die } from 'dice-pool-calc';
import type { Sheet } from '../../src/rules/types.ts';

/**
 * Each game's stay in one level, written by hand for dice-pool-calc. A character is one small integer that holds only
 * what decides collapse and death, the dead are one outcome, and a round's dice are merged before they meet it.
 */

export interface PeerModel {
  start: number;
  /** How the character may be after the round with this index. */
  round(before: Die<number>, index: number): Die<number>;
  isDown(character: number): boolean;
}

/** What a round leaves: the chance of having collapsed, which includes death, and of being dead. */
export type Losses = [collapsed: number, dead: number];

type Hero = Sheet & Record<string, number> & { attributes: Record<string, number> };

const DEAD = -1;

function sumOf(count: number, sides: number): Die<number> {
  return Die.pool((sum: number, face: number) => sum + face, 0, Die.nd(count, sides));
}

/** A d20 as the worst penalty, of those listed from none up, that still passes. A 1 fails and a 20 passes. */
function savesAgainst(needed: number, penalties: readonly number[]): Die<number> {
  return Die.d(20).interpret(
    (face) => penalties.filter((penalty) => face >= Math.min(20, Math.max(2, needed + penalty))).length,
  );
}

/** HP, and the hits taken up to the one that fells. */
function under({ hp, bodilyDefense, attributes }: Hero, level: number): PeerModel {
  const [attack, escalation, count, sides, times, loss] = [
    [2, 1, 2, 8, 1, 0],
    [8, 2, 4, 8, 1, 1],
    [15, 5, 5, 12, 1, 3],
    [30, 10, 2, 4, 15, 6],
  ][level - 1] as [number, number, number, number, number, number];
  const felling = Math.ceil(Math.min(attributes.physique!, attributes.dexterity!) / loss);
  const [d20, damage] = [Die.d(20), sumOf(count, sides)];
  const suffer = (character: number, shown: number): number => {
    if (character === DEAD) return DEAD;
    const hits = character & 31;
    const left = (character >> 5) - shown * times - Number(hits === felling);
    return left <= 0 ? DEAD : (left << 5) + Math.min(felling, hits + Number(shown > 0 && loss > 0));
  };
  return {
    start: hp << 5,
    round(before, index) {
      const needed = bodilyDefense! - attack - escalation * index;
      // Once every attack hits, the damage is all there is to roll.
      const dealt =
        needed <= 1
          ? damage
          : Die.pair(
              (hit, shown) => (hit ? shown : 0),
              d20.interpret((face) => face >= needed),
              damage,
            );
      return Die.pair(suffer, before, dealt);
    },
    isDown: (character) => (character & 31) === felling,
  };
}

/** HP, sickness, the levels still to be gained, hampered saves, and the life stages lost by an adult. */
function labyrinthLord({ hp, save }: Hero, level: number): PeerModel {
  const [STAGE, HAMPERED, PENDING, SICKNESS, HP] = [1, 4, 8, 64, 512];
  const damage = sumOf(level, 6);
  // How many saves fail as they are, and eight times how many would if hampered.
  const failures = Die.d(20).interpret((face) => Number(face < save!) + 8 * Number(face < save! + 2));
  const saves = Die.pool((sum: number, one: number) => sum + one, 0, Array(level).fill(failures));
  // The least sickness at which a symptom that matters comes, and eight times which it is.
  const kinds = Die.d(10).interpret((face) => (face === 6 ? 1 : face === 7 ? 2 : 0));
  const symptoms = Die.pair((chance, kind) => (kind && chance < 6 ? chance + 8 * kind : 7), Die.d(6), kinds);
  const hurt = (character: number, shown: number): number =>
    character < (shown + 1) * HP ? DEAD : character - shown * HP;
  const sicken = (character: number, shown: number): number => {
    if (character === DEAD) return DEAD;
    const failed = character & HAMPERED ? shown >> 3 : shown & 7;
    return ((character >> 6) & 7) + failed > 5 ? DEAD : character + failed * PENDING;
  };
  const gain = (character: number, shown: number): number => {
    if (character === DEAD || ((character >> 3) & 7) === 0) return character;
    const worse = character - PENDING + SICKNESS;
    if ((shown & 7) > ((worse >> 6) & 7)) return worse;
    if (shown >> 3 === 1) return worse | HAMPERED;
    return (worse & 3) === 2 ? DEAD : worse + STAGE;
  };
  return {
    start: hp * HP,
    round(before) {
      let after = Die.pair(sicken, Die.pair(hurt, before, damage), saves);
      for (let die = 0; die < level; die++) after = Die.pair(gain, after, symptoms);
      return after;
    },
    isDown: () => false,
  };
}

/** HP and the poison's step. The sickness does nothing before dawn. */
function starfinder({ hp, fortitude }: Hero, level: number): PeerModel {
  const dc = [13, 17, 22, 30][level - 1]!;
  const saves = savesAgainst(dc - fortitude!, [0, 2, 4]);
  return {
    start: hp << 3,
    round: (before, index) =>
      Die.pair(
        (character, shown) => {
          if (character === DEAD) return DEAD;
          const poison = character & 7;
          const left = Math.max(0, (character >> 3) - (index === 0 || poison > 0 ? dc - 10 : 0));
          const step = shown > Math.min(2, poison) ? poison : poison + 1;
          return step === 5 ? DEAD : (left << 3) + step;
        },
        before,
        saves,
      ),
    isDown: (character) => character < 8 || (character & 7) === 4,
  };
}

/** The Constitution drained, from which HP and the save follow, and whether this round's save has failed. */
function pathfinder({ hp, fortitude, level: hitDice, attributes }: Hero, level: number): PeerModel {
  const score = attributes.constitution!;
  const penaltyOf = (drain: number): number => (score >> 1) - ((score - drain) >> 1);
  const hpOf = (drain: number): number => hp - hitDice! * penaltyOf(drain);
  const penalties = Array.from({ length: (score >> 1) + 1 }, (_, penalty) => penalty);
  const saves = savesAgainst([13, 17, 22, 30][level - 1]! - fortitude!, penalties);
  const [count, sides] = [
    [1, 1],
    [1, 4],
    [2, 4],
    [4, 6],
  ][level - 1]!;
  const drains = sumOf(count!, sides!);
  const save = (character: number, shown: number): number =>
    character === DEAD || shown > penaltyOf(character >> 1) ? character : character + 1;
  const drain = (character: number, shown: number): number => {
    if (character === DEAD || (character & 1) === 0) return character;
    const lost = (character >> 1) + shown;
    return lost >= score || hpOf(lost) <= lost - score ? DEAD : lost << 1;
  };
  return {
    start: 0,
    round: (before) => Die.pair(drain, Die.pair(save, before, saves), drains),
    isDown: (character) => hpOf(character >> 1) < 0,
  };
}

const MODELS = { under, 'labyrinth-lord': labyrinthLord, starfinder, pathfinder };

/** Nobody recovers in so short a stay, so whoever has collapsed is still down. Like Hotzone, it stops when all are dead. */
export function peerLosses(system: string, hero: Sheet, level: number, rounds: number): Losses[] {
  const model = MODELS[system as keyof typeof MODELS](hero as Hero, level);
  let character = Die.singleOutcome(model.start);
  return Array.from({ length: rounds }, (_, index): Losses => {
    if (character.outcomes.size > 1 || !character.outcomes.has(DEAD))
      character = model.round(character, index);
    const dead = character.outcomes.get(DEAD) ?? 0;
    let down = 0;
    character.outcomes.forEach((chance, each) => {
      if (each !== DEAD && model.isDown(each)) down += chance;
    });
    return [dead + down, dead];
  });
}
