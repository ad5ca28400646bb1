import type { ReactNode } from 'react';
import { capitalised } from '../../../base/words.ts';
import {
  type Door,
  type GameMap,
  stopsRadiation,
  WALL_KINDS,
  type Wall,
  type WallKind,
} from '../../../map/game-map.ts';
import { termsOf } from '../../../rules/levels.ts';
import { useTable } from '../../table/context.ts';
import { Button } from '../../ui/button.tsx';
import { Panel, Switch, Words } from './panel.tsx';

interface BarrierProps {
  map: GameMap;
  wall: Wall;
  door: Door;
  onClose: () => void;
}

export function DoorInspector({ door: chosen, onClose }: Pick<BarrierProps, 'door' | 'onClose'>): ReactNode {
  const { run } = useTable();
  const { open, secret, seeThrough = false } = chosen;
  const door = chosen.id!;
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
    >
      {!secret && (
        <div className="map-panel-row unbroken">
          <Switch on={seeThrough} onClick={() => run({ do: 'set-door', door, seeThrough: !seeThrough })}>
            See-through
          </Switch>
        </div>
      )}
    </Panel>
  );
}

export function WallKindChoice({
  label,
  value,
  onPick,
}: {
  label: string;
  value: WallKind;
  onPick: (kind: WallKind) => void;
}): ReactNode {
  return (
    <select aria-label={label} value={value} onChange={(event) => onPick(event.target.value as WallKind)}>
      {WALL_KINDS.map((kind) => (
        <option key={kind} value={kind}>
          {capitalised(kind)}
        </option>
      ))}
    </select>
  );
}

export function WallInspector({ map, wall, onClose }: Omit<BarrierProps, 'door'>): ReactNode {
  const { state, run } = useTable();
  const { kind, blocks } = wall;
  const alike = map.walls.filter((other) => other.kind === kind);
  const allBlock = alike.every((other) => other.blocks);
  const head = (
    <>
      <Words title={capitalised(kind)}>
        {stopsRadiation(wall)
          ? `Stops ${termsOf(state.rules).hazard} and walking`
          : blocks
            ? 'Stops only walking'
            : 'Stops nothing'}
      </Words>
      <Switch on={blocks} onClick={() => run({ do: 'set-walls', walls: [wall.id!], blocks: !blocks })}>
        Blocks
      </Switch>
    </>
  );
  return (
    <Panel
      label="Selected wall"
      head={head}
      onDelete={() => run({ do: 'remove-walls', walls: [wall.id!] })}
      onClose={onClose}
    >
      <div className="map-panel-row unbroken">
        <WallKindChoice
          label="Change it to"
          value={kind}
          onPick={(picked) => run({ do: 'set-walls', walls: [wall.id!], kind: picked })}
        />
        {kind !== 'wall' && alike.length > 1 && (
          <Switch
            on={allBlock}
            onClick={() => run({ do: 'set-walls', walls: alike.map(({ id }) => id!), blocks: !allBlock })}
          >
            All {kind}s block
          </Switch>
        )}
      </div>
    </Panel>
  );
}
