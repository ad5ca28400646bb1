import { type ReactNode, useMemo } from 'react';
import { distanceText } from '../../../base/scale.ts';
import type { Scene } from '../../../campaign/state.ts';
import { pathLength } from '../../../map/distance.ts';
import { useTable } from '../../table/context.ts';
import { Button } from '../../ui/button.tsx';
import { LevelBadge } from '../../ui/level.tsx';
import { moveAlong } from '../gestures/token-drag.ts';
import { placing } from '../placing.tsx';
import { levelsOn } from '../scene-model.ts';
import { type Selected, type Selection, selectionOf, squareOf } from '../selection.ts';
import { tried } from '../trial.ts';
import { worstFaced } from './drag-readout.tsx';
import { Panel, Words } from './panel.tsx';

interface StrandedProps {
  scene: Scene;
  stranded: Extract<Selected, { kind: 'stranded' }>;
  onSelect: (selection: Selection | undefined) => void;
}

/** After a drag through a wall. A way that was not drawn is shown, and is taken only when asked for. */
export function StrandedInspector({ scene, stranded, onSelect }: StrandedProps): ReactNode {
  const { state, run } = useTable();
  const { creature, creatures, wayRound, at } = stranded;
  const walk = useMemo(() => {
    if (!wayRound) return undefined;
    const context = { state, scene, levels: levelsOn(state, scene) };
    const { command, move } = moveAlong(context, creature, creatures, [{ path: wayRound }]);
    const length = distanceText(pathLength(wayRound, state.rules.rulings.diagonals), scene.map.scale);
    return command && { command, length, level: worstFaced(move, tried(state, command)) };
  }, [state, scene, creature, creatures, wayRound]);
  const onClose = (): void =>
    onSelect(creatures.length > 1 ? selectionOf(creatures.map(({ id }) => id)) : undefined);
  const head = walk ? (
    <>
      <Words title="That way is blocked">{`${walk.length} to go round`}</Words>
      <span className="soft small">Counts as</span> <LevelBadge level={walk.level} />
    </>
  ) : (
    <Words title="No way there">{`${creature.name} is shut out`}</Words>
  );
  return (
    <Panel label="No way there" head={head} onClose={onClose}>
      <div className="map-panel-row">
        {walk && <Button onClick={() => run(walk.command) && onClose()}>Walk round</Button>}
        <Button onClick={() => run(placing(creatures, squareOf(at))) && onClose()}>Put there anyway</Button>
      </div>
    </Panel>
  );
}
