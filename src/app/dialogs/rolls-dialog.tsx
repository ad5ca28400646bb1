import { type ReactNode, useEffect, useRef } from 'react';
import { clockText } from '../../base/time.ts';
import type { Answer, Ask } from '../../campaign/dice-source.ts';
import { type GameEvent, type NumberedRoll, numberedRolls } from '../../campaign/event.ts';
import type { Pending } from '../../campaign/journal/pending.ts';
import { PURPOSE_LABELS } from '../../campaign/wording/labels.ts';
import { titleOf } from '../../campaign/wording/title.ts';
import { askText, failing, typedAnswers } from '../../campaign/wording/typed-roll.ts';
import { Happenings, Summaries } from '../log/happenings.tsx';
import { useTable } from '../table/context.ts';
import { SaveWarning } from '../table/save-warning.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Form, Group } from '../ui/field.tsx';
import { attempt } from '../ui/notice.tsx';
import { usePaged } from '../ui/paged.tsx';
import { draftOf, forgetDrafts, keepDraft } from './roll-drafts.ts';
import './dialogs.css';

const MOST_SAVES_TO_TAP = 6;

/** The one screen for an action that is not applied yet: real dice to type, and results to look over. */
export function RollsDialog({ pending }: { pending: Pending }): ReactNode {
  const { send, session } = useTable();
  const { task, asks, events, changes, dropped } = pending;
  const isCorrection = 'correction' in task;
  useEffect(() => () => forgetDrafts(session.id), [session.id]);
  const rollsByEvent = new Map<GameEvent, NumberedRoll[]>();
  for (const each of numberedRolls(events))
    rollsByEvent.set(each.event, [...(rollsByEvent.get(each.event) ?? []), each]);
  const dice = (event: GameEvent): ReactNode =>
    rollsByEvent
      .get(event)
      ?.map((each) => <Die key={`${each.roll.purpose} ${each.index} ${each.roll.shown}`} {...each} />);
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
        <Button
          key="apply"
          look="primary"
          onClick={() => send({ type: 'apply' })}
          ref={focusOnce}
          data-autofocus
        >
          {isCorrection ? 'Accept' : 'Apply'}
        </Button>
      )}
    </>
  );
  const action = isCorrection ? 'Correction' : titleOf(task.command);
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
        <Group title="Who is affected">
          {changes.length === 0 && <p className="soft">Nobody ends up any different.</p>}
          <Summaries
            summaries={changes.map((change) => ({ ...change, lines: [change.lines.join(' · ')] }))}
          />
          {[...new Set(dropped)].map((reason) => (
            <p key={reason} className="warning">
              Left out, as it can no longer happen. {reason}
            </p>
          ))}
        </Group>
      )}
      {events.length > 0 && (
        <Group title={asks.length > 0 ? 'So far' : 'How it goes'}>
          <Happenings events={events} beside={dice} />
        </Group>
      )}
    </Dialog>
  );
}

function focusOnce(element: HTMLElement | null): void {
  element?.focus();
}

function keyOf({ who, purpose, index }: Ask): string {
  return `${who} ${purpose} ${index}`;
}

function Asks({ asks }: { asks: Ask[] }): ReactNode {
  const { session } = useTable();
  const form = useRef<HTMLFormElement>(null);
  const lastRow = useRef(0);
  const [shown, more] = usePaged(asks, 24);
  const openRolls = asks.map(keyOf).join();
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
    const textFor = (ask: Ask): string => String(data.get(keyOf(ask)) ?? '').trim();
    const filled = asks.filter(textFor);
    filled.every((ask) => answer(ask, () => typedAnswers(textFor(ask), ask)));
    if (filled.length > 0) return;
    // Enter on an empty field moves on to the next character.
    const inputs = [...form.current!.querySelectorAll('input')];
    inputs[(inputs.indexOf(document.activeElement as HTMLInputElement) + 1) % inputs.length]!.focus();
  };
  return (
    <Form id="asks" ref={form} className="stack" onDone={enter}>
      {shown.map((ask) => (
        <div key={keyOf(ask)} className="ask">
          <label>
            <span>
              <strong>{ask.name}</strong> {PURPOSE_LABELS[ask.purpose]}{' '}
              <small className="soft">{askText(ask)}</small>
            </span>
            <input
              name={keyOf(ask)}
              inputMode="numeric"
              enterKeyHint="next"
              autoComplete="off"
              placeholder={ask.count > 1 ? 'failed two' : undefined}
              defaultValue={draftOf(session.id, keyOf(ask))}
              onChange={({ target }) => keepDraft(session.id, keyOf(ask), target.value)}
              data-autofocus
            />
          </label>
          <Button
            aria-label={`Roll for ${ask.name}`}
            onClick={() => answer(ask, () => Array(ask.count).fill('auto'))}
          >
            Roll
          </Button>
          {ask.purpose === 'save' && ask.count <= MOST_SAVES_TO_TAP && (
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

/** A die that has been rolled, which the GM can type over. */
function Die({ event, roll, index }: NumberedRoll): ReactNode {
  const { session } = useTable();
  const change = (input: HTMLInputElement): void => {
    if (input.value.trim() === String(roll.shown)) return;
    const answers = (): Answer[] =>
      /^(pass|fail)$/.test(input.value) ? [input.value as Answer] : typedAnswers(input.value, { count: 1 });
    const went = attempt(() =>
      session.send({ type: 'answer', who: event.who!, purpose: roll.purpose, index, answers: answers() }),
    );
    if (!went) input.value = String(roll.shown);
  };
  return (
    <label className="die">
      <span className="soft">{roll.dice}</span>
      <input
        aria-label={`${event.name}: ${PURPOSE_LABELS[roll.purpose]} ${index + 1}, ${roll.dice}`}
        inputMode="numeric"
        autoComplete="off"
        defaultValue={roll.shown}
        onFocus={({ target }) => target.select()}
        onBlur={({ target }) => change(target)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
    </label>
  );
}
