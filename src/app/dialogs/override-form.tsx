import type { ReactNode } from 'react';
import type { Overrides } from '../../campaign/commands/schema.ts';
import { overrideFieldsOf, overridesOf } from '../../campaign/overrides.ts';
import type { Creature } from '../../campaign/state.ts';
import { detectorLabel } from '../../campaign/wording/labels.ts';
import type { Fields, Values } from '../../rules/fields.ts';
import { termsOf } from '../../rules/levels.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import { useTable } from '../table/context.ts';
import { Form, Group } from '../ui/field.tsx';
import { fieldsWhere, readChanges } from '../ui/form-values.ts';
import { ValueFields } from '../ui/value-fields.tsx';
import { refuseIdleOverrides } from './idle-overrides.ts';

/** Being dead, real dice and being in the party have controls of their own. */
const SECRECY_KEYS = ['hidden', 'sicknessHidden'];

interface OverrideFormProps {
  id: string;
  creature: Creature;
  /** Gets only the values that were changed. */
  onDone: (changed: Overrides) => void;
}

export function OverrideForm({ id, creature, onDone }: OverrideFormProps): ReactNode {
  const { state } = useTable();
  const { rules, clock } = state;
  const { sheetFields, overrideFields } = ruleSetOf(rules);
  const values: Values = overridesOf(creature, clock);
  const secrecy: Fields = {
    ...fieldsWhere(overrideFieldsOf(rules), (_, key) => SECRECY_KEYS.includes(key)),
    geiger: { type: 'boolean', label: detectorLabel(termsOf(rules)) },
  };
  const groups: [title: string, fields: Fields][] = [
    ['Override any value', fieldsWhere(sheetFields, (_, key) => !(key in overrideFields))],
    [`Effects of ${termsOf(rules).hazard}`, overrideFields],
    ['What the players know', secrecy],
  ];
  const all = { ...sheetFields, ...overrideFields, ...secrecy };
  const save = (data: FormData): void => {
    const changes = readChanges(data, all, values);
    refuseIdleOverrides(state, creature, changes);
    onDone(changes);
  };
  return (
    <Form id={id} className="override-groups" onDone={save}>
      {groups
        .filter(([, fields]) => Object.keys(fields).length > 0)
        .map(([title, fields]) => (
          <Group key={title} title={title}>
            <ValueFields fields={fields} values={values} isEditing />
          </Group>
        ))}
    </Form>
  );
}
