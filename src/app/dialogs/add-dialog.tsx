import { type ReactNode, useState } from 'react';
import { attributesOf } from '../../rules/body.ts';
import type { System } from '../../rules/rules.ts';
import { AVERAGE_SCORE, type Sheet, USUAL_SPEED } from '../../rules/sheet.ts';
import type { Purpose } from '../../rules/turn.ts';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Form, Tick } from '../ui/field.tsx';
import { announce } from '../ui/notice.tsx';
import { readValues, ValueFields, type Values } from '../ui/value-fields.tsx';
import { RealDice } from './real-dice.tsx';

function blankSheet(system: System): { main: Values; more: Values } {
  const attributes = Object.fromEntries(attributesOf(system).map((name) => [name, AVERAGE_SCORE[system]]));
  const moving = { speed: USUAL_SPEED, size: 1 };
  if (system === 'under') {
    return { main: { name: '', hp: 60, bodilyDefense: 15, attributes }, more: { ...moving, immune: [] } };
  }
  return {
    main: { name: '', hp: 20, class: 'fighter', level: 3, save: undefined, attributes },
    more: { ...moving, lifeStage: 'adult', spellSlots: [], saveBonus: 0, immune: [] },
  };
}

export function AddDialog(): ReactNode {
  const { state, run, close } = useTable();
  const { system } = state.rules;
  const [realDice, setRealDice] = useState<Purpose[]>([]);
  const { main, more } = blankSheet(system);
  const add = (data: FormData, form: HTMLFormElement): void => {
    const sheet = readValues(data, { ...main, ...more }, 'all') as Sheet;
    if (!run({ do: 'add', characters: [sheet], realDice, hidden: data.has('hidden') })) return;
    if (!data.has('another')) {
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
      <Button type="submit" form="new-character" name="another">
        Add, then another
      </Button>
    </>
  );
  return (
    <Dialog title="Add a character" onClose={close} footer={footer}>
      <Form id="new-character" className="stack spaced" onDone={add}>
        <ValueFields values={main} />
        <RealDice system={system} chosen={realDice} onChange={setRealDice} />
        <Tick label="Hidden from players" name="hidden" />
        <details>
          <summary className="soft">Speed, size, immunities and more</summary>
          <ValueFields values={more} />
        </details>
      </Form>
    </Dialog>
  );
}
