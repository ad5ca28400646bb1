import { Refusal } from '../../base/refusal.ts';
import { quote } from '../../base/words.ts';
import { takeDamage, takeHealing } from '../../rules/character.ts';
import { withDefaults } from '../../rules/fields.ts';
import { actionNamed } from '../../rules/game.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { CommandContext } from '../context.ts';
import { blast, flee } from './blast.ts';
import type { ActionCommand, CommandOf } from './schema.ts';

/** Commands that apply a rule to characters between rounds. */

export function damage(context: CommandContext, { who, hp }: CommandOf<'damage'>): void {
  context.toLiving(who, (body, turn) => takeDamage(body, hp, turn));
}

export function heal(context: CommandContext, { who, hp, magical = false }: CommandOf<'heal'>): void {
  context.toLiving(who, (body, turn) => takeHealing(body, hp, magical, turn));
}

/** Carries out one of the rule set's own actions. */
export function act(context: CommandContext, command: ActionCommand): void {
  const { rules } = context.state;
  const action = actionNamed(ruleSetOf(rules), command.do);
  if (!action) throw new Refusal('not-allowed', `these rules have no action ${quote(command.do)}`);
  const args = withDefaults(action.fields ?? {}, command);
  action.check?.(args, rules);
  if (action.kind === 'blast') blast(context, action, { ...command, ...args });
  else if (action.kind === 'flee') flee(context, command);
  else context.toLiving(command.who!, (body, turn) => action.apply(body, args, turn));
}
