import { Refusal } from '../../base/refusal.ts';
import type { Command, SingleCommand } from '../commands/schema.ts';
import { stepsOf, withSteps } from '../execute.ts';

/** The smallest piece of a command that can be left out: a step, or one of the things that a step lists. */
interface Piece {
  step: number;
  key?: ListKey;
  item?: unknown;
}

const LIST_KEYS = ['who', 'distances', 'characters', 'walls'] as const;
type ListKey = (typeof LIST_KEYS)[number];

function piecesOf(command: SingleCommand, step: number): Piece[] {
  const fields = command as Partial<Record<ListKey, unknown>>;
  const key = LIST_KEYS.find((each) => typeof fields[each] === 'object');
  const list = key && (Array.isArray(fields[key]) ? fields[key] : Object.entries(fields[key]!));
  return list?.length ? list.map((item) => ({ step, key: key!, item })) : [{ step }];
}

function commandFrom(whole: Command, pieces: readonly Piece[]): Command {
  const bySteps = stepsOf(whole).map((): Piece[] => []);
  for (const piece of pieces) bySteps[piece.step]!.push(piece);
  const steps = stepsOf(whole).flatMap((step, index) => {
    const own = bySteps[index]!;
    const key = own[0]?.key;
    if (!key) return own.length > 0 ? [step] : [];
    const items = own.map(({ item }) => item);
    return [
      { ...step, [key]: key === 'distances' ? Object.fromEntries(items as [string, number][]) : items },
    ];
  });
  return withSteps(whole, steps);
}

export interface LeftOut {
  /** The id of the character that it was for, if it was for one. */
  who: string | undefined;
  cause: string;
}

/**
 * Plays as much of a command as can still happen. When one character is gone or one step is blocked, the other
 * characters and steps go ahead. Time always passes, so a wait that cannot be played is refused.
 */
export function salvage<Result>(
  command: Command,
  play: (command: Command) => Result,
): { result: Result | undefined; leftOut: LeftOut[] } {
  const steps = stepsOf(command);
  const leftOut: LeftOut[] = [];
  let kept: Piece[] = [];
  let result: Result | undefined;
  const keep = (pieces: Piece[]): void => {
    try {
      result = play(commandFrom(command, [...kept, ...pieces]));
      kept = [...kept, ...pieces];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (pieces.length > 1) {
        keep(pieces.slice(0, pieces.length >> 1));
        keep(pieces.slice(pieces.length >> 1));
      } else {
        const step = steps[pieces[0]!.step]!;
        if (step.do === 'wait') throw error;
        leftOut.push({ who: whoIn(step, pieces[0]!), cause: error.message });
      }
    }
  };
  keep(steps.flatMap(piecesOf));
  return { result, leftOut };
}

function whoIn(step: SingleCommand, { key, item }: Piece): string | undefined {
  if (key === 'distances') return (item as [string, number])[0];
  return (key === 'who' ? item : 'who' in step ? step.who : undefined) as string | undefined;
}
