import { type ReactNode, useState } from 'react';
import { plural } from '../../base/words.ts';
import type { CommandOf } from '../../campaign/commands/schema.ts';
import { Survival } from '../odds/read-outs.tsx';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Form, Group } from '../ui/field.tsx';
import { Targets, useTargets } from './targets.tsx';

const COUNTS = [1, 2, 3, 4, 5, 6, 8];

export function HitDialog(): ReactNode {
  const { run, close } = useTable();
  const targets = useTargets();
  const [dice, setDice] = useState('2d6');
  const sides = /d\s*(\d+)/i.exec(dice)?.[1] ?? '6';
  const command: CommandOf<'hit'> = { do: 'hit', who: targets.chosen, dice: dice.trim() };
  const footer = (
    <Button look="primary" type="submit" form="hit" disabled={targets.chosen.length === 0}>
      Hit {plural(targets.chosen.length, 'target')}
    </Button>
  );
  return (
    <Dialog
      title="Hit with radiation"
      subtitle="Each target saves once for every die."
      onClose={close}
      footer={footer}
    >
      <Targets {...targets} noteOn={(id) => <Survival who={id} step={{ ...command, who: id }} />} />
      <Form id="hit" onDone={() => run(command) && close()}>
        <Group title="Damage">
          <div className="row bottom">
            {COUNTS.map((count) => (
              <Button
                key={count}
                aria-pressed={dice === `${count}d${sides}`}
                onClick={() => setDice(`${count}d${sides}`)}
              >
                {count}d{sides}
              </Button>
            ))}
          </div>
          <Field label="Any dice" value={dice} required onChange={({ target }) => setDice(target.value)} />
        </Group>
      </Form>
    </Dialog>
  );
}
