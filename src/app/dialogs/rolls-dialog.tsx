import { type ReactNode, useEffect, useRef } from 'react';
import { clockText } from '../../base/time.ts';
import { listOf } from '../../base/words.ts';
import type { Answer, Ask } from '../../campaign/dice-source.ts';
import { dieKey } from '../../campaign/event.ts';
import type { Answering } from '../../campaign/journal/intent.ts';
import { openDice, type Pending } from '../../campaign/journal/pending.ts';
import { rollLabel } from '../../campaign/wording/labels.ts';
import { askText, failing, typedAnswers } from '../../campaign/wording/typed-roll.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import { Summaries } from '../log/happenings.tsx';
import { useTable } from '../table/context.ts';
import { SaveWarning } from '../table/save-warning.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Form, Group } from '../ui/field.tsx';
import { attempt } from '../ui/notice.tsx';
import { usePaged } from '../ui/paged.tsx';
import { EventsWithDice } from './events-with-dice.tsx';
import { orderLabel } from './standing-orders.tsx';
import './dialogs.css';

const MOST_CHECKS_TO_TAP = 6;

/** The one screen for an action that is not applied yet: real dice to type, and results to look over. */
export function RollsDialog({ pending }: { pending: Pending }): ReactNode {
  const { send, session, state } = useTable();
  const { task, asks, events, parts, changes, dropped, notes, suggestedOrders } = pending;
  const isCorrection = 'correction' in task;
  useEffect(() => () => forgetDrafts(session.id), [session.id]);
  const dice = openDice(pending);
  const answer = (answering: Answering): void => session.send({ type: 'answer', ...answering });
  const cancel = (): boolean => send({ type: 'cancel' });
  const footer = (
    <>
      <Button look="quiet" className="first" onClick={cancel}>
        Cancel
      </Button>
      {asks.length > 0 ? (
        <>
          <Button onClick={() => send({ type: 'roll-rest' })}>Roll these for me</Button>
          <Button key="enter" look="primary" type="submit" form="asks">
            Enter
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
      onClose={cancel}
      footer={footer}
      isSticky
    >
      <SaveWarning />
      {asks.length > 0 && <Asks asks={asks} />}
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

function Asks({ asks }: { asks: Ask[] }): ReactNode {
  const { session, state } = useTable();
  const form = useRef<HTMLFormElement>(null);
  /** A small pool of checks can be answered with one tap, for how many failed. */
  const isTapped = ({ purpose, check, count }: Ask): boolean =>
    count <= MOST_CHECKS_TO_TAP &&
    (ruleSetOf(state.rules).rolls[purpose]?.tapFailures ?? (!!check && count > 1));
  const lastRow = useRef(0);
  const [shown, more] = usePaged(asks, 24);
  const openRolls = asks.map(dieKey).join();
  useEffect(() => {
    const inputs = form.current!.querySelectorAll('input');
    // An answer from a player's phone must not take the GM out of the field that they are typing in.
    if (!form.current!.querySelector('input:focus')) (inputs[lastRow.current] ?? inputs[0])?.focus();
  }, [openRolls]);
  const answer = (ask: Ask, answers: () => Answer[]): boolean => {
    lastRow.current = asks.indexOf(ask);
    const { who, purpose, index } = ask;
    return attempt(() => session.send({ type: 'answer', who, purpose, index, answers: answers() }));
  };
  const enter = (data: FormData): void => {
    const textFor = (ask: Ask): string => String(data.get(dieKey(ask)) ?? '').trim();
    const filled = asks.filter(textFor);
    filled.every((ask) => answer(ask, () => typedAnswers(textFor(ask), ask)));
    if (filled.length > 0) return;
    // Enter on an empty field moves on to the next character.
    const inputs = [...form.current!.querySelectorAll('input')];
    inputs[(inputs.indexOf(document.activeElement as HTMLInputElement) + 1) % inputs.length]!.focus();
  };
  return (
    <Form data-kept id="asks" ref={form} className="stack" onDone={enter}>
      {shown.map((ask) => (
        <div key={dieKey(ask)} className="ask">
          <label>
            <span>
              <strong>{ask.name}</strong> {rollLabel(state.rules, ask.purpose)}{' '}
              <small className="soft">{askText(ask)}</small>
            </span>
            <input
              name={dieKey(ask)}
              inputMode="numeric"
              enterKeyHint="next"
              autoComplete="off"
              placeholder={ask.count > 1 ? 'failed two' : undefined}
              defaultValue={draftOf(session.id, dieKey(ask))}
              onChange={({ target }) => keepDraft(session.id, dieKey(ask), target.value)}
              data-autofocus
            />
          </label>
          <Button
            aria-label={`Roll for ${ask.name}`}
            onClick={() => answer(ask, () => Array(ask.count).fill('auto'))}
          >
            Roll
          </Button>
          {isTapped(ask) && (
            <div className="row wide">
              <span className="soft small">Failed</span>
              {[...Array(ask.count + 1).keys()].map((failed) => (
                <Button
                  key={failed}
                  aria-label={`${ask.name} failed ${failed}`}
                  onClick={() => answer(ask, () => failing(failed, ask.count))}
                >
                  {failed}
                </Button>
              ))}
            </div>
          )}
        </div>
      ))}
      {more}
    </Form>
  );
}

/** What has been typed into a roll's field but not entered, kept so that even that survives a closed tab. */

function storageKey(campaignId: string): string {
  return `hotzone-drafts-${campaignId}`;
}

function draftsOf(campaignId: string): Record<string, string> {
  return JSON.parse(localStorage.getItem(storageKey(campaignId)) ?? '{}');
}

function draftOf(campaignId: string, field: string): string {
  return draftsOf(campaignId)[field] ?? '';
}

function keepDraft(campaignId: string, field: string, text: string): void {
  localStorage.setItem(storageKey(campaignId), JSON.stringify({ ...draftsOf(campaignId), [field]: text }));
}

function forgetDrafts(campaignId: string): void {
  localStorage.removeItem(storageKey(campaignId));
}
