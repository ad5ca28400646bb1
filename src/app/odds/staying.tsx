import type { ReactNode } from 'react';
import type { Level } from '../../base/level.ts';
import { pacesText, spanText } from '../../base/time.ts';
import { aftermathOf } from '../../odds/aftermath.ts';
import { chanceText } from '../../odds/chance.ts';
import { enduranceFigures } from '../../odds/wording.ts';
import { canCollapse } from '../../rules/character.ts';
import { useTable } from '../table/context.ts';
import { Answered } from './answered.tsx';
import { FateChart, HpChart } from './charts.tsx';
import { EstimateNote } from './estimate-note.tsx';
import { useOdds } from './use-odds.ts';

interface StayProps {
  who: string;
  /** Missing for where the creature is. */
  level: Level | undefined;
}

/** The figures behind the words on a card. */
export function HowLong({ who, level }: StayProps): ReactNode {
  const odds = useOdds('endurance', level ? [who, level] : [who]);
  return <Answered odds={odds}>{(endurance) => <p>{enduranceFigures(endurance)}</p>}</Answered>;
}

/** What the sickness from a stay goes on to do. */
export function LaterDeaths({
  who,
  level,
  rounds,
  pace,
}: StayProps & { rounds: number; pace: number | undefined }): ReactNode {
  const { seconds, note } = aftermathOf(useTable().state.rules);
  const odds = useOdds('oddsAfterStaying', level ? [who, rounds, level] : [who, rounds]);
  return (
    <Answered odds={odds}>
      {(fate) => (
        <p>
          Counting the {spanText(seconds)} of sickness after {pacesText(rounds, pace)} there, the chance of
          death is <b>{chanceText(fate.dead, fate)}</b>. <span className="soft small">{note}</span>
        </p>
      )}
    </Answered>
  );
}

/** Who is standing round by round, and the HP left at the end. */
export function StayCharts({
  who,
  level,
  rounds,
  where,
}: StayProps & { rounds: number; where: string }): ReactNode {
  const { rules } = useTable().state;
  const odds = useOdds('oddsOfStaying', level ? [who, rounds, level] : [who, rounds]);
  return (
    <Answered odds={odds}>
      {(stay) => (
        <>
          <div className="halves">
            <FateChart
              pace={stay.pace}
              fates={stay.byRound.slice(1)}
              canCollapse={canCollapse(rules)}
              where={where}
            />
            <HpChart odds={stay} />
          </div>
          <EstimateNote of={[stay]} />
        </>
      )}
    </Answered>
  );
}
