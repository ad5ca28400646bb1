import { Dices } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { capitalised, listOf } from '../../base/words.ts';
import type { Answer } from '../../campaign/dice-source.ts';
import type { SeenAsk } from '../../campaign/players/asks.ts';
import { Button } from '../ui/button.tsx';
import { Field, Form } from '../ui/field.tsx';
import { announce } from '../ui/notice.tsx';

interface OwnRollProps {
  ask: SeenAsk;
  name: string;
  /** Takes what was typed, or null to have it rolled. */
  onAnswer: (typed: string | null) => Promise<Answer[]>;
}

/** A second tap that was meant for the last roll must not roll the one that has taken its place. */
const SETTLING_MS = 400;

/** The roll that the GM is waiting for from this phone. */
export function OwnRoll({ ask, name, onAnswer }: OwnRollProps): ReactNode {
  const [fault, setFault] = useState<string>();
  const [isBusy, setBusy] = useState(true);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    form.current!.scrollIntoView({ block: 'center' });
    form.current!.querySelector('input')!.focus({ preventScroll: true });
    const timer = setTimeout(() => setBusy(false), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  const answer = (typed: string | null): void => {
    onAnswer(typed).then(
      (shown) =>
        typed === null &&
        shown.length > 0 &&
        announce(`${ask.label}: you rolled ${listOf(shown.map(String))}.`),
      (error: Error) => setFault(capitalised(error.message)),
    );
  };
  return (
    <Form
      ref={form}
      className="own-roll"
      aria-label={`Roll for ${name}`}
      onDone={(data) => answer(String(data.get('typed')))}
    >
      <h2 className="wide" aria-live="assertive">
        {name}: {ask.label} <span className="soft">{ask.dice}</span>
      </h2>
      <Field
        label={ask.count > 1 ? 'What each die shows, one by one or all at once' : 'What the dice show'}
        placeholder={
          ask.count > 1
            ? 'Such as 4.15.9'
            : /^1d\d+(?!\d|\+\d+d)/.test(ask.dice)
              ? undefined
              : 'The total, or each die as 3.5.6'
        }
        name="typed"
        inputMode="decimal"
        enterKeyHint="send"
        required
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
