import { topLevel } from '../../rules/levels.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import { changedRules, differences } from '../../rules/rules.ts';
import type { CommandContext } from '../context.ts';
import { forgetHidden } from '../players/survey.ts';
import { refuseLevelsAbove } from '../state.ts';
import type { CommandOf } from './schema.ts';
import { presetLevel } from './sources.ts';

export function rules(context: CommandContext, command: CommandOf<'rules'>): void {
  const { state } = context;
  const changed = changedRules(state.rules, command);
  for (const creature of state.creatures)
    ruleSetOf(changed).checkRuleChange?.(creature, state.rules, changed);
  if (topLevel(changed) < topLevel(state.rules)) {
    refuseLevelsAbove(topLevel(changed), state);
    forgetHidden(state);
  }
  for (const difference of differences(state.rules, changed)) context.tell({ type: 'rule', ...difference });
  state.rules = changed;
}

export function settings(
  { state }: CommandContext,
  { name, fieldSeen, presets }: CommandOf<'settings'>,
): void {
  state.name = name ?? state.name;
  state.fieldSeen = fieldSeen ?? state.fieldSeen;
  if (presets)
    state.presets = presets.map((preset) => ({ ...preset, level: presetLevel(state.rules, preset) }));
}
