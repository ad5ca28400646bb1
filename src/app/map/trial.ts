import { Refusal } from '../../base/refusal.ts';
import type { Command } from '../../campaign/commands/schema.ts';
import { CommandContext, workingCopy } from '../../campaign/context.ts';
import { handle, stepsOf } from '../../campaign/execute.ts';
import type { State } from '../../campaign/state.ts';

/** The state as a command would leave it, by the engine's own reckoning. A refused command changes nothing. */
export function tried(state: State, command: Command): State {
  // Noting all that is seen along a walk would take most of a frame, and the trial is thrown away.
  const context = new CommandContext(workingCopy(state), undefined, { unseen: true });
  try {
    for (const step of stepsOf(command)) handle(context, step);
    return context.state;
  } catch (error) {
    if (error instanceof Refusal) return state;
    throw error;
  }
}
