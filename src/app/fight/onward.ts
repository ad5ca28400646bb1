import { paceText } from '../../base/time.ts';
import type { Command } from '../../campaign/commands/schema.ts';
import type { State } from '../../campaign/state.ts';
import { onePace, tablePace } from '../../campaign/table-pace.ts';
import { stillToAct } from '../../campaign/turn-order.ts';

/** What the main button does. The last turn of a round ends with the round itself, so each turn is one tap. */
export function onward(state: State): { label: string; command: Command } {
  const [acting, next] = stillToAct(state);
  if (acting && next) return { label: 'Next turn', command: { do: 'end-turn', who: acting.id } };
  const pace = tablePace(state);
  return { label: `Next ${paceText(pace)}`, command: onePace(pace) };
}
