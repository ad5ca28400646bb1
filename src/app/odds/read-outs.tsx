import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { PlanStep } from '../../campaign/plan.ts';
import { chanceText } from '../../odds/chance.ts';
import { enduranceText } from '../../odds/wording.ts';
import { useOdds } from './use-odds.ts';
import './read-outs.css';

/** How long a character can stay where they are. Nothing is worked out while it is off the screen. */
export function RiskLine({ who }: { who: string }): ReactNode {
  const ref = useRef<HTMLParagraphElement>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setSeen(entries.at(-1)!.isIntersecting));
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, []);
  const { answer, isStale } = useOdds('endurance', isSeen ? [who] : undefined);
  return (
    <p ref={ref} className="risk-line" aria-busy={isStale}>
      {answer && enduranceText(answer)}
    </p>
  );
}

/** One character's chance of living through a blast or a hit. It shows nothing while the step makes no sense. */
export function Survival({ who, step }: { who: string; step: PlanStep }): ReactNode {
  const { answer, isStale } = useOdds('survival', [step, who]);
  return (
    <span className="survival" aria-busy={isStale}>
      {answer !== undefined && (
        <>
          <b>{chanceText(answer)}</b> to survive
        </>
      )}
    </span>
  );
}
