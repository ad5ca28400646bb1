import { Bomb, Footprints, HeartPulse, Zap } from 'lucide-react';
import { listOf } from '../../base/words.ts';
import { canFlee } from '../../campaign/commands/blast.ts';
import { ExposureReader } from '../../campaign/exposure.ts';
import { creatureNamed } from '../../campaign/lookup.ts';
import { isDown } from '../../rules/character.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Rules } from '../../rules/types.ts';
import { ActionDialog } from '../dialogs/action-dialog.tsx';
import { startBlast } from '../dialogs/blast-dialog.tsx';
import { ask } from '../odds/ask.ts';
import { complain } from '../ui/notice.tsx';
import type { Action, TableContext } from './context.ts';

const ICONS = { bomb: Bomb, bolt: Zap, footprints: Footprints, heart: HeartPulse };

export interface GameAction extends Action {
  /** It plays a round, so its button goes beside Next round. */
  takesTime: boolean;
}

/** The actions that a game adds to the action bar. Those with `offers` are in each character's dialog instead. */
export function gameActions(rules: Rules): GameAction[] {
  return Object.entries(ruleSetOf(rules).actions).flatMap(([name, action]): GameAction[] => {
    const { label, key } = action;
    const common = { label, key, icon: ICONS[action.icon ?? 'bolt'], takesTime: action.kind === 'flee' };
    if (action.kind === 'blast') return [{ ...common, run: (table) => startBlast(table, name, action) }];
    if (action.kind === 'flee')
      return [{ ...common, applies: anyoneCanFlee, run: (table) => flee(table).catch(complain) }];
    if (action.offers) return [];
    return [{ ...common, run: ({ open }) => open(<ActionDialog name={name} action={action} />) }];
  });
}

/** Plays one round of flight. If the table moves on while the ways are being found, they are found again. */
async function flee(table: TableContext): Promise<void> {
  const { state } = table.session.snapshot().campaign;
  const command = await ask(state, 'fleeCommand', []);
  if (table.session.snapshot().campaign.state !== state) return flee(table);
  const trapped = command.steps.flatMap((step) =>
    step.do === 'no-way-out' ? [creatureNamed(state, step.who).name] : [],
  );
  if (table.run(command) && trapped.length > 0) complain(`${listOf(trapped)} cannot get out.`);
}

function anyoneCanFlee({ state }: TableContext): boolean {
  if (state.creatures.some((each) => canFlee(each, state.rules))) return true;
  if (!state.sources.some(({ fallout, on, spot }) => fallout && on && spot?.scene === state.shown))
    return false;
  const exposures = new ExposureReader(state);
  return state.creatures.some(
    (each) => each.token?.scene === state.shown && !isDown(each, state.rules) && exposures.felt(each) > 0,
  );
}
