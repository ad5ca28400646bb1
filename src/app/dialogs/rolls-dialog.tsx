import type { ReactNode } from 'react';
import { clockText } from '../../base/time.ts';
import { listOf } from '../../base/words.ts';
import type { Answering } from '../../campaign/journal/intent.ts';
import { openDice, type Pending } from '../../campaign/journal/pending.ts';
import { sizeOf } from '../../campaign/journal/timeline.ts';
import { Summaries } from '../log/happenings.tsx';
import { useTable } from '../table/context.ts';
import { SaveWarning } from '../table/save-warning.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Form, Group } from '../ui/field.tsx';
import { Asks, ROLL_REST } from './asks.tsx';
import { EventsWithDice } from './events-with-dice.tsx';
import { orderLabel } from './standing-orders.tsx';
import './dialogs.css';

/** The one screen for an action that is not applied yet: real dice to type, and results to look over. */
export function RollsDialog({ pending }: { pending: Pending }): ReactNode {
  const { campaign, send, session, state } = useTable();
  const { task, asks, events, parts, changes, dropped, notes, suggestedOrders } = pending;
  const isCorrection = 'correction' in task;
  const dice = openDice(pending);
  const answer = (answering: Answering): void => session.send({ type: 'answer', ...answering });
  const cancel = (): boolean => send({ type: 'cancel' });
  const footer = (
    <>
      <Button look="quiet" className="first" formNoValidate onClick={cancel}>
        Cancel
      </Button>
      {asks.length > 0 ? (
        <>
          {/* The first submit button is the one that Enter presses. */}
          <Button key="enter" look="primary" type="submit" form="asks" className="last">
            Enter
          </Button>
          <Button type="submit" form="asks" name={ROLL_REST}>
            Roll these for me
          </Button>
        </>
      ) : (
        <Button key="apply" look="primary" type="submit" form="results" ref={focusOnce} data-autofocus>
          {isCorrection ? 'Accept' : 'Apply'}
        </Button>
      )}
    </>
  );
  const action = isCorrection ? 'Correction' : parts[0]!.title;
  return (
    <Dialog
      title={asks.length > 0 ? 'Roll the dice' : isCorrection ? 'What would change' : 'Preview'}
      subtitle={
        asks[0]
          ? `${action}: ${clockText(asks[0].at)}`
          : `${action}. Nothing is applied yet. Type over any die to change it.`
      }
      subject={`rolls ${sizeOf(campaign.timeline)} ${action}`}
      onClose={cancel}
      footer={footer}
      isSticky
    >
      <SaveWarning />
      {asks.length > 0 && <Asks pending={pending} />}
      {asks.length === 0 && (
        <Group title={isCorrection ? 'As things would stand' : 'Who is affected'}>
          {notes.map((note) => (
            <p key={note} className="warning">
              {note}
            </p>
          ))}
          {suggestedOrders && (
            <div className="row">
              <span className="grow">A standing order would see to that.</span>
              <Button onClick={() => send({ type: 'give-orders' })}>
                {listOf(
                  Object.entries(suggestedOrders).map(([key, order]) => orderLabel(state.rules, key, order)),
                )}
              </Button>
            </div>
          )}
          {changes.length === 0 && <p className="soft">Nobody ends up any different.</p>}
          <Summaries
            summaries={changes.map((change) => ({ ...change, lines: [change.lines.join(' · ')] }))}
          />
          {dropped.map((reason) => (
            <p key={reason} className="warning">
              Left out, as it can no longer happen. {reason}
            </p>
          ))}
        </Group>
      )}
      <Form id="results" className="results" onDone={() => send({ type: 'apply' })}>
        {parts.map(({ place, title, length }, nth) => {
          const start = parts.slice(0, nth).reduce((sum, part) => sum + part.length, 0);
          const heading = isCorrection ? title : asks.length > 0 ? 'So far' : 'How it goes';
          return (
            length > 0 && (
              <Group key={place} title={heading}>
                <EventsWithDice events={events.slice(start, start + length)} dice={dice} onAnswer={answer} />
              </Group>
            )
          );
        })}
      </Form>
    </Dialog>
  );
}

function focusOnce(element: HTMLElement | null): void {
  element?.focus();
}
