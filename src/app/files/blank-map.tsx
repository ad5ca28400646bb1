import { Bomb, Maximize, Mountain } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import type { SingleCommand } from '../../campaign/commands/schema.ts';
import { blankMap } from '../../map/game-map.ts';
import { checkMapSize } from '../../map/size.ts';
import { topLevel } from '../../rules/levels.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import { useTable } from '../table/context.ts';
import { Button, Tile } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Form, NumberField, numberIn, textIn } from '../ui/field.tsx';
import { Switch } from './switch.tsx';

/** Room for a field that reaches 280 squares each way from the middle. */
const OPEN_SIDE = 561;
const GROUNDS = { floor: 'Open floor', rock: 'Solid rock to dig from' };

export function OpenGroundTile(): ReactNode {
  const { state, run, close } = useTable();
  const blast = Object.values(ruleSetOf(state.rules).actions).find(
    (action) =>
      action.kind === 'blast' &&
      2 * topLevel(state.rules) * action.settings({}, state.rules).band < OPEN_SIDE,
  );
  const map = blankMap(OPEN_SIDE, OPEN_SIDE);
  return (
    <Tile
      icon={blast ? Bomb : Maximize}
      note={`${OPEN_SIDE} by ${OPEN_SIDE}${blast ? `, room for a ${blast.label.toLowerCase()}` : ' squares'}`}
      onClick={() => run({ do: 'add-map', name: 'Open ground', map }) && close()}
    >
      Open ground
    </Tile>
  );
}

export function OverlandTile(): ReactNode {
  const { run, close } = useTable();
  const map = { ...blankMap(40, 30), scale: { length: 6, unit: 'miles' } } as const;
  const steps: SingleCommand[] = [
    { do: 'add-map', name: 'Overland', map },
    { do: 'edit-map', pace: '1 day' },
  ];
  return (
    <Tile
      icon={Mountain}
      note="6-mile squares, a day at a time"
      onClick={() => run({ do: 'sequence', title: 'New map', steps }) && close()}
    >
      Overland
    </Tile>
  );
}

export function BlankMapDialog(): ReactNode {
  const { run, close } = useTable();
  const [ground, setGround] = useState<keyof typeof GROUNDS>('floor');
  const formId = useId();
  const create = (data: FormData): void => {
    const [width, height] = [numberIn(data, 'width')!, numberIn(data, 'height')!];
    checkMapSize(width, height);
    const rock = ground === 'rock' ? new Array<string>(height).fill('1'.repeat(width)) : [];
    const name = textIn(data, 'name') || 'New map';
    if (run({ do: 'add-map', name, map: { ...blankMap(width, height), rock } })) close();
  };
  const side = { min: 1, required: true } as const;
  return (
    <Dialog
      title="Blank map"
      subtitle="A square is 5 feet. You can change that under Maps."
      onClose={close}
      footer={
        <Button look="primary" type="submit" form={formId}>
          Put on the table
        </Button>
      }
    >
      <Form id={formId} className="files-fields" onDone={create}>
        <Field className="wide" label="Name" name="name" placeholder="New map" data-autofocus />
        <NumberField label="Squares across" name="width" defaultValue={40} {...side} />
        <NumberField label="Squares down" name="height" defaultValue={30} {...side} />
      </Form>
      <Switch label="Ground" value={ground} options={GROUNDS} onPick={setGround} />
    </Dialog>
  );
}
