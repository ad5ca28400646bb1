import { Refusal } from '../../base/refusal.ts';
import { symptomsOf } from '../../rules/labyrinth-lord/body.ts';
import { changedRules, differences, type Rules } from '../../rules/rules.ts';
import type { CommandContext } from '../context.ts';
import type { State } from '../state.ts';
import type { CommandOf } from './schema.ts';

export function rules(context: CommandContext, command: CommandOf<'rules'>): void {
  const { state } = context;
  const changed = changedRules(state.rules, command);
  refuseDroppedSymptom(state, changed);
  for (const difference of differences(state.rules, changed)) context.tell({ type: 'rule', ...difference });
  state.rules = changed;
}

function refuseDroppedSymptom({ creatures, rules: old }: State, changed: Rules): void {
  if (old.system !== 'labyrinth-lord' || changed.system !== 'labyrinth-lord') return;
  for (const creature of creatures) {
    if (creature.system !== 'labyrinth-lord') continue;
    const kept = symptomsOf(creature, changed).map(({ id }) => id);
    const dropped = symptomsOf(creature, old).find(({ id }) => !kept.includes(id));
    if (!dropped) continue;
    throw new Refusal(
      'not-allowed',
      `${creature.name} has ${dropped.name}: take it off them before it leaves the table`,
    );
  }
}

export function settings(
  { state }: CommandContext,
  { name, fieldSeen, presets }: CommandOf<'settings'>,
): void {
  state.name = name ?? state.name;
  state.fieldSeen = fieldSeen ?? state.fieldSeen;
  state.presets = presets ?? state.presets;
}
