import type { ReactNode } from 'react';
import { listOf, plural } from '../../../base/words.ts';
import { ExposureReader } from '../../../campaign/exposure.ts';
import { creatureNamed } from '../../../campaign/lookup.ts';
import type { Creature, State } from '../../../campaign/state.ts';
import { pathLength } from '../../../map/distance.ts';
import type { Square } from '../../../map/game-map.ts';
import { chanceText } from '../../../odds/chance.ts';
import type { Walk } from '../../../routes/walk.ts';
import { canCollapse, isDown } from '../../../rules/character.ts';
import { useOdds } from '../../odds/use-odds.ts';
import { useTable } from '../../table/context.ts';
import { LevelBadge } from '../../ui/level.tsx';
import type { TokenMove } from '../gestures/gesture.ts';
import { Words } from './panel.tsx';
import '../../odds/map-odds.css';

/** What a move would cost, while its token is dragged. `after` is the state once it has been made. */
export function DragReadout({ move, after }: { move: TokenMove; after: State }): ReactNode {
  const { creature, path, pickedUp, outOfReach } = move;
  const { name, speed } = creature;
  const squares = pathLength(path, after.rules.rulings.diagonals);
  const notes = [
    squares > speed ? `${squares - speed} over speed ${speed}` : `Speed ${speed}`,
    ...(pickedUp.length > 0 ? [`picks up ${listOf(pickedUp.map((load) => load.name))}`] : []),
  ];
  return (
    <div className="map-panel board-plate map-readout" role="status" aria-label="This move">
      <div className="map-panel-head">
        {outOfReach ? (
          <Words title="No way there">{`${name} cannot walk to that square`}</Words>
        ) : (
          <>
            <Words title={`${name}: ${plural(squares, 'square')}`}>{notes.join(' · ')}</Words>
            <span className="soft small">Counts as</span>{' '}
            <LevelBadge level={new ExposureReader(after).exposure(creatureNamed(after, creature.id)).level} />
          </>
        )}
      </div>
      {!outOfReach && <PathRisk creature={creature} path={path} />}
    </div>
  );
}

function riskText({ collapsed, dead }: Walk, mayCollapse: boolean): string {
  const death = `${chanceText(dead)} death`;
  return mayCollapse ? `${chanceText(collapsed)} collapse, ${death}` : death;
}

/** What a move risks: dropped now, when it is one round's move however long; and walked at the creature's speed. */
function PathRisk({ creature, path }: { creature: Creature; path: readonly Square[] }): ReactNode {
  const { answer, isStale } = useOdds('pathRisks', [creature.id, path]);
  const { rules } = useTable().state;
  const mayCollapse = canCollapse(rules) && !isDown(creature, rules);
  if (!answer) return null;
  const [dash, walk] = answer;
  return (
    <p className="path-risk odds-answer" aria-busy={isStale}>
      <span>This round: {riskText(dash, mayCollapse)}</span>
      {walk.rounds.length > 1 && (
        <span>
          Walked in {plural(walk.rounds.length, 'round')}: {riskText(walk, mayCollapse)}
        </span>
      )}
    </p>
  );
}
