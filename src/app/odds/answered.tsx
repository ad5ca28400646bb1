import type { ReactNode } from 'react';
import type { Odds } from './use-odds.ts';

/** An answer, or what stands in its place. */
export function Answered<Value>({
  odds: { answer, refusal, isStale },
  children,
}: {
  odds: Odds<Value>;
  children: (answer: Value) => ReactNode;
}): ReactNode {
  return (
    <div className="odds-answer stack" aria-busy={isStale}>
      {answer === undefined ? <p className="soft">{refusal ?? 'Working it out…'}</p> : children(answer)}
    </div>
  );
}
