import { isDown, isFatal } from '../../rules/character.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import { withRowIdsOf } from '../../rules/row-ids.ts';
import { changedRules, differences, newRules } from '../../rules/rules.ts';
import type { CommandContext, Work } from '../context.ts';
import { renoteLevels } from './fog.ts';
import { levelHappenings, levelMoves, moveLevels } from './level-changes.ts';
import type { CommandOf } from './schema.ts';
import { presetLevel } from './sources.ts';

export function rules(context: CommandContext, command: CommandOf<'rules'>): void {
  const { state } = context;
  const before = state.rules;
  const changed = command.replace
    ? withRowIdsOf(before, newRules(before.system, command))
    : changedRules(before, command);
  const { checkRuleChange, afterRuleChange, builder } = ruleSetOf(changed);
  for (const creature of state.creatures) checkRuleChange?.(creature, before, changed);
  const moves = levelMoves(before, changed, command);
  moveLevels(state, moves);
  for (const difference of differences(before, changed)) context.tell({ type: 'rule', ...difference });
  if (builder) for (const happening of levelHappenings(before, changed, moves)) context.tell(happening);
  state.rules = changed;
  for (const creature of state.creatures) {
    const wasDown = isDown(creature, before);
    if (!afterRuleChange && !isFatal(creature, changed) && wasDown === isDown(creature, changed)) continue;
    const follow: Work = (body, turn) => {
      afterRuleChange?.(body, turn, before);
      if (!body.dead) turn.survives();
    };
    context.atOnce(creature, follow, wasDown);
  }
}

export function settings(
  { state }: CommandContext,
  { name, fieldSeen, presets }: CommandOf<'settings'>,
): void {
  state.name = name ?? state.name;
  if (fieldSeen && fieldSeen !== state.fieldSeen) {
    state.fieldSeen = fieldSeen;
    renoteLevels(state);
  }
  if (presets)
    state.presets = presets.map((preset) => ({ ...preset, level: presetLevel(state.rules, preset) }));
}
