import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { DAY, nextDawn, pacesText, paceText, spanText } from '../../base/time.ts';
import { listOf, plural } from '../../base/words.ts';
import { thosePresent } from '../../campaign/absence.ts';
import { ExposureReader } from '../../campaign/exposure.ts';
import { timeLeftAfter } from '../../campaign/journal/long-wait.ts';
import type { State } from '../../campaign/state.ts';
import { afflictionsOf } from '../../campaign/wording/status.ts';
import { termsOf } from '../../rules/levels.ts';
import { useTable } from '../table/context.ts';
import { Button, Tile } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Form, Group } from '../ui/field.tsx';
import { PreferredOrders, preferredOrders } from './standing-orders.tsx';
import { carryOn } from './summary-dialog.tsx';
import { UrgentCare } from './urgent-care.tsx';

const SPANS = ['1 minute', '10 minutes', '1 hour', '8 hours', '1 day', '1 week', '6 weeks'];
/** Enough rounds for any fight, and few enough to read through if nothing can hit. */
const LONGEST_VIGIL = 1000;

export function WaitDialog(): ReactNode {
  const table = useTable();
  const { state, campaign, run, close } = table;
  const orders = preferredOrders(campaign);
  const left = timeLeftAfter(campaign.timeline?.top);
  const wait = (span: string): void => void (run({ do: 'wait', for: span, ...orders }) && close());
  const exposures = new ExposureReader(state);
  const atRisk = thosePresent(state).filter((each) => exposures.exposure(each).level > 0);
  const exposed = atRisk.map(({ name }) => name);
  // The quickest pace that any of them is rolled for at, if that is more than a round.
  const pace =
    (atRisk.length > 0 && Math.min(...atRisk.map((each) => exposures.exposure(each).pace ?? 0))) || undefined;
  const vigil = (): void =>
    void (
      run({
        do: 'wait',
        for: exposed.length > 0 ? pacesText(LONGEST_VIGIL, pace && Math.min(pace, DAY)) : spanText(7 * DAY),
        untilSomething: true,
        ...orders,
      }) && close()
    );
  return (
    <Dialog
      title="Skip time"
      subtitle="A wait stops by itself when someone falls, dies, must roll or is left unprotected."
      onClose={close}
    >
      {exposed.length > 0 && (
        <p className="warning">
          <TriangleAlert />
          {exposed.length > 4 ? plural(exposed.length, 'creature') : listOf(exposed)}{' '}
          {exposed.length > 1 ? 'are' : 'is'} still in {termsOf(state.rules).hazard}, which will act on them
          every {paceText(pace)}.
        </p>
      )}
      <UrgentCare />
      <Group title="Until">
        <div className="columns roomy">
          {left > 0 && (
            <Tile note={`in ${spanText(left, true)}`} onClick={() => carryOn(table)}>
              The end of the stopped wait
            </Tile>
          )}
          <Tile note="Such as a hit or a failed save" onClick={vigil}>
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
        <Form isAlternative className="row bottom" onDone={(data) => wait(String(data.get('span')).trim())}>
          <Field
            label="Any other time"
            name="span"
            placeholder="5 rounds, or 3 days"
            required
            className="grow"
          />
          <Button type="submit">Wait</Button>
        </Form>
      </Group>
      <PreferredOrders />
    </Dialog>
  );
}

/** A moment worth skipping to, and the seconds until it. */
interface Milestone {
  label: string;
  left: number;
}

/** The next waking, the next recovery and the last one, for those of them that are to come. */
export function milestonesOf(state: State): Milestone[] {
  const { rules, clock } = state;
  const timers = thosePresent(state)
    .flatMap((creature) =>
      afflictionsOf(creature, rules, clock).flatMap(({ kind, timer, recovery }) =>
        timer ? [{ name: creature.name, kind, recovery, left: timer.left }] : [],
      ),
    )
    .sort((a, b) => a.left - b.left);
  const waking = timers.find(({ kind }) => kind === 'unconscious');
  const recoveries = timers.filter(({ recovery }) => recovery);
  const [next] = recoveries;
  const last = Math.max(0, ...recoveries.map(({ left, recovery }) => recovery!.overIn ?? left));
  const isEndKnown = recoveries.every(({ recovery }) => recovery!.overIn !== null);
  return [
    ...(waking ? [{ label: `${waking.name} wakes`, left: waking.left }] : []),
    ...(next ? [{ label: `${next.name}'s ${next.recovery!.label}`, left: next.left }] : []),
    ...(next && isEndKnown && last > next.left ? [{ label: 'Everyone is well', left: last }] : []),
  ];
}
