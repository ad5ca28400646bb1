import { Refusal } from '../base/refusal.ts';
import { plural } from '../base/words.ts';
import { type Answers, faultIn } from '../campaign/dice-source.ts';
import type { Roll } from '../campaign/event.ts';
import type { Dice } from '../dice/notation.ts';
import type { Purpose } from '../rules/turn.ts';

/** How many of the given rolls one line of play has used. */
export type Used = Readonly<Partial<Record<Purpose, number>>>;

export function withOneMore(used: Used | undefined, purpose: Purpose): Used {
  return { ...used, [purpose]: (used?.[purpose] ?? 0) + 1 };
}

/** The dice that a step fixes for one character. */
export class GivenRolls {
  readonly purposes: readonly Purpose[];
  private readonly name: string;
  private readonly answers: Answers[string];
  private readonly mostUsed = new Map<string, number>();

  constructor(name: string, answers: Answers[string]) {
    this.purposes = Object.keys(answers);
    this.name = name;
    this.answers = answers;
  }

  has(purpose: Purpose, index: number): boolean {
    return index < (this.answers[purpose]?.length ?? 0);
  }

  /** What the dice showed, or nothing where that is left to chance. */
  take(purpose: Purpose, index: number, dice: Dice, isCheck: boolean): Roll['shown'] | undefined {
    this.mostUsed.set(purpose, Math.max(index + 1, this.mostUsed.get(purpose) ?? 0));
    const answer = this.answers[purpose]![index] ?? 'auto';
    const fault = faultIn(answer, dice, isCheck);
    if (fault) throw new Refusal('bad-roll', `rolls, ${this.name}, ${purpose} #${index + 1}: ${fault}`);
    return answer === 'auto' ? undefined : answer;
  }

  /** `plays` is how many an estimate has tried, or 0 if every way has been followed. */
  refuseUnused(plays: number): void {
    for (const [purpose, { length } = []] of Object.entries(this.answers)) {
      const needed = this.mostUsed.get(purpose) ?? 0;
      if (length <= needed) continue;
      const how = plays > 0 ? `came up in ${plays} plays` : 'can be needed';
      const cause = `${plural(length, 'roll')} given, but ${needed === 0 ? 'none' : `at most ${needed}`} ${how}`;
      throw new Refusal('bad-roll', `rolls, ${this.name}, ${purpose}: ${cause}`);
    }
  }
}
