import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { PlanStep } from '../../campaign/plan.ts';
import { aftermathOf, hasLaterSickness } from '../../odds/aftermath.ts';
import { chanceText } from '../../odds/chance.ts';
import { enduranceText, survivedText } from '../../odds/wording.ts';
import { useTable } from '../table/context.ts';
import { complain } from '../ui/notice.tsx';
import { useOdds } from './use-odds.ts';
import './read-outs.css';

/** How long a character can stay where they are. Nothing is worked out while it is off the screen. */
export function RiskLine({ who }: { who: string }): ReactNode {
  const { state, open } = useTable();
  const ref = useRef<HTMLParagraphElement>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setSeen(entries.at(-1)!.isIntersecting));
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, []);
  const { answer, isStale } = useOdds('endurance', isSeen ? [who] : undefined);
  const showFigures = async (): Promise<void> => {
    const { OddsDialog } = await import('./odds-dialog.tsx');
    open(<OddsDialog about={who} />);
  };
  return (
    <p ref={ref} className="risk-line" aria-busy={isStale}>
      {answer && (
        <button type="button" title="See the figures" onClick={() => showFigures().catch(complain)}>
          {enduranceText(answer, hasLaterSickness(state.rules))}
        </button>
      )}
    </p>
  );
}

/** One character's chance of living through a blast or a hit. It shows nothing while the step makes no sense. */
export function Survival({ who, step }: { who: string; step: PlanStep }): ReactNode {
  const { roundSeconds } = useTable().state.rules.numbers;
  const { answer, isStale } = useOdds('survival', [step, who]);
  return (
    <span className="survival" aria-busy={isStale}>
      {answer && (
        <>
          <b>{chanceText(answer.lives, answer)}</b> to survive {survivedText(answer, roundSeconds)}
        </>
      )}
    </span>
  );
}

/** Says what the chances to survive beside it take for granted. */
export function SurvivalNote({ isBlast = false }: { isBlast?: boolean }): ReactNode {
  const { rules } = useTable().state;
  const sentences = [
    isBlast && 'Each chance counts the blast and its fallout acting once, where they stand.',
    hasLaterSickness(rules) && `Each chance counts the sickness that follows. ${aftermathOf(rules).note}`,
  ].filter(Boolean);
  return sentences.length > 0 && <p className="soft small">{sentences.join(' ')}</p>;
}
