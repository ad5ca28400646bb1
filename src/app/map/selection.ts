import { sourcesOn } from '../../campaign/exposure.ts';
import type { Creature, Scene, Source, State } from '../../campaign/state.ts';
import type { Door, Footprint, Segment, Square, Wall } from '../../map/game-map.ts';
import { findPath } from '../../map/path.ts';
import { doorLine } from './door-line.ts';

/** What the GM has picked. */
export type Selection =
  | { kind: 'square'; at: Square }
  | { kind: 'token' | 'source' | 'wall' | 'door'; id: string }
  /** Two tokens or more. */
  | { kind: 'group'; ids: string[] }
  /** A token that was dropped where it could not follow the pointer. `ids` has all who were dragged, itself included. */
  | { kind: 'stranded'; id: string; ids: string[]; at: Square };

/** A selection as it now stands, and where it is. */
export type Selected = { at: Footprint } & (
  | { kind: 'square' }
  | { kind: 'token'; creature: Creature }
  | { kind: 'group'; creatures: Creature[] }
  | { kind: 'stranded'; creature: Creature; creatures: Creature[]; wayRound: Square[] | undefined }
  | { kind: 'source'; source: Source }
  | { kind: 'wall'; wall: Wall; line: Segment }
  | { kind: 'door'; door: Door; line: Segment }
);

export function idOf(selection: Selection | undefined): string | undefined {
  return selection && 'id' in selection ? selection.id : undefined;
}

/** The ids of the selected tokens. */
export function tokensIn(selection: Selection | undefined): string[] {
  return selection?.kind === 'token' ? [selection.id] : selection && 'ids' in selection ? selection.ids : [];
}

export function selectionOf(ids: string[]): Selection | undefined {
  return ids.length > 1
    ? { kind: 'group', ids }
    : ids.length === 1
      ? { kind: 'token', id: ids[0]! }
      : undefined;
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

export function overlap(a: Footprint, b: Footprint): boolean {
  return a.x < b.x + b.size && b.x < a.x + a.size && a.y < b.y + b.size && b.y < a.y + a.size;
}

function middleOf([x1, y1, x2, y2]: Segment): Footprint {
  return { ...squareOf({ x: (x1 + x2) / 2, y: (y1 + y2) / 2 }), size: 1 };
}

/** Nothing, once the thing has gone. */
export function resolve(state: State, scene: Scene, selection: Selection): Selected | undefined {
  const { map } = scene;
  const ids = new Set(tokensIn(selection));
  const creatures = creaturesOn(state, scene).filter(({ id }) => ids.has(id));
  switch (selection.kind) {
    case 'square':
      return { kind: 'square', at: { ...selection.at, size: 1 } };
    case 'token':
    case 'group': {
      const [creature] = creatures;
      if (!creature) return undefined;
      const at = footprintOf(creature);
      return creatures.length > 1 ? { kind: 'group', creatures, at } : { kind: 'token', creature, at };
    }
    case 'stranded': {
      const creature = creatures.find(({ id }) => id === selection.id);
      if (!creature) return undefined;
      const wayRound = findPath(map, footprintOf(creature), selection.at, state.rules.rulings.diagonals);
      return {
        kind: 'stranded',
        creature,
        creatures,
        wayRound,
        at: { ...selection.at, size: creature.size },
      };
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
