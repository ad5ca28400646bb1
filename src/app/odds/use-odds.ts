import { useEffect, useState } from 'react';
import { asSentence } from '../../base/words.ts';
import type { State } from '../../campaign/state.ts';
import { useTable } from '../table/context.ts';
import { afterPaint } from '../ui/after-paint.ts';
import type { Answer, Details, Question } from './answers.ts';
import { ask } from './ask.ts';

export interface Odds<Value> {
  answer?: Value | undefined;
  refusal?: string | undefined;
  /** Whether a newer answer is on its way. The last one stays in view until then, so that nothing flickers. */
  isStale: boolean;
}

/** The answer to a question about the open campaign, kept up to date. With no `details`, nothing is asked. */
export function useOdds<Of extends Question>(
  question: Of,
  details: Details<Of> | undefined,
): Odds<Answer<Of>> {
  return useOddsOf(useTable().state, question, details);
}

/** The same about any state. */
export function useOddsOf<Of extends Question>(
  state: State,
  question: Of,
  details: Details<Of> | undefined,
): Odds<Answer<Of>> {
  const key = details && JSON.stringify(details);
  const [last, setLast] = useState<{ state: State; key: string; answer?: Answer<Of>; refusal?: string }>();
  useEffect(() => {
    if (key === undefined) {
      setLast(undefined);
      return undefined;
    }
    const asking = new AbortController();
    // Answers come in order, so one that is already late is still newer than the one in view.
    afterPaint()
      .then(() => ask(state, question, details!, asking.signal))
      .then(
        (answer) => setLast({ state, key, answer }),
        (error: Error) => setLast({ state, key, refusal: asSentence(error.message) }),
      );
    return () => asking.abort();
  }, [state, key]);
  if (key === undefined) return { isStale: false };
  return { answer: last?.answer, refusal: last?.refusal, isStale: last?.state !== state || last.key !== key };
}
