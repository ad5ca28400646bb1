import { Radiation } from 'lucide-react';
import type { ReactNode } from 'react';
import { clockText } from '../../base/time.ts';
import { capitalised } from '../../base/words.ts';
import { roundNumber } from '../../campaign/round-number.ts';
import { tablePace } from '../../campaign/table-pace.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import { HOME } from '../route.ts';
import { ActionButton } from './action-button.tsx';
import { type Pane, useTable } from './context.ts';

const SAVING_LABELS = { saved: 'Saved', saving: 'Saving', failed: 'Not saved' } as const;

export function TopBar(): ReactNode {
  const { campaign, state, saving } = useTable();
  // Nobody counts rounds while the table goes by the hour.
  const round = tablePace(state) ? undefined : roundNumber(campaign);
  return (
    <header className="top-bar">
      <a className="button quiet icon" href={HOME} aria-label="All campaigns" title="All campaigns">
        <Radiation />
      </a>
      <div className="heading">
        <h1>{state.name}</h1>
        <p className="soft small">
          <span className="laptop-only">{ruleSetOf(state.rules).label} · </span>
          <span data-testid="saving">{SAVING_LABELS[saving.status]}</span>
        </p>
      </div>
      <p className="clock">
        {round && <span className="round-number">Round {round}</span>}{' '}
        <span role="timer" aria-label="Clock">
          {clockText(state.clock)}
        </span>
      </p>
      <div className="top-actions">
        <ActionButton of="maps" look="quiet" className="laptop-only" />
        <ActionButton of="players" look="quiet" className="laptop-only" />
        <ActionButton of="screen" isIcon className="laptop-only" />
        <ActionButton of="blank" isIcon />
        <ActionButton of="undo" isIcon />
        <ActionButton of="redo" isIcon />
        <ActionButton of="menu" isIcon />
      </div>
    </header>
  );
}

export function PaneTabs(): ReactNode {
  const { state, pane, showPane } = useTable();
  const panes: Pane[] = state.shown ? ['map', 'party', 'log'] : ['party', 'log'];
  return (
    <nav className="pane-tabs" aria-label="View">
      {panes.map((each) => (
        <button key={each} type="button" aria-current={each === pane} onClick={() => showPane(each)}>
          {capitalised(each)}
        </button>
      ))}
    </nav>
  );
}
