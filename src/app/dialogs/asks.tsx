import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Answer, Ask } from '../../campaign/dice-source.ts';
import { dieKey } from '../../campaign/event.ts';
import { openDice, type Pending } from '../../campaign/journal/pending.ts';
import { rollLabel } from '../../campaign/wording/labels.ts';
import { askText, failing, readingOf, typedAnswers } from '../../campaign/wording/typed-roll.ts';
import { parseDice } from '../../dice/notation.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Form, Input, textIn } from '../ui/field.tsx';
import { keep, keptAs } from '../ui/kept.ts';
import { usePaged } from '../ui/paged.tsx';

const MOST_CHECKS_TO_TAP = 6;

/** The name of the submit button that takes what is typed, and has the other dice rolled. */
export const ROLL_REST = 'roll the rest';

/** The boxes for the real dice that an action is waiting for. */
export function Asks({ pending }: { pending: Pending }): ReactNode {
  const { session, state, send } = useTable();
  const { asks } = pending;
  const form = useRef<HTMLFormElement>(null);
  const [drafts, keepDraft] = useDrafts(session.id);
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
  const answer = (ask: Ask, answers: Answer[]): boolean => {
    lastRow.current = asks.indexOf(ask);
    const { who, purpose, index } = ask;
    const isTaken = send({ type: 'answer', who, purpose, index, answers });
    if (isTaken) keepDraft(dieKey(ask), '');
    return isTaken;
  };
  const enter = (data: FormData): void => {
    const filled = asks.filter((ask) => textIn(data, dieKey(ask)));
    if (!filled.every((ask) => answer(ask, typedAnswers(textIn(data, dieKey(ask)), ask)))) return;
    if (data.has(ROLL_REST)) {
      // A typed hit may have brought a roll for its damage, which the GM has not seen yet and is asked for next.
      const keys = openDice(pending).map(({ key }) => key);
      if (session.snapshot().campaign.pending) send({ type: 'roll-rest', keys });
    } else if (filled.length === 0) {
      // Enter on an empty field moves on to the next character.
      const inputs = [...form.current!.querySelectorAll('input')];
      inputs[(inputs.indexOf(document.activeElement as HTMLInputElement) + 1) % inputs.length]!.focus();
    }
  };
  return (
    <Form data-kept id="asks" ref={form} className="stack" onDone={enter}>
      {asks.some(({ dice, count }) => count > 1 || parseDice(dice).least > 1) && (
        <p className="soft small">To give each die, type them as 3 5 6 or 3.5.6.</p>
      )}
      {shown.map((ask) => {
        const key = dieKey(ask);
        const typed = drafts[key] ?? '';
        const hasTyped = typed.trim() !== '';
        const reading = readingOf(typed, ask);
        return (
          <div key={key} className="ask">
            {/* biome-ignore lint/a11y/noLabelWithoutControl: `Input` is the control */}
            <label>
              <span>
                <strong>{ask.name}</strong> {rollLabel(state.rules, ask.purpose)}{' '}
                <small className="soft">
                  {askText(ask)}
                  {reading && <b> · {reading}</b>}
                </small>
              </span>
              <Input
                name={key}
                aria-label={`${ask.name} ${rollLabel(state.rules, ask.purpose)} ${askText(ask)}`}
                inputMode="decimal"
                enterKeyHint="next"
                placeholder={ask.count > 1 ? 'failed two' : undefined}
                value={typed}
                check={(text) => typedAnswers(text, ask)}
                onChange={({ target }) => keepDraft(key, target.value)}
                data-autofocus
              />
            </label>
            <Button
              aria-label={`Roll for ${ask.name}`}
              disabled={hasTyped}
              onClick={() => answer(ask, Array(ask.count).fill('auto'))}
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
                    disabled={hasTyped}
                    onClick={() => answer(ask, failing(failed, ask.count))}
                  >
                    {failed}
                  </Button>
                ))}
              </div>
            )}
          </div>
        );
      })}
      {more}
    </Form>
  );
}

/** What has been typed for each die but not entered. It is stored, so that even that survives a closed tab. */
function useDrafts(campaignId: string): [Record<string, string>, (die: string, text: string) => void] {
  const storageKey = `drafts-${campaignId}`;
  const stored = (): Record<string, string> => keptAs(storageKey) ?? {};
  const [drafts, setDrafts] = useState(stored);
  useEffect(() => () => keep(storageKey), [storageKey]);
  const keepDraft = (die: string, text: string): void => {
    const next = { ...drafts, ...stored(), [die]: text };
    keep(storageKey, next);
    setDrafts(next);
  };
  return [drafts, keepDraft];
}
