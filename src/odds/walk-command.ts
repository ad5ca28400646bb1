import type { Command } from '../campaign/commands/schema.ts';
import { ONE_ROUND } from '../campaign/commands/wait.ts';
import type { Walk } from './walk.ts';

/** The one action that plays a walk: a move and a round, over and over, until it ends or someone falls. */
export function walkCommand(who: string, { rounds }: Walk, title: string = 'Follow the route'): Command {
  const steps = rounds.flatMap(({ path }) =>
    path.length > 1 ? [{ do: 'move', who, path } as const, ONE_ROUND] : [ONE_ROUND],
  );
  return { do: 'sequence', title, steps };
}
