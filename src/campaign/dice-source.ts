import { hashText, mix } from '../base/hash.ts';
import { Refusal } from '../base/refusal.ts';
import { plural } from '../base/words.ts';
import { rollDice, seededGenerator } from '../dice/generator.ts';
import type { Dice } from '../dice/notation.ts';
import type { Check, Purpose } from '../rules/turn.ts';
import type { GameEvent, Roll } from './event.ts';
import type { Creature } from './state.ts';

/** What the dice showed; for a check, just how it came out; or `auto` to leave this one to the generator. */
export type Answer = Roll['shown'] | 'auto';

/** Answers by character id and purpose, in the order that the rules ask. `null` holds a place. */
export type Answers = Record<string, Partial<Record<Purpose, (Answer | null)[]>>>;

/** Real dice that the rules are waiting for: `count` rolls of `dice`, answered from `index` on. */
export interface Ask {
  who: string;
  name: string;
  at: number;
  purpose: Purpose;
  dice: string;
  index: number;
  count: number;
  /** Present when the roll only passes or fails. */
  check?: Check;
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

/** Why the dice cannot have shown `answer`, if they cannot. */
export function faultIn(answer: Answer, dice: Dice, isCheck: boolean): string | undefined {
  if (answer === 'auto') return undefined;
  if (typeof answer === 'string') return isCheck ? undefined : `${dice.text} needs a number`;
  if (Number.isInteger(answer) && answer >= dice.least && answer <= dice.most) return undefined;
  const adjusted = dice.multiplier !== 1 || dice.bonus !== 0 ? ', before any bonus or multiplier' : '';
  return `${dice.text} cannot show ${answer}: it shows ${dice.least} to ${dice.most}${adjusted}`;
}

/** Where dice come from: first answers, then dice kept from an earlier telling, then a player or the generator. */
export class DiceSource {
  readonly asks: Ask[] = [];
  private readonly seed: number;
  private readonly answers: Answers;
  private readonly isStrict: boolean;
  private readonly counts = new Map<string, number>();
  private kept = new Map<string, Roll[]>();
  private keptByTime = false;

  /** A strict cup refuses an impossible answer. Otherwise it is one that a changed die has made stale. */
  constructor(seed: number, answers: Answers, isStrict: boolean) {
    this.seed = seed;
    this.answers = answers;
    this.isStrict = isStrict;
  }

  /** Offers the dice of `events` again: each at its own moment or, if the clock has shifted, in order. */
  keep(events: readonly GameEvent[], byTime: boolean): void {
    this.kept = new Map();
    this.keptByTime = byTime;
    for (const { who, at, rolls = [] } of events.toReversed()) {
      for (const roll of rolls.toReversed()) {
        const key = this.keptKey(who!, roll.purpose, roll.dice, at);
        const stack = this.kept.get(key) ?? [];
        this.kept.set(key, stack);
        stack.push(roll);
      }
    }
  }

  /** Gives the rolls, or adds to `asks` and gives nothing. */
  draw(request: DiceRequest): Roll[] | undefined {
    const { creature, purpose, dice, check, count, at } = request;
    const first = this.counts.get(creature.id + purpose) ?? 0;
    const isReal = creature.realDice.includes(purpose);
    const rolls: Roll[] = [];
    for (let nth = 0; nth < count; nth++) {
      const answer = this.answerFor(request, first + nth);
      const kept = this.kept.get(this.keptKey(creature.id, purpose, dice.text, at))?.pop();
      if (answer !== undefined && answer !== 'auto') {
        rolls.push({
          purpose,
          dice: dice.text,
          shown: answer,
          by: isReal || this.isStrict ? 'hand' : 'changed',
        });
      } else if (kept) rolls.push(kept);
      else if (answer === 'auto' || !isReal) rolls.push(this.generate(request, nth));
      else {
        const ask = { who: creature.id, name: creature.name, at, purpose, dice: dice.text };
        this.asks.push({ ...ask, index: first + nth, count: count - nth, ...(check && { check }) });
        return undefined;
      }
    }
    this.counts.set(creature.id + purpose, first + count);
    return rolls;
  }

  refuseUnused(creatures: readonly Creature[]): void {
    for (const [id, answers] of Object.entries(this.answers)) {
      for (const [purpose, given = []] of Object.entries(answers)) {
        const needed = this.counts.get(id + purpose) ?? 0;
        if (given.length <= needed) continue;
        const { name } = creatures.find((creature) => creature.id === id)!;
        const cause = `${plural(given.length, 'roll')} given, but ${needed === 0 ? 'none' : `only ${needed}`} needed`;
        throw new Refusal('bad-roll', `rolls, ${name}, ${purpose}: ${cause}`);
      }
    }
  }

  private keptKey(who: string, purpose: Purpose, dice: string, at: number): string {
    return `${who} ${purpose} ${dice} ${this.keptByTime ? at : ''}`;
  }

  private answerFor({ creature, purpose, dice, check }: DiceRequest, index: number): Answer | undefined {
    const answer = this.answers[creature.id]?.[purpose]?.[index] ?? undefined;
    const fault = answer === undefined ? undefined : faultIn(answer, dice, check !== undefined);
    if (!fault) return answer;
    if (!this.isStrict) return undefined;
    throw new Refusal('bad-roll', `rolls, ${creature.name}, ${purpose} #${index + 1}: ${fault}`);
  }

  /** A die depends only on who rolls, why and when. So typing or changing one never disturbs another. */
  private generate({ creature, purpose, dice, at, occasion, earlier }: DiceRequest, nth: number): Roll {
    const moment = mix(mix(mix(at) + Math.floor(at / 2 ** 32)) + occasion);
    const generator = seededGenerator(this.seed, hashText(creature.id + purpose) ^ moment, earlier + nth);
    const faces = rollDice(dice, generator);
    const shown = faces.reduce((sum, face) => sum + face, 0);
    return { purpose, dice: dice.text, shown, ...(faces.length > 1 && { faces }) };
  }
}
