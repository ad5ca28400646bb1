import type { ReactNode } from 'react';
import { capitalised } from '../../../base/words.ts';
import type { GameMap } from '../../../map/game-map.ts';
import { useTable } from '../../table/context.ts';
import { Button } from '../../ui/button.tsx';
import { Panel, Switch, Words } from './panel.tsx';

interface BarrierProps {
  map: GameMap;
  index: number;
  onClose: () => void;
}

export function DoorInspector({ map, index: door, onClose }: BarrierProps): ReactNode {
  const { run } = useTable();
  const { open, secret } = map.doors[door]!;
  const head = (
    <>
      <Words title="Door">{open ? 'Open' : 'Shut'}</Words>
      <Button onClick={() => run({ do: 'set-door', door, open: !open })}>
        {open ? 'Shut it' : 'Open it'}
      </Button>
      <Switch on={secret} onClick={() => run({ do: 'set-door', door, secret: !secret })}>
        Secret
      </Switch>
    </>
  );
  return (
    <Panel
      label="Selected door"
      head={head}
      onDelete={() => run({ do: 'remove-door', door })}
      onClose={onClose}
    />
  );
}

export function WallInspector({ map, index, onClose }: BarrierProps): ReactNode {
  const { run } = useTable();
  const { kind, blocks } = map.walls[index]!;
  const alike = map.walls.flatMap((wall, place) => (wall.kind === kind ? [place] : []));
  const allBlock = alike.every((place) => map.walls[place]!.blocks);
  const head = (
    <>
      <Words title={capitalised(kind)}>{blocks ? 'Stops radiation and walking' : 'Stops nothing'}</Words>
      <Switch on={blocks} onClick={() => run({ do: 'set-walls', walls: [index], blocks: !blocks })}>
        Blocks
      </Switch>
    </>
  );
  return (
    <Panel
      label="Selected wall"
      head={head}
      onDelete={() => run({ do: 'remove-walls', walls: [index] })}
      onClose={onClose}
    >
      {kind !== 'wall' && alike.length > 1 && (
        <div className="map-panel-row">
          <Switch on={allBlock} onClick={() => run({ do: 'set-walls', walls: alike, blocks: !allBlock })}>
            All {kind}s block
          </Switch>
        </div>
      )}
    </Panel>
  );
}
