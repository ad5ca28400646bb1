import '../no-eval.ts';
import { Refusal } from '../../base/refusal.ts';
import { applyDelta, type Delta } from '../../campaign/delta.ts';
import type { State } from '../../campaign/state.ts';
import { loadRuleModules, type WithModules } from '../rule-modules.ts';
import { ANSWERS, type Question } from './answers.ts';

/** After the first, only what has changed is sent. So maps keep their identity here, and with it their fields. */
export interface OddsRequest extends WithModules {
  news: { state: State } | { delta: Delta | undefined };
  question: Question;
  details: unknown[];
}

export type Reply = { answer: unknown } | { refusal: string };

let state: State;

addEventListener('message', async ({ data }: MessageEvent<OddsRequest>) => {
  const { news, question, details, modules } = data;
  if ('state' in news) state = news.state;
  else if (news.delta) state = applyDelta(state, news.delta, 'forward');
  try {
    await loadRuleModules(modules);
    const work = ANSWERS[question] as (state: State, ...details: unknown[]) => unknown;
    postMessage({ answer: work(state, ...details) } satisfies Reply);
  } catch (error) {
    if (error instanceof Refusal) postMessage({ refusal: error.message } satisfies Reply);
    else reportError(error);
  }
});
