import type { ReactNode } from 'react';
import { pacesName, pacesText, spanText } from '../../base/time.ts';
import { capitalised } from '../../base/words.ts';
import { paceOfStay } from '../../campaign/exposure.ts';
import { hasLaterSickness } from '../../odds/aftermath.ts';
import { shortChanceText } from '../../odds/chance.ts';
import { roundsText } from '../../odds/wording.ts';
import { canCollapse } from '../../rules/character.ts';
import type { Recovery } from '../../rules/odds-hooks.ts';
import { useTable } from '../table/context.ts';
import { LevelBadge, useLevels } from '../ui/level.tsx';
import { usePaged } from '../ui/paged.tsx';
import { Answered } from './answered.tsx';
import { EstimateNote } from './estimate-note.tsx';
import { Figures } from './figures.tsx';
import { useOdds } from './use-odds.ts';

export function Treatments({ who, recovery }: { who: string; recovery: Recovery }): ReactNode {
  const { title, choice, treatments, note, track } = recovery;
  return (
    <section className="stack">
      <h3 className="caption">{title}</h3>
      <Answered odds={useOdds('prognoses', [who])}>
        {(prognoses) => (
          <>
            <Figures
              label={title}
              columns={[choice, ...treatments.map(({ label }) => label)]}
              rows={[
                ['Lives', ...prognoses.map((each) => <b key="lives">{shortChanceText(each.lives, each)}</b>)],
                [
                  track ? 'Over the sickness' : 'Well in',
                  ...prognoses.map((each) => {
                    const { seconds, well } = each;
                    if (seconds === 0) return 'at once';
                    return well === undefined ? spanText(seconds, true) : shortChanceText(well, each);
                  }),
                ],
              ]}
            />
            <EstimateNote of={prognoses} />
          </>
        )}
      </Answered>
      <p className="soft small">{note}</p>
    </section>
  );
}

/** As many as fit across a phone. */
const LEVELS_IN_TABLE = 4;

export function PartyAgainstLevels(): ReactNode {
  const { state } = useTable();
  const [shown, more] = usePaged(
    state.creatures.filter(({ dead }) => !dead),
    24,
  );
  const { hot } = useLevels();
  // With one pace for the whole table, the heading names it and the figures stay short.
  const [commonPace, ...otherPaces] = new Set(
    shown.flatMap((each) => hot.map((level) => paceOfStay(state, each, level))),
  );
  const isMixed = otherPaces.length > 0;
  const tables = hot
    .filter((_, place) => place % LEVELS_IN_TABLE === 0)
    .map((first) => hot.slice(first - 1, first - 1 + LEVELS_IN_TABLE));
  return (
    <section className="stack">
      <p>
        {isMixed ? 'How long' : `${capitalised(pacesName(commonPace))} that`} each can stay before the risk of{' '}
        {canCollapse(state.rules) ? 'collapse or death' : 'dying there'} passes <b>5%</b>
        <span className="soft"> / 50%</span>.
        {hasLaterSickness(state.rules) && ' Later sickness is not counted.'}
      </p>
      <Answered odds={useOdds('partyAgainstLevels', [shown.map(({ id }) => id)])}>
        {(party) => (
          <>
            {tables.map((hotLevels) => (
              <Figures
                key={hotLevels[0]}
                label="The party against each level"
                columns={['Who', ...hotLevels.map((level) => <LevelBadge key={level} level={level} />)]}
                rows={party.map(({ name, levels }) => [
                  canCollapse(state.rules) && levels[1]!.risk === 'death'
                    ? `${name} (down, so death alone)`
                    : name,
                  ...hotLevels.map((level) => {
                    const { safeRounds, evenRounds, roundsAhead, pace, margin } = levels[level]!;
                    const text = (count: number): string =>
                      isMixed
                        ? pacesText(count, pace, count < roundsAhead ? '' : '+')
                        : roundsText(count, roundsAhead);
                    return (
                      <span key={level}>
                        {margin && <span className="soft small about">about </span>}
                        <b>{text(safeRounds)}</b>
                        {safeRounds < roundsAhead && <span className="soft"> / {text(evenRounds)}</span>}
                      </span>
                    );
                  }),
                ])}
              />
            ))}
            <EstimateNote of={party.flatMap(({ levels }) => Object.values(levels))} />
            {more}
          </>
        )}
      </Answered>
    </section>
  );
}
