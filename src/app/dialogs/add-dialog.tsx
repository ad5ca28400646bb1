import { type ReactNode, useState } from 'react';
import { type Fields, withDefaults } from '../../rules/fields.ts';
import { MOVEMENT_FIELDS } from '../../rules/game.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Sheet } from '../../rules/types.ts';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Form, Tick } from '../ui/field.tsx';
import { fieldsWhere, readValues } from '../ui/form-values.ts';
import { announce } from '../ui/notice.tsx';
import { ValueFields } from '../ui/value-fields.tsx';
import { RealDice } from './real-dice.tsx';

export function AddDialog(): ReactNode {
  const { state, run, close } = useTable();
  const [realDice, setRealDice] = useState<string[]>([]);
  // A new character starts at full health, so its HP is its maximum too.
  const { maxHp: _, ...others } = ruleSetOf(state.rules).sheetFields;
  const fields: Fields = { ...others, hp: { ...others.hp, type: 'number', min: 1 } };
  const values = withDefaults(fields, {}, 'example');
  const add = (data: FormData, form: HTMLFormElement): void => {
    const sheet = readValues(data, fields) as Sheet;
    if (!run({ do: 'add', characters: [sheet], realDice, hidden: data.has('is hidden') })) return;
    if (!data.has('add another')) {
      close();
      return;
    }
    announce(`${sheet.name} joins.`);
    form.reset();
    form.querySelector('input')!.focus();
  };
  const footer = (
    <>
      {/* The first submit button is the one that Enter presses. */}
      <Button look="primary" type="submit" form="new-character" className="last">
        Add
      </Button>
      <Button type="submit" form="new-character" name="add another">
        Add, then another
      </Button>
    </>
  );
  return (
    <Dialog title="Add a character" onClose={close} footer={footer}>
      <Form id="new-character" className="stack spaced" onDone={add}>
        <ValueFields fields={fieldsWhere(fields, ({ advanced }) => !advanced)} values={values} />
        <RealDice chosen={realDice} onChange={setRealDice} />
        <Tick label="Hidden from players" name="is hidden" />
        <details>
          <summary className="soft">Speed, size, immunities and more</summary>
          <ValueFields
            fields={{ ...MOVEMENT_FIELDS, ...fieldsWhere(fields, ({ advanced }) => advanced) }}
            values={values}
          />
        </details>
      </Form>
    </Dialog>
  );
}
