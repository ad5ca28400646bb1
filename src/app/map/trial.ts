import { Refusal } from '../../base/refusal.ts';
import type { Command } from '../../campaign/commands/schema.ts';
import { CommandContext, workingCopy } from '../../campaign/context.ts';
import { DiceSource } from '../../campaign/dice-source.ts';
import { handle } from '../../campaign/execute.ts';
import type { State } from '../../campaign/state.ts';

/** The state as a command would leave it, by the engine's own reckoning. A refused command changes nothing. */
export function tried(state: State, command: Command): State {
  const context = new CommandContext(workingCopy(state), new DiceSource(state.seed, {}, false));
  try {
    handle(context, command);
    return context.state;
  } catch (error) {
    if (error instanceof Refusal) return state;
    throw error;
  }
}
