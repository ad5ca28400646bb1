import type { ReactNode } from 'react';
import { type Level, worse } from '../../../base/level.ts';
import { distanceText } from '../../../base/scale.ts';
import { spanText } from '../../../base/time.ts';
import { listOf, plural } from '../../../base/words.ts';
import { ExposureReader } from '../../../campaign/exposure.ts';
import { creatureNamed, requireScene } from '../../../campaign/lookup.ts';
import type { State } from '../../../campaign/state.ts';
import { speedText } from '../../../campaign/travel.ts';
import { pathLength } from '../../../map/distance.ts';
import { hasLaterSickness } from '../../../odds/aftermath.ts';
import { chanceText } from '../../../odds/chance.ts';
import type { Walk } from '../../../routes/walk.ts';
import { timeText } from '../../../routes/wording.ts';
import { canCollapse, isDown } from '../../../rules/character.ts';
import { useOdds } from '../../odds/use-odds.ts';
import { useTable } from '../../table/context.ts';
import { LevelBadge } from '../../ui/level.tsx';
import type { TokenMove } from '../gestures/gesture.ts';
import { Words } from './panel.tsx';
import '../../odds/map-odds.css';

/** The worst level that any of those who make a move would be rolled for. `after` is the state once it is made. */
export function worstFaced(move: TokenMove, after: State): Level {
  const exposures = new ExposureReader(after);
  return [move, ...move.companions]
    .map(({ creature }) => exposures.exposure(creatureNamed(after, creature.id)).level)
    .reduce(worse);
}

/** What a move would cost, while its token is dragged. `after` is the state once it has been made. */
export function DragReadout({ move, after }: { move: TokenMove; after: State }): ReactNode {
  const { creature, path, pickedUp, outOfReach, speed, companions, staying } = move;
  const { name } = creature;
  const { scale } = requireScene(after).map;
  const allowed = speedText(after, creature, speed);
  const squares = pathLength(path, after.rules.rulings.diagonals);
  const notes = [
    squares > speed
      ? `${scale ? distanceText(squares - speed, scale) : squares - speed} over speed ${allowed}`
      : `Speed ${allowed}`,
    ...(companions.length > 0 ? [`with ${plural(companions.length, 'other')}`] : []),
    ...(staying.length > 0
      ? [
          `without ${staying.length > 2 ? plural(staying.length, 'other') : listOf(staying.map((each) => each.name))}`,
        ]
      : []),
    ...(pickedUp.length > 0 ? [`picks up ${listOf(pickedUp.map((load) => load.name))}`] : []),
  ];
  return (
    <div className="map-panel board-plate map-readout" role="status" aria-label="This move">
      <div className="map-panel-head">
        {outOfReach ? (
          <Words title="Blocked">{`Lead ${name} round, or let go for other ways`}</Words>
        ) : (
          <>
            <Words title={`${name}: ${distanceText(squares, scale)}`}>{notes.join(' · ')}</Words>
            <span className="soft small">{companions.length > 0 ? 'At worst' : 'Counts as'}</span>{' '}
            <LevelBadge level={worstFaced(move, after)} />
          </>
        )}
      </div>
      {!outOfReach && <PathRisk {...move} />}
    </div>
  );
}

function riskText(walk: Walk, mayCollapse: boolean): string {
  const death = `${chanceText(walk.dead, walk)} death`;
  return mayCollapse ? `${chanceText(walk.collapsed, walk)} collapse, ${death}` : death;
}

/** What a move risks: dropped now, when it is one round's move however long; and walked at the creature's speed. */
function PathRisk({ creature, path, speed, companions }: TokenMove): ReactNode {
  const { answer, isStale } = useOdds('pathRisks', [creature.id, path, speed]);
  const { rules } = useTable().state;
  const mayCollapse = canCollapse(rules) && !isDown(creature, rules);
  if (!answer) return null;
  const [dash, walk] = answer;
  const whose = companions.length > 0 ? `, for ${creature.name}` : '';
  return (
    <p className="path-risk odds-answer" aria-busy={isStale}>
      <span>
        {dash.pace ? `In ${spanText(dash.pace)}` : 'This round'}
        {whose}: {riskText(dash, mayCollapse)}
      </span>
      {walk.rounds.length > 1 && (
        <span>
          Walked in {timeText(walk)}
          {whose}: {riskText(walk, mayCollapse)}
        </span>
      )}
      {hasLaterSickness(rules) && walk.rounds.some(({ level }) => level > 0) && (
        <span className="soft">Later sickness aside</span>
      )}
    </p>
  );
}
