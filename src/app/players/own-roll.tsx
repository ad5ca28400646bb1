import { Dices } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { capitalised } from '../../base/words.ts';
import type { SeenAsk } from '../../campaign/players/asks.ts';
import { Button } from '../ui/button.tsx';
import { Field, Form } from '../ui/field.tsx';
import { draftFor, keepDraft, type OpenRoll } from './roll-draft.ts';

interface OwnRollProps {
  ask: SeenAsk;
  name: string;
  open: OpenRoll;
  /** Takes what was typed, or null to have it rolled. */
  onAnswer: (typed: string | null) => Promise<void>;
}

/** A second tap that was meant for the last roll must not roll the one that has taken its place. */
const SETTLING_MS = 400;
const BUZZ_MS = 150;

/** The roll that the GM is waiting for from this phone. */
export function OwnRoll({ ask, name, open, onAnswer }: OwnRollProps): ReactNode {
  const [fault, setFault] = useState<string>();
  const [draft] = useState(() => draftFor(open));
  const [isBusy, setBusy] = useState(true);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    form.current!.scrollIntoView({ block: 'center' });
    const input = form.current!.querySelector('input')!;
    input.focus({ preventScroll: true });
    input.setSelectionRange(draft.length, draft.length);
    keepDraft(open, draft);
    // A browser lets a page buzz only once it has been touched, and some never do.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    const timer = setTimeout(() => setBusy(false), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  // What went wrong while the phone was cut off is over once it is back.
  useEffect(() => setFault(undefined), [open.connection]);
  const answer = (typed: string | null): void => {
    // The next roll may arrive before the answer to this one does, and must not start with its text.
    keepDraft(open, '');
    onAnswer(typed).catch((error: Error) => {
      keepDraft(open, form.current?.querySelector('input')?.value ?? '');
      setFault(capitalised(error.message));
    });
  };
  return (
    <Form
      ref={form}
      className="own-roll"
      aria-label={`Roll for ${name}`}
      onDone={(data) => answer(String(data.get('typed')))}
    >
      <h2 className="wide" aria-live="assertive">
        <small className="caption">Your roll</small> {name}: {ask.label}{' '}
        <span className="soft">{ask.dice}</span>
      </h2>
      <Field
        label={ask.count > 1 ? 'What each die shows, one by one or all at once' : 'What the dice show'}
        placeholder={ask.dice.startsWith('1d') ? undefined : 'For each die, type 3.5.6'}
        name="typed"
        inputMode="decimal"
        enterKeyHint="send"
        required
        defaultValue={draft}
        onInput={({ currentTarget }) => {
          keepDraft(open, currentTarget.value);
          setFault(undefined);
        }}
      />
      <Button look="primary" type="submit">
        Send
      </Button>
      {fault && (
        <p className="wide" role="alert">
          {fault}
        </p>
      )}
      <Button className="wide" icon={Dices} disabled={isBusy} onClick={() => answer(null)}>
        Roll for me
      </Button>
    </Form>
  );
}
