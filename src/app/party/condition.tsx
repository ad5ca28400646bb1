import { Shield } from 'lucide-react';
import type { NamedExoticComponent } from 'react';
import { capitalised } from '../../base/words.ts';
import { healthOf } from '../../campaign/health.ts';
import type { Affliction, Score } from '../../campaign/wording/status.ts';
import { timerText } from '../../campaign/wording/timer.ts';
import { HEALTH_COLOURS, type HealthState, healthState } from '../../formats/token-art.ts';
import { memoByValue } from '../ui/memo.ts';
import './condition.css';

/** The parts of a character's state, drawn the same wherever it is shown. */

/** With more scores than this, a card has room for three letters of each name. */
const MOST_NAMED_SCORES = 3;

const WORST_FIRST: readonly HealthState[] = ['critical', 'hurt', 'well'];

function dangerFrom({ urgent, severity = 0 }: Affliction): HealthState {
  return urgent ? 'critical' : healthState(1 - severity);
}

/** The worst of a character's HP and afflictions. The dead are in no danger. */
export function dangerOf(
  character: { hp: number; maxHp: number; dead: boolean },
  afflictions: readonly Affliction[],
): HealthState | undefined {
  const states = [healthState(healthOf(character)), ...afflictions.map(dangerFrom)];
  return character.dead ? undefined : WORST_FIRST.find((state) => states.includes(state));
}

export const Hp: NamedExoticComponent<{ hp: number; maxHp: number }> = memoByValue(({ hp, maxHp }) => {
  return (
    <p className="hp" data-danger={healthState(healthOf({ hp, maxHp }))}>
      <strong>{hp}</strong> <span className="soft small">{maxHp > 0 ? `/ ${maxHp} HP` : 'HP'}</span>
    </p>
  );
});

export const HpBar: NamedExoticComponent<{ hp: number; maxHp: number }> = memoByValue(({ hp, maxHp }) => {
  const health = healthOf({ hp, maxHp });
  return (
    <div className="hp-bar" data-danger={healthState(health)} aria-hidden>
      <div style={{ width: `${100 * health}%`, background: HEALTH_COLOURS[healthState(health)] }} />
    </div>
  );
});

export const Scores: NamedExoticComponent<{ scores: readonly Score[] }> = memoByValue(({ scores }) => {
  if (scores.length === 0) return null;
  const isTight = scores.length > MOST_NAMED_SCORES;
  return (
    <dl className="scores">
      {scores.map(({ attribute, now, full }) => (
        <div key={attribute} className={now === full ? undefined : 'lowered'}>
          <dt title={capitalised(attribute)}>{isTight ? attribute.slice(0, 3) : attribute}</dt>
          <dd>
            {now}
            {now !== full && <small>/{full}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
});

export const Afflictions: NamedExoticComponent<{ afflictions: readonly Affliction[]; withNotes?: boolean }> =
  memoByValue(({ afflictions, withNotes }) => {
    if (afflictions.length === 0) return null;
    return (
      <ul className={withNotes ? 'afflictions with-notes' : 'afflictions'}>
        {afflictions.map((affliction) => (
          <li
            key={affliction.kind + affliction.label}
            className={affliction.urgent ? 'urgent' : undefined}
            data-danger={affliction.kind === 'dead' ? undefined : dangerFrom(affliction)}
          >
            {affliction.kind === 'gear' && <Shield role="img" aria-label="Gear" />}
            <b>{affliction.label}</b> {affliction.timer && <span>{timerText(affliction, true)}</span>}
            {affliction.severity !== undefined && (
              <i className="severity" aria-hidden>
                <i style={{ width: `${100 * Math.min(1, affliction.severity)}%` }} />
              </i>
            )}
            {(withNotes || affliction.isNoteOnCard) && affliction.note && (
              <p>{capitalised(affliction.note)}</p>
            )}
          </li>
        ))}
      </ul>
    );
  });
