import type { ReactNode } from 'react';
import { plural } from '../../base/words.ts';
import type { Creature } from '../../campaign/state.ts';
import type { Square } from '../../map/game-map.ts';
import { chanceText } from '../../odds/chance.ts';
import type { Walk } from '../../routes/walk.ts';
import { isDown } from '../../rules/body.ts';
import { useOdds } from './use-odds.ts';
import './map-odds.css';

function riskText({ collapsed, dead }: Walk, creature: Creature): string {
  const death = `${chanceText(dead)} death`;
  return creature.system === 'under' && !isDown(creature)
    ? `${chanceText(collapsed)} collapse, ${death}`
    : death;
}

/** What a move risks: dropped now, when it is one round's move however long; and walked at the creature's speed. */
export function PathRisk({ creature, path }: { creature: Creature; path: readonly Square[] }): ReactNode {
  const { answer, isStale } = useOdds('pathRisks', [creature.id, path]);
  if (!answer) return null;
  const [dash, walk] = answer;
  return (
    <p className="path-risk odds-answer" aria-busy={isStale}>
      <span>This round: {riskText(dash, creature)}</span>
      {walk.rounds.length > 1 && (
        <span>
          Walked in {plural(walk.rounds.length, 'round')}: {riskText(walk, creature)}
        </span>
      )}
    </p>
  );
}
