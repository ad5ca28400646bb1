import { type ReactNode, useState } from 'react';
import { plural } from '../../base/words.ts';
import { actionCommand } from '../../campaign/commands/schema.ts';
import type { PlanStep } from '../../campaign/plan.ts';
import { type FieldSpec, fieldLabel, withDefaults } from '../../rules/fields.ts';
import type { CreatureAction } from '../../rules/rule-set.ts';
import { Survival, SurvivalNote } from '../odds/read-outs.tsx';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Form, Group } from '../ui/field.tsx';
import { checkTyped, fieldsWhere, readValues, textOf, valueIn } from '../ui/form-values.ts';
import { ValueFields } from '../ui/value-fields.tsx';
import { Targets, useTargets } from './targets.tsx';

/** One of a game's own actions: whom it is for, its fields, and each target's chance of living through it. */
export function ActionDialog({ name, action }: { name: string; action: CreatureAction }): ReactNode {
  const { run, close } = useTable();
  const targets = useTargets();
  const { label, dialogTitle = label, description, fields = {} } = action;
  const examples = withDefaults(fields, {}, 'example');
  const plainFields = fieldsWhere(fields, ({ suggestions }) => !suggestions);
  const suggested = Object.entries(fields).filter(([, { suggestions }]) => suggestions);
  const [plainValues, setPlainValues] = useState(withDefaults(plainFields, {}, 'example'));
  const [typed, setTyped] = useState(
    Object.fromEntries(suggested.map(([key, field]) => [key, textOf(field, examples[key])])),
  );
  const stepFor = (who: string | string[], values = plainValues): PlanStep =>
    actionCommand(name, {
      ...values,
      ...Object.fromEntries(suggested.map(([key, field]) => [key, valueIn(field, typed[key]!)])),
      who,
    });
  const isRisky = action.icon !== 'heart' && !action.notInPlans;
  const footer = (
    <Button look="primary" type="submit" form="action" disabled={targets.chosen.length === 0}>
      {label} {plural(targets.chosen.length, 'target')}
    </Button>
  );
  return (
    <Dialog title={dialogTitle} subtitle={description} onClose={close} footer={footer}>
      <Targets {...targets} noteOn={isRisky ? (id) => <Survival who={id} step={stepFor(id)} /> : undefined} />
      {isRisky && <SurvivalNote />}
      <Form
        id="action"
        className="stack spaced"
        onChange={({ currentTarget }) => setPlainValues(readValues(new FormData(currentTarget), plainFields))}
        onDone={(data) => run(stepFor(targets.chosen, readValues(data, plainFields))) && close()}
      >
        {suggested.map(([key, field]) => (
          <Suggested
            key={key}
            title={fieldLabel(key, field)}
            field={field}
            text={typed[key]!}
            onText={(text) => setTyped({ ...typed, [key]: text })}
          />
        ))}
        {Object.keys(plainFields).length > 0 && <ValueFields fields={plainFields} values={examples} />}
      </Form>
    </Dialog>
  );
}

/** A field's suggestions. Counts of one kind of die follow the kind that has been typed. */
function suggestionsFor({ type, suggestions = [] }: FieldSpec, text: string): string[] {
  const all = suggestions.map(String);
  const typedSides = /d\s*(\d+)/i.exec(text)?.[1];
  const [sides, ...others] = new Set(all.map((dice) => /^\d+d(\d+)$/.exec(dice)?.[1]));
  if (type !== 'dice' || !typedSides || !sides || others.length > 0) return all;
  return all.map((dice) => dice.replace(/\d+$/, typedSides));
}

interface SuggestedProps {
  title: string;
  field: FieldSpec;
  text: string;
  onText: (text: string) => void;
}

function Suggested({ title, field, text, onText }: SuggestedProps): ReactNode {
  return (
    <Group title={title}>
      <div className="row bottom">
        {suggestionsFor(field, text).map((suggestion) => (
          <Button key={suggestion} aria-pressed={text === suggestion} onClick={() => onText(suggestion)}>
            {field.options?.[suggestion]?.[0] ?? suggestion}
          </Button>
        ))}
      </div>
      <Field
        label={field.type === 'dice' ? 'Any dice' : `Any ${title.toLowerCase()}`}
        value={text}
        required={!field.optional}
        check={(typed) => checkTyped(field, typed)}
        onChange={({ target }) => onText(target.value)}
      />
    </Group>
  );
}
