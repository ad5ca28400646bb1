import { hashText, mix } from '../base/hash.ts';
import { rollDice, seededGenerator } from '../dice/generator.ts';
import type { Dice } from '../dice/notation.ts';
import type { Check, Purpose } from '../rules/turn.ts';
import type { Die, Roll } from './event.ts';
import type { Creature } from './state.ts';

/** What the dice showed; for a check, just how it came out; or `auto` to leave this one to the generator. */
export type Answer = Roll['shown'] | 'auto';

/** Answers by character id and purpose, in the order that the rules ask. */
export type Answers = Record<string, Partial<Record<Purpose, Answer[]>>>;

/** Real dice that the rules are waiting for: `count` of them, of which this is the first. */
export interface Ask extends Die {
  name: string;
  /** How many rolls its character has made for this purpose so far, in the whole action. */
  index: number;
  count: number;
  /** Present when the roll only passes or fails. */
  check?: Check;
}

/** In `realDice`, it stands for every purpose of a rule set that has not declared its rolls. */
export const EVERY_ROLL = 'every roll';

export function rollsByHand({ realDice }: Creature, purpose: Purpose): boolean {
  return realDice.includes(purpose) || realDice.includes(EVERY_ROLL);
}

export interface DiceRequest {
  creature: Creature;
  purpose: Purpose;
  dice: Dice;
  check: Check | undefined;
  count: number;
  at: number;
  /** Tells apart the turns that one character has at one moment. */
  occasion: number;
  /** How many rolls this turn has already made for this purpose. */
  earlier: number;
}

/** Gives the roll for a die that has one already, or `auto` for one that no player is to be asked for. */
export type KnownDice = (die: Die, request: DiceRequest) => Roll | 'auto' | undefined;

/** Why the dice cannot have shown `answer`, if they cannot. */
export function faultIn(answer: Answer, dice: Dice, isCheck: boolean): string | undefined {
  if (answer === 'auto') return undefined;
  if (typeof answer === 'string') return isCheck ? undefined : `${dice.text} needs a number`;
  if (Number.isInteger(answer) && answer >= dice.least && answer <= dice.most) return undefined;
  const adjusted = dice.multiplier !== 1 || dice.bonus !== 0 ? ', before any bonus or multiplier' : '';
  return `${dice.text} cannot show ${answer}: it shows ${dice.least} to ${dice.most}${adjusted}`;
}

/** Where one command's dice come from: those already known first, and then a player or the generator. */
export class DiceSource {
  readonly asks: Ask[] = [];
  private readonly seed: number;
  private readonly known: KnownDice | undefined;
  private readonly salt: number;
  /** By character and purpose: how many rolls there have been in all, and how many at the latest moment. */
  private readonly counts = new Map<string, { all: number; at: number; atThatMoment: number }>();

  /** Each `salt` makes the generator give other dice, for a moment that a correction has made come twice. */
  constructor(seed: number, known?: KnownDice, salt: number = 0) {
    this.seed = seed;
    this.known = known;
    this.salt = salt;
  }

  /** Gives the rolls, or adds to `asks` and gives nothing. */
  draw(request: DiceRequest): Roll[] | undefined {
    const { creature, purpose, dice, check, count, at } = request;
    const counted = this.counts.get(creature.id + purpose);
    const [all, first] = [counted?.all ?? 0, counted?.at === at ? counted.atThatMoment : 0];
    const rolls: Roll[] = [];
    for (let nth = 0; nth < count; nth++) {
      const die = { who: creature.id, purpose, at, nth: first + nth, dice: dice.text };
      const known = this.known?.(die, request);
      if (known === undefined && rollsByHand(creature, purpose)) {
        const rest = { name: creature.name, index: all + nth, count: count - nth };
        this.asks.push({ ...die, ...rest, ...(check && { check }) });
        return undefined;
      }
      rolls.push(typeof known === 'object' ? known : this.generate(request, nth));
    }
    this.counts.set(creature.id + purpose, { all: all + count, at, atThatMoment: first + count });
    return rolls;
  }

  /** A die depends only on who rolls, why and when. So typing or changing one never disturbs another. */
  private generate({ creature, purpose, dice, at, occasion, earlier }: DiceRequest, nth: number): Roll {
    const moment = mix(mix(mix(at) + Math.floor(at / 2 ** 32)) + occasion + mix(this.salt));
    const generator = seededGenerator(this.seed, hashText(creature.id + purpose) ^ moment, earlier + nth);
    const faces = rollDice(dice, generator);
    const shown = faces.reduce((sum, face) => sum + face, 0);
    return { purpose, dice: dice.text, shown, ...(faces.length > 1 && { faces }) };
  }
}
