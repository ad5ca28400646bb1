import type { ReactNode } from 'react';
import { pacesText, paceText } from '../../base/time.ts';
import { capitalised } from '../../base/words.ts';
import { type Estimable, shortChanceText } from '../../odds/chance.ts';
import type { Fate } from '../../odds/forecast.ts';
import { hpRanges } from '../../odds/wording.ts';
import { Figures } from './figures.tsx';

type Part = 'standing' | 'unconscious' | 'dead';

const HP_BARS = 30;
const MOST_TICKS = 10;

interface Bar {
  tick: string;
  /** From the top down, each as a share of the chart's height. */
  parts: [look: string, share: number][];
}

function Bars({
  label,
  top,
  bars,
  tickEvery,
}: {
  label: string;
  top: string;
  bars: Bar[];
  tickEvery: number;
}): ReactNode {
  return (
    <div className="chart" role="img" aria-label={label}>
      <div className="chart-scale">
        <span>{top}</span>
        <span>0%</span>
      </div>
      <div className="chart-bars">
        {bars.map(({ tick, parts }, place) => (
          <div key={tick}>
            {parts.map(([look, share]) => (
              <i key={look} className={look} style={{ height: `${100 * share}%` }} />
            ))}
            {(bars.length - 1 - place) % tickEvery === 0 && <span>{tick}</span>}
          </div>
        ))}
      </div>
    </div>
  );
}

/** `fates` has one for the end of each round. */
export function FateChart({
  fates,
  canCollapse,
  pace,
  where,
}: {
  fates: Fate[];
  canCollapse: boolean;
  pace: number | undefined;
  /** As in "in High". */
  where: string;
}): ReactNode {
  const parts: Part[] = canCollapse ? ['standing', 'unconscious', 'dead'] : ['standing', 'dead'];
  const last = fates.at(-1)!;
  return (
    <section className="stack" aria-label="By round">
      <h3 className="caption">
        After {pacesText(fates.length, pace)} {where}
      </h3>
      <dl className="chart-key">
        {parts.map((part) => (
          <div key={part}>
            <dt>
              <i className={part} /> {capitalised(part)}
            </dt>
            <dd>{shortChanceText(last[part], last)}</dd>
          </div>
        ))}
      </dl>
      <Bars
        label={`Chart of the chance to be ${parts.join(', ')} after each ${paceText(pace)}. Its table follows.`}
        top="100%"
        tickEvery={Math.ceil(fates.length / MOST_TICKS)}
        bars={fates.map((fate, round) => ({
          tick: `${round + 1}`,
          parts: parts.map((part) => [part, fate[part]]),
        }))}
      />
      <details>
        <summary className="soft">Table by {paceText(pace)}</summary>
        <Figures
          label="Chances by round"
          columns={[pace ? 'After' : 'Round', ...parts.map(capitalised)]}
          rows={fates.map((fate, round) => [
            pace ? pacesText(round + 1, pace) : round + 1,
            ...parts.map((part) => shortChanceText(fate[part], fate)),
          ])}
        />
      </details>
    </section>
  );
}

export function HpChart({ odds }: { odds: Estimable & { hp: Record<number, number> } }): ReactNode {
  const ranges = hpRanges(odds.hp, HP_BARS);
  const likeliest = ranges.reduce((best, range) => (range.chance > best.chance ? range : best), ranges[0]!);
  return (
    <section className="stack" aria-label="HP left">
      <h3 className="caption">HP left then, if alive</h3>
      {likeliest ? (
        <>
          <dl className="chart-key">
            <div>
              <dt>Likeliest</dt>
              <dd>
                {odds.margin && 'about '}
                {likeliest.label} HP
              </dd>
            </div>
          </dl>
          <Bars
            label="Chart of the chance to be alive with each number of HP. Its table follows."
            top={shortChanceText(likeliest.chance, odds)}
            tickEvery={Math.ceil((2 * ranges.length) / MOST_TICKS)}
            bars={ranges.map(({ label, chance }) => ({
              tick: label.split(' ').at(-1)!,
              parts: [['hp-left', chance / likeliest.chance]],
            }))}
          />
          <details>
            <summary className="soft">Table of HP</summary>
            <Figures
              label="Chances by HP"
              columns={['HP', 'Chance']}
              rows={ranges.toReversed().map(({ label, chance }) => [label, shortChanceText(chance, odds)])}
            />
          </details>
        </>
      ) : (
        <p className="soft">
          {odds.margin ? 'None of the plays lived that long.' : 'There is no way to live that long.'}
        </p>
      )}
    </section>
  );
}
