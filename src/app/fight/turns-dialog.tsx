import { type ReactNode, useId, useState } from 'react';
import { Refusal } from '../../base/refusal.ts';
import { thosePresent } from '../../campaign/absence.ts';
import type { SingleCommand } from '../../campaign/commands/schema.ts';
import type { Creature } from '../../campaign/state.ts';
import { allLooks } from '../../campaign/token-looks.ts';
import { hasTurnOrder, initiativeDice, likelyFighters, whyLast } from '../../campaign/turn-order.ts';
import { termsOf } from '../../rules/levels.ts';
import { Token } from '../party/token.tsx';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Form, Input, Tick, textIn } from '../ui/field.tsx';
import { usePaged } from '../ui/paged.tsx';
import { readNumberOrDice } from './hp-change.ts';

const ROWS_AT_FIRST = 40;

/** Starts a turn order, or changes the one that is on. */
export function TurnsDialog(): ReactNode {
  const { state, run, close } = useTable();
  const formId = useId();
  const isOn = hasTurnOrder(state);
  const present = thosePresent(state);
  const [fighting, setFighting] = useState(() =>
    (isOn ? present.filter(({ turnSlot }) => turnSlot) : likelyFighters(state)).map(({ id }) => id),
  );
  const [rows, more] = usePaged(present, ROWS_AT_FIRST);
  const dice = initiativeDice(state.rules);
  const include = (id: string, isIn: boolean): void =>
    setFighting([...fighting.filter((other) => other !== id), ...(isIn ? [id] : [])]);

  const stepsFor = ({ id: who, turnSlot }: Creature, data: FormData): SingleCommand[] => {
    if (!fighting.includes(who)) return turnSlot ? [{ do: 'set-initiative', who, score: null }] : [];
    const text = data.has(who) ? textIn(data, who) : String(turnSlot?.score ?? '');
    const own = turnSlot?.dice ?? dice;
    const score = text === '' ? own : readNumberOrDice(text);
    const isUnchanged = score === turnSlot?.score;
    if (isUnchanged && !data.has('roll again')) return [];
    return [{ do: 'set-initiative', who, score: isUnchanged ? own : score }];
  };
  const save = (data: FormData): unknown => {
    const steps = present.flatMap((creature) => stepsFor(creature, data));
    if (steps.length === 0) {
      if (!isOn) throw new Refusal('bad-input', 'tick at least one who is in the fight');
      return close();
    }
    const title = isOn ? 'Initiative' : 'Fight begins';
    return run({ do: 'sequence', title, steps: isOn ? steps : [{ do: 'start-fight' }, ...steps] }) && close();
  };
  const footer = (
    <>
      {/* The first submit button is the one that Enter presses. */}
      <Button look="primary" type="submit" form={formId} className="last">
        {isOn ? 'Save' : 'Start the fight'}
      </Button>
      {isOn && (
        <>
          <Button look="quiet" className="first" onClick={() => run({ do: 'end-fight' }) && close()}>
            End the fight
          </Button>
          <Button type="submit" form={formId} name="roll again">
            Roll again
          </Button>
        </>
      )}
    </>
  );
  return (
    <Dialog
      title="Turn order"
      subtitle={`Type a number or dice. An empty box rolls ${dice}. The highest goes first, and the ${termsOf(state.rules).hazard} comes after the last.`}
      onClose={close}
      footer={footer}
    >
      <Form id={formId} className="initiatives" isAlternative onDone={save}>
        {rows.map((creature) => {
          const { id, name, turnSlot } = creature;
          const why = whyLast(creature, state.rules);
          const label = (
            <>
              <Token look={allLooks(state.creatures).get(id)!} /> {name}{' '}
              {why && <small className="soft">{why}: acts last</small>}
            </>
          );
          return (
            <div key={id} className="initiative">
              <Tick
                label={label}
                className="grow"
                checked={fighting.includes(id)}
                onChange={({ target }) => include(id, target.checked)}
              />
              <Input
                aria-label={`Initiative of ${name}`}
                name={id}
                placeholder={fighting.includes(id) ? (turnSlot?.dice ?? dice) : 'Not in it'}
                defaultValue={turnSlot?.score}
                check={(text) => readNumberOrDice(text)}
                onInput={() => include(id, true)}
              />
            </div>
          );
        })}
        {more}
      </Form>
    </Dialog>
  );
}
