import type { ReactNode } from 'react';
import type { Overrides } from '../../campaign/commands/schema.ts';
import { overridesOf } from '../../campaign/overrides.ts';
import type { Creature } from '../../campaign/state.ts';
import { useTable } from '../table/context.ts';
import { Form, Group } from '../ui/field.tsx';
import { readValues, ValueFields, type Values } from '../ui/value-fields.tsx';

/** Each rule set has some of each group's values. Being dead, real dice and being in the party have their own controls. */
const GROUPS: Record<string, readonly (keyof Overrides)[]> = {
  'Override any value': [
    ...(['name', 'hp', 'maxHp', 'bodilyDefense', 'class', 'level', 'save', 'saveBonus'] as const),
    ...(['speed', 'size', 'spellSlots', 'lifeStage', 'attributes', 'immune'] as const),
  ],
  'What radiation has done': [
    ...(['roundsExposed', 'conditionsFor', 'draining', 'lost', 'penaltyFor'] as const),
    ...(['sickness', 'recoveryIn', 'diesAt', 'teeth', 'delayed', 'bedridden', 'bleeding'] as const),
  ],
  'What the players know': ['hidden', 'sicknessHidden', 'geiger'],
};

interface OverrideFormProps {
  id: string;
  creature: Creature;
  /** Gets only the values that were changed. */
  onDone: (changed: Overrides) => void;
}

export function OverrideForm({ id, creature, onDone }: OverrideFormProps): ReactNode {
  const present = overridesOf(creature, useTable().state.clock);
  const valuesOf = (keys: readonly (keyof Overrides)[]): Values =>
    Object.fromEntries(keys.filter((key) => key in present).map((key) => [key, present[key]]));
  const all = valuesOf(Object.values(GROUPS).flat());
  return (
    <Form
      id={id}
      key={JSON.stringify(all)}
      className="override-groups"
      onDone={(data) => onDone(readValues(data, all, 'changed') as Overrides)}
    >
      {Object.entries(GROUPS).map(([title, keys]) => (
        <Group key={title} title={title}>
          <ValueFields values={valuesOf(keys)} />
        </Group>
      ))}
    </Form>
  );
}
