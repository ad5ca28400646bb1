import { type ReactNode, useEffect, useRef, useState } from 'react';
import { hasLaterSickness } from '../../odds/aftermath.ts';
import type { Endurance } from '../../odds/questions.ts';
import { enduranceText } from '../../odds/wording.ts';
import { useTable } from '../table/context.ts';
import { complain } from '../ui/notice.tsx';
import { useOdds } from './use-odds.ts';
import './read-outs.css';

/** An answer whose words are as long as they usually get. */
const WORDY: Endurance = {
  risk: 'collapse',
  nextRound: 0,
  safeRounds: 40,
  evenRounds: 47,
  roundsAhead: Infinity,
};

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
  const textOf = (endurance: Endurance): string => enduranceText(endurance, hasLaterSickness(state.rules));
  return (
    <p ref={ref} className="risk-line" aria-busy={isStale} data-room-for={textOf(WORDY)}>
      {answer && (
        <button type="button" title="See the figures" onClick={() => showFigures().catch(complain)}>
          {textOf(answer)}
        </button>
      )}
    </p>
  );
}
