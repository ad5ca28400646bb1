import { sourcesOn } from '../../campaign/exposure.ts';
import type { Creature, Scene, Source, State } from '../../campaign/state.ts';
import type { Door, Footprint, Segment, Square, Wall } from '../../map/game-map.ts';
import { doorLine } from './door-line.ts';

/** What the GM has picked. */
export type Selection =
  | { kind: 'square'; at: Square }
  | { kind: 'token' | 'source' | 'wall' | 'door'; id: string }
  /** A token that was dropped where it has no way to walk. */
  | { kind: 'stranded'; id: string; at: Square };

/** A selection as it now stands, and where it is. */
export type Selected = { at: Footprint } & (
  | { kind: 'square' }
  | { kind: 'token' | 'stranded'; creature: Creature }
  | { kind: 'source'; source: Source }
  | { kind: 'wall'; wall: Wall; line: Segment }
  | { kind: 'door'; door: Door; line: Segment }
);

export function idOf(selection: Selection | undefined): string | undefined {
  return selection && 'id' in selection ? selection.id : undefined;
}

export function creaturesOn(state: State, scene: Scene): Creature[] {
  return state.creatures.filter(({ token }) => token?.scene === scene.id);
}

export function footprintOf({ token, size }: Creature): Footprint {
  return { x: token!.x, y: token!.y, size };
}

export function squareOf({ x, y }: Square): Square {
  return { x: Math.floor(x), y: Math.floor(y) };
}

export function isSameSquare(a: Square, b: Square): boolean {
  return a.x === b.x && a.y === b.y;
}

function middleOf([x1, y1, x2, y2]: Segment): Footprint {
  return { ...squareOf({ x: (x1 + x2) / 2, y: (y1 + y2) / 2 }), size: 1 };
}

/** Nothing, once the thing has gone. */
export function resolve(state: State, scene: Scene, selection: Selection): Selected | undefined {
  const { map } = scene;
  switch (selection.kind) {
    case 'square':
      return { kind: 'square', at: { ...selection.at, size: 1 } };
    case 'token':
    case 'stranded': {
      const creature = creaturesOn(state, scene).find(({ id }) => id === selection.id);
      const goal = selection.kind === 'stranded' ? selection.at : {};
      return creature && { kind: selection.kind, creature, at: { ...footprintOf(creature), ...goal } };
    }
    case 'source': {
      const placed = sourcesOn(state, scene).find(({ source }) => source.id === selection.id);
      if (!placed) return undefined;
      return { kind: 'source', source: placed.source, at: { ...squareOf(placed), size: placed.size ?? 1 } };
    }
    case 'wall': {
      const wall = map.walls.find(({ id }) => id === selection.id);
      return wall && { kind: 'wall', wall, line: wall.line, at: middleOf(wall.line) };
    }
    case 'door': {
      const door = map.doors.find(({ id }) => id === selection.id);
      if (!door) return undefined;
      const line = doorLine(map, door);
      return { kind: 'door', door, line, at: middleOf(line) };
    }
  }
}
