import type { ReactNode } from 'react';
import { listOf, plural } from '../../../base/words.ts';
import { ExposureReader } from '../../../campaign/exposure.ts';
import { creatureNamed } from '../../../campaign/lookup.ts';
import type { State } from '../../../campaign/state.ts';
import { pathLength } from '../../../map/distance.ts';
import { PathRisk } from '../../odds/path-risk.tsx';
import { LevelBadge } from '../../ui/level.tsx';
import type { Trek } from '../gestures/gesture.ts';
import { Words } from './panel.tsx';

/** What a move would cost, while its token is dragged. `after` is the state once it has been made. */
export function DragReadout({ trek, after }: { trek: Trek; after: State }): ReactNode {
  const { creature, path, pickedUp, outOfReach } = trek;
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
