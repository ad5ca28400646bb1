import { Refusal } from '../../base/refusal.ts';
import type { Command } from '../../campaign/commands/schema.ts';
import { Cup } from '../../campaign/cup.ts';
import { handle } from '../../campaign/execute.ts';
import type { State } from '../../campaign/state.ts';
import { Table, workingCopy } from '../../campaign/table.ts';

/** The state as a command would leave it, by the engine's own reckoning. A refused command changes nothing. */
export function tried(state: State, command: Command): State {
  const table = new Table(workingCopy(state), new Cup(state.seed, {}, false));
  try {
    handle(table, command);
    return table.state;
  } catch (error) {
    if (error instanceof Refusal) return state;
    throw error;
  }
}
