import type { ReactNode } from 'react';
import { capitalised } from '../../base/words.ts';
import { chanceText, type Estimable, shortChanceText } from '../../odds/chance.ts';
import { type Risks, STAGES, type Stage } from '../../routes/outing-fates.ts';
import type { Help, HelpedOdds, OutingOdds } from '../../routes/outing-odds.ts';
import {
  assumptions,
  helpText,
  hpLostText,
  longestStayLabel,
  longestStayText,
  RISK_VERBS,
  recoveryText,
  risksIn,
  slowestRecovery,
  stageNames,
  wholeTimeText,
} from '../../routes/outing-wording.ts';
import { useTable } from '../table/context.ts';
import { Tick } from '../ui/field.tsx';
import { EstimateNote } from './estimate-note.tsx';
import { Figures } from './figures.tsx';

function useRisks(): (keyof Risks)[] {
  return risksIn(useTable().state.rules);
}

export function Verdict({ odds }: { odds: OutingOdds }): ReactNode {
  return (
    <section aria-label="The answer" className="stack">
      <dl className="outing-verdict">
        {useRisks().map((risk) => (
          <div key={risk}>
            <dt>
              Anyone {RISK_VERBS[risk]}, {wholeTimeText(odds)}
            </dt>
            <dd className={odds.margin ? 'estimate' : undefined}>
              {chanceText(odds.anyone.after[risk], odds)}
            </dd>
          </div>
        ))}
        <div>
          <dt>{longestStayLabel(odds)}</dt>
          <dd>{capitalised(longestStayText(odds))}</dd>
        </div>
      </dl>
    </section>
  );
}

function Heading({ name, note }: { name: string; note: string }): ReactNode {
  return (
    <>
      {name}
      <small>{note}</small>
    </>
  );
}

export function ByStage({ odds }: { odds: OutingOdds }): ReactNode {
  const canFall = useRisks().length > 1;
  const { rules } = useTable().state;
  const names = stageNames(odds);
  const row = (name: string, risks: Record<Stage, Risks>): ReactNode[] => [
    name,
    ...STAGES.map((stage) => (
      <span key={stage}>
        <b>{shortChanceText(risks[stage].death, odds)}</b>
        {canFall && <small>{shortChanceText(risks[stage].collapse, odds)}</small>}
      </span>
    )),
  ];
  return (
    <>
      <section className="stack">
        <h3 className="caption">Dead by the end of each stage</h3>
        <Figures
          label="Risk by stage"
          columns={[
            'Who',
            ...STAGES.map((stage) => <Heading key={stage} name={names[stage][0]} note={names[stage][1]} />),
          ]}
          rows={[...odds.characters.map((each) => row(each.name, each)), row('Anyone', odds.anyone)]}
        />
        {canFall && (
          <p className="soft small">The small figure is the chance to have collapsed or died by then.</p>
        )}
        <EstimateNote of={[odds]} />
      </section>
      <section className="stack">
        <h3 className="caption">The cost, for those who live</h3>
        <Figures
          label="The cost"
          columns={[
            'Who',
            <Heading key="likely" name="HP lost" note="likely" />,
            <Heading key="bad" name="HP lost" note="1 night in 10" />,
            <Heading key="time" name="Recovers in" note="HP and lasting harm aside" />,
          ]}
          rows={odds.characters.map((each) => [each.name, ...hpLostText(each), recoveryText(each.recovery)])}
        />
        <p className="soft small">{assumptions(odds, rules).join(' ')}</p>
      </section>
    </>
  );
}

function Bar({ risks, of }: { risks: Risks; of: Estimable }): ReactNode {
  const [, collapse] = useRisks();
  return (
    <span className="outing-bar">
      <span aria-hidden>
        <i className="unconscious" style={{ width: `${100 * risks.collapse}%` }} />
        <i className="dead" style={{ width: `${100 * risks.death}%` }} />
      </span>
      <span>
        <b>{shortChanceText(risks.death, of)}</b>
        {collapse && <small>{shortChanceText(risks.collapse, of)}</small>}
      </span>
    </span>
  );
}

interface HelpProps {
  compared: HelpedOdds[];
  chosen: Help;
  choose: (help: Help) => void;
}

/** Each item and cure by itself. Ticking some gives them to the party in the figures above. */
export function HelpChart({ compared, chosen, choose }: HelpProps): ReactNode {
  const { rules } = useTable().state;
  const canFall = useRisks().length > 1;
  const { gear: worn = [] } = chosen;
  const heading = (help: Help): ReactNode => {
    const [item] = help.gear ?? [];
    const { treatment } = help;
    if (item === undefined && treatment === undefined) return helpText(rules, help);
    const isChosen = item === undefined ? treatment === chosen.treatment : worn.includes(item);
    const toggled =
      item === undefined
        ? { treatment: isChosen ? undefined : treatment }
        : { gear: isChosen ? worn.filter((other) => other !== item) : [...worn, item] };
    return (
      <Tick
        label={helpText(rules, help)}
        checked={isChosen}
        onChange={() => choose({ ...chosen, ...toggled })}
      />
    );
  };
  return (
    <>
      <Figures
        label="Gear and cures"
        columns={[
          'For everyone',
          <Heading
            key="risk"
            name="Anyone dies"
            note={canFall ? 'under it: collapses or dies' : 'then or later'}
          />,
          <Heading key="time" name="Recovery" note="the slowest" />,
        ]}
        rows={compared.map((each) => [
          heading(each.help),
          <Bar key="bar" risks={each.anyone.after} of={each} />,
          recoveryText(slowestRecovery(each.characters)),
        ])}
      />
      <EstimateNote of={compared} />
      <p className="soft small">
        Each row is that one thing alone, over the outing and the weeks after. Gear goes on as they set out,
        and a cure is given as they come out. Tick any to count them together in the other figures.
      </p>
    </>
  );
}
