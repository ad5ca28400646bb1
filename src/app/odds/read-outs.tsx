import type { ReactNode } from 'react';
import type { PlanStep } from '../../campaign/plan.ts';
import { aftermathOf, hasLaterSickness } from '../../odds/aftermath.ts';
import { chanceText } from '../../odds/chance.ts';
import { survivedText } from '../../odds/wording.ts';
import { useTable } from '../table/context.ts';
import { useOdds } from './use-odds.ts';
import './read-outs.css';

/** One character's chance of living through a blast or a hit. It shows nothing while the step makes no sense. */
export function Survival({ who, step }: { who: string; step: PlanStep }): ReactNode {
  const { rules } = useTable().state;
  const { roundSeconds } = rules.numbers;
  const { answer, isStale } = useOdds('survival', [step, who]);
  const later = hasLaterSickness(rules) ? aftermathOf(rules).seconds : 0;
  const wordy = `>99.9% to survive ${survivedText({ lives: 1, fallout: roundSeconds, later }, roundSeconds)}`;
  return (
    <span className="survival" aria-busy={isStale} data-room-for={wordy}>
      {answer && (
        <span>
          <b>{chanceText(answer.lives, answer)}</b> to survive {survivedText(answer, roundSeconds)}
        </span>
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
