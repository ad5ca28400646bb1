import '../no-eval.ts';
import { Refusal } from '../../base/refusal.ts';
import { applyDelta, type Delta } from '../../campaign/delta.ts';
import type { State } from '../../campaign/state.ts';
import { ANSWERS, type Question } from './answers.ts';

/** After the first, only what has changed is sent. So maps keep their identity here, and with it their fields. */
export interface OddsRequest {
  news: { state: State } | { delta: Delta | undefined };
  question: Question;
  details: unknown[];
}

export type Reply = { answer: unknown } | { refusal: string };

let state: State;

addEventListener('message', ({ data: { news, question, details } }: MessageEvent<OddsRequest>) => {
  if ('state' in news) state = news.state;
  else if (news.delta) state = applyDelta(state, news.delta, 'forward');
  try {
    const work = ANSWERS[question] as (state: State, ...details: unknown[]) => unknown;
    postMessage({ answer: work(state, ...details) } satisfies Reply);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    postMessage({ refusal: error.message } satisfies Reply);
  }
});
