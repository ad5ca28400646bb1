import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { DAY, nextDawn, spanText } from '../../base/time.ts';
import { listOf, plural } from '../../base/words.ts';
import { ExposureReader } from '../../campaign/exposure.ts';
import { milestonesOf } from '../../campaign/wording/milestones.ts';
import { useTable } from '../table/context.ts';
import { Button, Tile } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Choice, Field, Form, Group, Tick } from '../ui/field.tsx';

const SPANS = ['1 minute', '10 minutes', '1 hour', '8 hours', '1 day', '1 week', '6 weeks'];
const MEND_AFTER = [0, 1, 2, 3, 4, 5, 6, 8, 10];
/** Enough rounds for any fight, and few enough to read through if nothing can hit. */
const LONGEST_VIGIL = '1000 rounds';

export function WaitDialog(): ReactNode {
  const { state, campaign, run, send, close } = useTable();
  const { rest, mendAfter } = campaign.preferences;
  const hasOrders = state.rules.system === 'labyrinth-lord';
  const orders = hasOrders ? { rest, ...(mendAfter !== null && { mendAfter }) } : {};
  const wait = (span: string): void => void (run({ do: 'wait', for: span, ...orders }) && close());
  const exposures = new ExposureReader(state);
  const exposed = state.creatures
    .filter((each) => !each.dead && exposures.exposure(each).level > 0)
    .map(({ name }) => name);
  const vigil = (): void =>
    void (
      run({
        do: 'wait',
        for: exposed.length > 0 ? LONGEST_VIGIL : spanText(7 * DAY),
        untilSomething: true,
      }) && close()
    );
  return (
    <Dialog
      title="Skip time"
      subtitle="A wait stops by itself when someone falls, dies or must roll."
      onClose={close}
    >
      {exposed.length > 0 && (
        <p className="warning">
          <TriangleAlert />
          {exposed.length > 4 ? plural(exposed.length, 'creature') : listOf(exposed)}{' '}
          {exposed.length > 1 ? 'are' : 'is'} still in radiation, and will be rolled for every round.
        </p>
      )}
      <Group title="Until">
        <div className="columns roomy">
          <Tile note="Round by round, past any misses" onClick={vigil}>
            Something happens
          </Tile>
          {[...milestonesOf(state), { label: 'Dawn', left: nextDawn(state.clock) - state.clock }].map(
            ({ label, left }) => (
              <Tile
                key={label}
                note={`in ${spanText(left, true)}`}
                onClick={() => wait(spanText(Math.max(1, left)))}
              >
                {label}
              </Tile>
            ),
          )}
        </div>
      </Group>
      <Group title="For">
        <div className="row">
          {SPANS.map((span) => (
            <Button key={span} onClick={() => wait(span)}>
              {span}
            </Button>
          ))}
        </div>
        <Form className="row bottom" onDone={(data) => wait(String(data.get('span')).trim())}>
          <Field
            label="Any other time"
            name="span"
            placeholder="5 rounds, 3 days"
            required
            className="grow"
          />
          <Button type="submit">Wait</Button>
        </Form>
      </Group>
      {hasOrders && (
        <Group title="Standing orders">
          <div className="columns roomy bottom">
            <Choice
              label="When someone starts to bleed"
              value={mendAfter ?? ''}
              options={[
                ['', 'Stop the wait'],
                ...MEND_AFTER.map(
                  (rounds) => [`${rounds}`, `Mend after ${plural(rounds, 'round')}`] as const,
                ),
              ]}
              onChange={({ target }) =>
                send({
                  type: 'prefer',
                  preferences: { mendAfter: target.value ? Number(target.value) : null },
                })
              }
            />
            <Tick
              label="Resting, and healing each dawn"
              checked={rest}
              onChange={() => send({ type: 'prefer', preferences: { rest: !rest } })}
            />
          </div>
        </Group>
      )}
    </Dialog>
  );
}
