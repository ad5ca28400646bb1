import type { TableContext } from '../table/context.ts';
import { ask } from './ask.ts';

/** Plays one round of flight. If the table moves on while the ways are being found, they are found again. */
export async function flee(table: TableContext): Promise<void> {
  const { state } = table.session.snapshot().campaign;
  const command = await ask(state, 'fleeCommand', []);
  if (table.session.snapshot().campaign.state === state) table.run(command);
  else await flee(table);
}
