import { spanText } from '../base/time.ts';
import { UNDER_ATTRIBUTES } from '../rules/under/numbers.ts';
import { HOT_LEVEL_NAMES } from '../rules/values.ts';
import type { Overrides } from './commands/schema.ts';
import type { Creature } from './state.ts';

/** Every value that `set` can override for this character, as it stands now. */
export function overridesOf(creature: Creature, now: number): Overrides {
  const left = (until: number | null | undefined): string =>
    spanText(until == null ? 0 : Math.max(0, until - (creature.diedAt ?? now)));
  const { name, hp, maxHp, dead, immune, attributes, speed, size, realDice, hidden, sicknessHidden, geiger } =
    creature;
  const common = {
    name,
    hp,
    maxHp,
    dead,
    immune,
    attributes,
    speed,
    size,
    realDice,
    npc: creature.npc,
    hidden,
    sicknessHidden,
    geiger,
  };
  if (creature.system === 'under') {
    return {
      ...common,
      bodilyDefense: creature.bodilyDefense,
      lost: Object.fromEntries(UNDER_ATTRIBUTES.map((key) => [key, creature.losses[key]?.points ?? 0])),
      penaltyFor: Object.fromEntries(
        HOT_LEVEL_NAMES.map((key) => [key, left(creature.penalties[key]?.until)]),
      ),
      conditionsFor: left(creature.conditionsUntil),
      roundsExposed: creature.streak?.rounds ?? 0,
      draining: creature.draining,
    };
  }
  const { save, saveBonus, level, lifeStage, diesAt, spellSlots, teeth, sickness, delayed, bedridden } =
    creature;
  return {
    ...common,
    ...{ save, saveBonus, class: creature.class, level, lifeStage, diesAt, spellSlots, teeth },
    ...{ sickness, delayed, bedridden },
    recoveryIn: left(creature.recoveryAt),
    bleeding: creature.bledRounds !== null,
  };
}
