import { deepCopy } from '../../base/deep-copy.ts';
import { bodyOf, sheetOf } from '../../rules/character.ts';
import type { Values } from '../../rules/fields.ts';
import { wornBy } from '../../rules/gear.ts';
import { isItemCalled } from '../../rules/gear-items.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { CommandContext } from '../context.ts';
import { creatureNamed } from '../lookup.ts';
import { dress, itemIn } from './gear.ts';
import type { CommandOf, Overrides } from './schema.ts';
import { override } from './set.ts';

/** Takes what a newer sheet gives, as after a new level, and keeps wounds, sickness and all else that play has done. */
export function update(context: CommandContext, { who, sheet }: CommandOf<'update'>): void {
  const { state } = context;
  const creature = creatureNamed(state, who);
  const { sheetFields, beforeUpdate } = ruleSetOf(creature);
  const fresh = bodyOf(sheet, state.rules, ['sheet']);
  const { name: _, hp, maxHp, ...given } = deepCopy(sheet);
  // A lone number that is their present HP says nothing of the maximum.
  const fullHp = maxHp ?? (hp === creature.hp ? sheetOf(creature).maxHp! : fresh.maxHp);
  const to: Values = Object.fromEntries(
    Object.entries(given).filter(([key, value]) => Object.hasOwn(sheetFields, key) && value !== undefined),
  );
  if (to.immune) to.immune = fresh.immune;
  // An old sheet must not show the players a secret.
  for (const key of ['npc', 'hidden', 'sicknessHidden'] as const) if (sheet[key]) to[key] = true;
  beforeUpdate?.(creature, to);
  override(context, creature, to as Overrides);

  const gain = fullHp - sheetOf(creature).maxHp!;
  // A lower maximum takes HP with it, but fells nobody.
  const kept = Math.max(creature.hp + gain, Math.min(creature.hp, 1));
  const most = Math.max(1, creature.maxHp + gain);
  const now = Math.min(most, creature.dead ? creature.hp : Math.min(kept, hp));
  if (gain !== 0 || now !== creature.hp) override(context, creature, { maxHp: most, hp: now });

  const gear = sheet.gear?.filter((item, at) => {
    const { name } = itemIn(state, item, ['sheet', 'gear', at]);
    return !wornBy(creature).some((worn) => isItemCalled(worn, name));
  });
  if (gear) dress(context, creature, { gear }, ['sheet']);
}
