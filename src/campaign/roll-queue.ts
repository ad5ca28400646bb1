import { Refusal } from '../base/refusal.ts';
import { plural } from '../base/words.ts';
import type { Purpose } from '../rules/turn.ts';
import type { Command } from './commands/schema.ts';
import { type Answer, type Answers, type DiceRequest, faultIn, type KnownDice } from './dice-source.ts';
import { creatureNamed } from './lookup.ts';
import type { State } from './state.ts';

/** A command's `rolls`, by character id. */
export function answersIn(state: State, { rolls = {} }: Pick<Command, 'rolls'>): Answers {
  const answers: Answers = {};
  for (const [who, given] of Object.entries(rolls)) {
    const { id, name } = creatureNamed(state, who);
    if (answers[id]) throw new Refusal('bad-roll', `rolls, ${name}: these are given twice`);
    answers[id] = Object.fromEntries(
      Object.entries(given).map(([purpose, shown = []]) => [purpose, [shown].flat()]),
    );
  }
  return answers;
}

/** The `rolls` that come with a command, handed out in the order that the rules ask for them. */
export class RollQueue {
  private readonly answers: Answers;
  private readonly names: Map<string, string>;
  private readonly taken = new Map<string, number>();

  constructor(state: State, command: Pick<Command, 'rolls'>) {
    this.answers = answersIn(state, command);
    this.names = new Map(Object.keys(this.answers).map((id) => [id, creatureNamed(state, id).name]));
  }

  /** Refuses an answer that the dice cannot show. */
  take({ creature, purpose, dice, check }: DiceRequest): Answer | undefined {
    const given = this.answers[creature.id]?.[purpose];
    if (!given) return undefined;
    const index = this.takenFor(creature.id, purpose);
    const answer = given[index];
    if (answer === undefined) return undefined;
    const fault = faultIn(answer, dice, check !== undefined);
    if (fault) throw new Refusal('bad-roll', `rolls, ${creature.name}, ${purpose} #${index + 1}: ${fault}`);
    this.taken.set(creature.id + purpose, index + 1);
    return answer;
  }

  /** For a command that is played at once, where every given roll counts as real dice. */
  readonly asRealDice: KnownDice = ({ purpose, dice }, request) => {
    const shown = this.take(request);
    return shown === undefined || shown === 'auto' ? shown : { purpose, dice, shown, by: 'hand' };
  };

  /** The rolls that are still to be handed out, if there are any. */
  rest(): Answers | undefined {
    let rest: Answers | undefined;
    for (const [id, purpose, given] of this.lists()) {
      const left = given.slice(this.takenFor(id, purpose));
      if (left.length > 0) rest = { ...rest, [id]: { ...rest?.[id], [purpose]: left } };
    }
    return rest;
  }

  refuseUnused(): void {
    for (const [id, purpose, given] of this.lists()) {
      const needed = this.takenFor(id, purpose);
      if (given.length <= needed) continue;
      const cause = `${plural(given.length, 'roll')} given, but ${needed === 0 ? 'none' : `only ${needed}`} needed`;
      throw new Refusal('bad-roll', `rolls, ${this.names.get(id)}, ${purpose}: ${cause}`);
    }
  }

  private takenFor(id: string, purpose: string): number {
    return this.taken.get(id + purpose) ?? 0;
  }

  private lists(): [id: string, purpose: Purpose, given: Answer[]][] {
    return Object.entries(this.answers).flatMap(([id, own]) =>
      Object.entries(own).map(([purpose, given = []]): [string, Purpose, Answer[]] => [
        id,
        purpose as Purpose,
        given,
      ]),
    );
  }
}
