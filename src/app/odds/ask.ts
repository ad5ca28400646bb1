import { Refusal } from '../../base/refusal.ts';
import { deltaOf } from '../../campaign/delta.ts';
import type { State } from '../../campaign/state.ts';
import { loadedModules } from '../rule-modules.ts';
import type { Answer, Details, Question } from './answers.ts';
import type { OddsRequest, Reply } from './worker.ts';

interface Job extends Omit<OddsRequest, 'news' | 'modules'> {
  state: State;
  signal: AbortSignal | undefined;
  resolve: (answer: never) => void;
  reject: (refusal: Refusal) => void;
}

const waiting: Job[] = [];
let running: Job | undefined;
let worker: Worker | undefined;
/** The state that the worker holds. */
let told: State | undefined;

function startWorker(): Worker {
  const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data }: MessageEvent<Reply>) => finish(data));
  started.addEventListener('error', () => {
    started.terminate();
    worker = told = undefined;
    finish({ refusal: 'this could not be worked out. Try again, or reload the page' });
  });
  return started;
}

function finish(reply: Reply): void {
  if ('answer' in reply) running?.resolve(reply.answer as never);
  else running?.reject(new Refusal('not-allowed', reply.refusal));
  running = undefined;
  runNext();
}

/** Questions go one at a time, so that those which are out of date by their turn are never worked on. */
function runNext(): void {
  while (!running && waiting.length > 0) {
    const job = waiting.shift()!;
    if (job.signal?.aborted) continue;
    const { state, question, details } = job;
    running = job;
    worker ??= startWorker();
    const news = told ? { delta: deltaOf(told, state) } : { state };
    worker.postMessage({ news, question, details, modules: loadedModules } satisfies OddsRequest);
    told = state;
  }
}

/** Works something out off the page's thread. If `signal` aborts before its turn, the promise never settles. */
export function ask<Of extends Question>(
  state: State,
  question: Of,
  details: Details<Of>,
  signal?: AbortSignal,
): Promise<Answer<Of>> {
  return new Promise((resolve, reject) => {
    waiting.push({ state, question, details, signal, resolve, reject });
    // The screen that asks is drawn first.
    setTimeout(runNext);
  });
}
