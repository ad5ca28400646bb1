import type { HotLevel, Level } from '../../../base/level.ts';
import type { Command, SingleCommand } from '../../../campaign/commands/schema.ts';
import { creatureNamed } from '../../../campaign/lookup.ts';
import { isOnMap, type Rect, type Segment, type WallKind } from '../../../map/game-map.ts';
import { segmentsTouch } from '../../../map/segment.ts';
import { levelName } from '../../../rules/levels.ts';
import type { MapPoint } from '../canvas/pointer.ts';
import { doorLine } from '../door-line.ts';
import { nearestOnMap } from '../landing.ts';
import { idOf, isSameSquare, type Selection, squareOf } from '../selection.ts';
import { BESIDE, doorAlong, doorNear, lengthOf, snapped } from './carpentry.ts';
import { asOne, type Draft, type Gesture, type SceneContext, squaresBetween } from './gesture.ts';
import { doorAt, outside, pieceAt, piecesOn, reachOf, wallAt } from './targets.ts';
import { tokenDrag } from './token-drag.ts';

export type ToolName = 'play' | 'rock' | 'dig' | 'wall' | 'door' | 'source' | 'paint' | 'erase' | 'fog';

/** The tool in hand, and how each is set. */
export interface ToolOptions {
  tool: ToolName;
  shape: 'brush' | 'rectangle';
  /** Walls and doors end anywhere, and not only at corners. */
  isFree: boolean;
  wallKind: WallKind;
  sourceLevel: HotLevel;
  paintLevel: Level;
  fogMode: 'reveal' | 'hide' | 'room';
}

export function firstOptions(hot: readonly Level[]): ToolOptions {
  return {
    ...{ tool: 'play', shape: 'brush', isFree: false, wallKind: 'wall', fogMode: 'reveal' },
    sourceLevel: hot.at(-1)!,
    paintLevel: hot[(hot.length - 1) >> 1]!,
  };
}

export interface ToolContext extends SceneContext {
  options: ToolOptions;
  selection: Selection | undefined;
}

interface Tool {
  /** With no gesture, a drag pans the map. */
  grab: (context: ToolContext, at: MapPoint) => Gesture | undefined;
  tap: (context: ToolContext, at: MapPoint) => Draft;
}

function heldPiece(context: ToolContext, at: MapPoint): ReturnType<typeof pieceAt> {
  return pieceAt(context, at, idOf(context.selection));
}

function grabPiece(context: ToolContext, from: MapPoint): Gesture | undefined {
  const piece = heldPiece(context, from);
  if (!piece) return undefined;
  const { selection, at: start } = piece;
  if (selection.kind === 'token') return tokenDrag(context, creatureNamed(context.state, selection.id), from);
  return (to) => {
    const moved = { x: start.x + to.x - Math.floor(from.x), y: start.y + to.y - Math.floor(from.y) };
    const at = nearestOnMap(context.scene.map, moved);
    const command: Command = { do: 'set-source', source: selection.id, at };
    return { command: isSameSquare(at, start) ? undefined : command, selection: context.selection };
  };
}

/** Opens or shuts the door within reach, if there is one. */
export function swingDoor({ scene: { map } }: SceneContext, at: MapPoint, reach: number): Draft | undefined {
  const door = doorAt(map, at, reach);
  return (
    door && {
      command: { do: 'set-door', door: door.id, open: !door.door.open },
      selection: door,
    }
  );
}

function playTap(context: ToolContext, at: MapPoint): Draft {
  const { map } = context.scene;
  const piece = heldPiece(context, at);
  // Beside a token, a door answers only to a tap that is right on it. In a doorway, the token comes first.
  const isOnEdge =
    piece &&
    Math.hypot(piece.at.x + piece.at.size / 2 - at.x, piece.at.y + piece.at.size / 2 - at.y) >
      piece.at.size * 0.36;
  const swing = piece && !isOnEdge ? undefined : swingDoor(context, at, piece ? 0.15 : reachOf(at));
  if (swing) return swing;
  if (piece) {
    // Another tap goes down through whatever shares the square.
    const stack = piecesOn(context).filter((other) => outside(other.at, at) === 0);
    const place = stack.findIndex(({ selection }) => selection.id === idOf(context.selection));
    return { selection: (place < 0 ? piece : stack[(place + 1) % stack.length]!).selection };
  }
  const wall = wallAt(map, at, Math.min(0.15, reachOf(at)));
  const square = squareOf(at);
  const isAgain = context.selection?.kind === 'square' && isSameSquare(context.selection.at, square);
  return {
    selection: wall ?? (isOnMap(map, square) && !isAgain ? { kind: 'square', at: square } : undefined),
  };
}

/** A tool that covers squares, by stroke or by rectangle. */
function brush(commandOf: (rects: Rect[], context: ToolContext) => Command): Tool {
  const grab = (context: ToolContext, from: MapPoint): Gesture => {
    const {
      options,
      scene: { map },
    } = context;
    const start = nearestOnMap(map, from);
    const stroke = [squareOf(from)];
    return (to) => {
      if (options.shape === 'rectangle') {
        const end = nearestOnMap(map, to);
        const [x, y] = [Math.min(start.x, end.x), Math.min(start.y, end.y)];
        const frame = { x, y, width: Math.abs(end.x - start.x) + 1, height: Math.abs(end.y - start.y) + 1 };
        return { command: commandOf([frame], context), frame };
      }
      stroke.push(...squaresBetween(stroke.at(-1)!, squareOf(to)));
      const rects = stroke
        .filter((square) => isOnMap(map, square))
        .map((square) => ({ ...square, width: 1, height: 1 }));
      return { command: rects.length > 0 ? commandOf(rects, context) : undefined };
    };
  };
  return {
    grab,
    tap: (context, at) => (isOnMap(context.scene.map, squareOf(at)) ? grab(context, at)(at) : {}),
  };
}

function ruler(commandOf: (line: Segment, context: ToolContext) => Command | undefined): Tool['grab'] {
  return (context, from) => {
    const pointOf = (point: MapPoint): [number, number] => {
      const { x, y } = snapped(context.scene.map, point, context.options.isFree !== point.modified);
      return [x, y];
    };
    const start = pointOf(from);
    return (to) => {
      const line: Segment = [...start, ...pointOf(to)];
      return { line, command: lengthOf(line) > 0 ? commandOf(line, context) : undefined };
    };
  };
}

/** Takes away the walls, doors and sources that a stroke touches. */
function eraser(context: ToolContext, from: MapPoint): Gesture {
  const { map } = context.scene;
  const [walls, doors, sources] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let last = from;
  return (to) => {
    const swept: Segment = [last.x, last.y, to.x, to.y];
    const piece = pieceAt(context, to)?.selection;
    if (piece?.kind === 'source') sources.add(piece.id);
    if (lengthOf(swept) > 0) {
      for (const { id, line } of map.walls) if (segmentsTouch(line, swept)) walls.add(id!);
      for (const door of map.doors) if (segmentsTouch(doorLine(map, door), swept)) doors.add(door.id!);
    } else if (to === from && sources.size === 0) {
      const reach = to.by === 'keys' ? BESIDE : reachOf(to);
      const found = doorAt(map, to, reach) ?? wallAt(map, to, reach);
      if (found) (found.kind === 'door' ? doors : walls).add(found.id);
    }
    last = to;
    const steps: SingleCommand[] = [
      ...(walls.size > 0 ? [{ do: 'remove-walls' as const, walls: [...walls] }] : []),
      ...[...doors].map((door) => ({ do: 'remove-door' as const, door })),
      ...[...sources].map((source) => ({ do: 'remove-source' as const, source })),
    ];
    return { command: asOne('Erased', steps) };
  };
}

const fogBrush = brush((rects, { options }) => ({
  do: options.fogMode === 'hide' ? 'hide' : 'reveal',
  rects,
}));

const fogTool: Tool = {
  grab: (context, at) =>
    context.scene.noFog || context.options.fogMode === 'room' ? undefined : fogBrush.grab(context, at),
  tap: (context, at) => {
    const [{ scene, options }, room] = [context, squareOf(at)];
    if (scene.noFog || !isOnMap(scene.map, room)) return {};
    return options.fogMode === 'room' ? { command: { do: 'reveal', room } } : fogBrush.tap(context, at);
  },
};

export const TOOLS: Record<ToolName, Tool> = {
  play: { grab: grabPiece, tap: playTap },
  rock: brush((rects) => ({ do: 'rock', rects, solid: true })),
  dig: brush((rects) => ({ do: 'rock', rects, solid: false })),
  paint: brush((rects, { state, options }) => ({
    do: 'paint',
    rects,
    level: levelName(state.rules, options.paintLevel),
  })),
  wall: {
    grab: ruler((line, { options }) => ({
      do: 'add-walls',
      walls: [{ line, kind: options.wallKind, blocks: true }],
    })),
    tap: ({ scene }, at) => ({ selection: wallAt(scene.map, at, Math.max(BESIDE, reachOf(at))) }),
  },
  door: {
    grab: ruler((line, { scene }) => doorAlong(scene.map, line)),
    tap: ({ scene: { map } }, at) => {
      const selection = doorAt(map, at, at.by === 'keys' ? BESIDE : reachOf(at));
      return selection ? { selection } : { command: doorNear(map, at) };
    },
  },
  source: {
    grab: (context, at) =>
      heldPiece(context, at)?.selection.kind === 'source' ? grabPiece(context, at) : undefined,
    tap: (context, point) => {
      const [selection, at] = [heldPiece(context, point)?.selection, squareOf(point)];
      if (selection?.kind === 'source') return { selection };
      const level = levelName(context.state.rules, context.options.sourceLevel);
      if (selection) return { command: { do: 'add-source', level, carrier: selection.id } };
      return { command: isOnMap(context.scene.map, at) ? { do: 'add-source', level, at } : undefined };
    },
  },
  erase: { grab: eraser, tap: (context, at) => eraser(context, at)(at) },
  fog: fogTool,
};
