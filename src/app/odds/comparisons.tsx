import type { ReactNode } from 'react';
import { HOT_LEVELS } from '../../base/level.ts';
import { spanText } from '../../base/time.ts';
import { SPELL_LABELS } from '../../campaign/wording/labels.ts';
import { chanceText } from '../../odds/chance.ts';
import { roundsText } from '../../odds/wording.ts';
import { useTable } from '../table/context.ts';
import { LevelBadge } from '../ui/level.tsx';
import { usePaged } from '../ui/paged.tsx';
import { Answered } from './answered.tsx';
import { Figures } from './figures.tsx';
import { useOdds } from './use-odds.ts';

export function Treatments({ who }: { who: string }): ReactNode {
  return (
    <section className="stack">
      <h3 className="caption">Getting over the sickness</h3>
      <Answered odds={useOdds('prognoses', [who])}>
        {(prognoses) => (
          <Figures
            label="Getting over the sickness"
            columns={[
              'Cast now',
              ...prognoses.map(({ spell }) => (spell ? SPELL_LABELS[spell] : 'No spell')),
            ]}
            rows={[
              ['Lives', ...prognoses.map(({ lives }) => <b key="lives">{chanceText(lives)}</b>)],
              [
                'Well in',
                ...prognoses.map(({ seconds }) => (seconds > 0 ? spanText(seconds, true) : 'at once')),
              ],
            ]}
          />
        )}
      </Answered>
      <p className="soft small">Out of radiation and resting, with any bleeding mended after a round.</p>
    </section>
  );
}

export function PartyAgainstLevels(): ReactNode {
  const { state } = useTable();
  const [shown, more] = usePaged(
    state.creatures.filter(({ dead }) => !dead),
    24,
  );
  return (
    <section className="stack">
      <p>
        Rounds that each can stay before the risk of{' '}
        {state.rules.system === 'under' ? 'collapse or death' : 'dying there'} passes <b>5%</b>
        <span className="soft"> / 50%</span>.
      </p>
      <Answered odds={useOdds('partyAgainstLevels', [shown.map(({ id }) => id)])}>
        {(party) => (
          <Figures
            label="The party against each level"
            columns={['Who', ...HOT_LEVELS.map((level) => <LevelBadge key={level} level={level} />)]}
            rows={party.map(({ name, levels }) => [
              name,
              ...HOT_LEVELS.map((level) => {
                const { safeRounds, evenRounds, roundsAhead } = levels[level];
                return (
                  <span key={level}>
                    <b>{roundsText(safeRounds, roundsAhead)}</b>
                    {safeRounds < roundsAhead && (
                      <span className="soft"> / {roundsText(evenRounds, roundsAhead)}</span>
                    )}
                  </span>
                );
              }),
            ])}
          />
        )}
      </Answered>
      {more}
    </section>
  );
}
