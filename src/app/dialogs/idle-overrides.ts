import { InvalidValue } from '../../base/validate.ts';
import type { Overrides } from '../../campaign/commands/schema.ts';
import { areEqual } from '../../campaign/delta.ts';
import { execute } from '../../campaign/execute.ts';
import { overrideFieldsOf, overridesOf } from '../../campaign/overrides.ts';
import type { Creature, State } from '../../campaign/state.ts';
import { fieldAt } from '../../campaign/wording/labels.ts';
import { parseDuration } from '../../dice/duration.ts';
import { valueAt } from '../../rules/fields.ts';
import { differences } from '../../rules/rules.ts';

/** Refuses an override that the rules would pass over, such as a time of recovery for someone who is well. */
export function refuseIdleOverrides(state: State, creature: Creature, to: Overrides): void {
  const { state: after, asks } = execute(state, { do: 'set', who: creature.id, to });
  const changed = after.creatures.find(({ id }) => id === creature.id)!;
  if (asks.length > 0 || changed.dead !== creature.dead) return;
  const [was, is] = [overridesOf(creature, state.clock), overridesOf(changed, after.clock)];
  const seconds = (text: unknown): number => parseDuration(String(text), state.rules.numbers.roundSeconds);
  for (const { path, from, to: wanted } of differences(was, to)) {
    if (wanted === undefined || !areEqual(from, valueAt(is, path))) continue;
    // "7 days" over "1 week" changes nothing, and yet it is used.
    const isTime = fieldAt(overrideFieldsOf(creature), path)?.type === 'duration';
    if (isTime && from && wanted && seconds(from) === seconds(wanted)) continue;
    throw new InvalidValue(path, `this has no effect on ${creature.name} as they are now`);
  }
}
