import type { Level } from '../../../base/level.ts';
import type { Command } from '../../../campaign/commands/schema.ts';
import { isOnMap, type Rect, type Segment, type WallKind } from '../../../map/game-map.ts';
import { levelName } from '../../../rules/levels.ts';
import type { MapPoint } from '../canvas/pointer.ts';
import { nearestOnMap } from '../landing.ts';
import { creaturesOn, idOf, isSameSquare, type Selection, squareOf, tokensIn } from '../selection.ts';
import { BESIDE, doorAlong, doorNear, lengthOf, snapped } from './carpentry.ts';
import { eraseAt, eraser } from './eraser.ts';
import { type Draft, type Gesture, rectBetween, type SceneContext, squaresBetween } from './gesture.ts';
import { selectingBox, toggled } from './selecting.ts';
import { doorAt, fromMiddle, ON_PIECE, outside, pieceAt, piecesOn, reachOf, wallAt } from './targets.ts';
import { tokenDrag } from './token-drag.ts';

export type ToolName = 'play' | 'select' | 'rock' | 'dig' | 'wall' | 'door' | 'paint' | 'erase' | 'fog';

/** The tool in hand, and how each is set. */
export interface ToolOptions {
  tool: ToolName;
  shape: 'brush' | 'rectangle';
  /** Walls and doors end anywhere, and not only at corners. */
  isFree: boolean;
  wallKind: WallKind;
  /** New doors are secret from the first. */
  isSecret: boolean;
  paintLevel: Level;
  fogMode: 'reveal' | 'hide' | 'room';
}

export function firstOptions(hot: readonly Level[]): ToolOptions {
  return {
    ...{ tool: 'play', shape: 'brush', isFree: false, isSecret: false, wallKind: 'wall', fogMode: 'reveal' },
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

export function heldPiece(context: ToolContext, at: MapPoint): ReturnType<typeof pieceAt> {
  const { selection } = context;
  return pieceAt(context, at, selection?.kind === 'source' ? [selection.id] : tokensIn(selection));
}

function grabPiece(context: ToolContext, from: MapPoint): Gesture | undefined {
  const piece = heldPiece(context, from);
  if (!piece) return undefined;
  const { selection, at: start } = piece;
  if (selection.kind === 'token') {
    const chosen = tokensIn(context.selection);
    const ids = chosen.includes(selection.id) ? chosen : [selection.id];
    const group = creaturesOn(context.state, context.scene).filter(({ id }) => ids.includes(id));
    return tokenDrag(context, group.find(({ id }) => id === selection.id)!, group, from);
  }
  return (to) => {
    const moved = { x: start.x + to.x - Math.floor(from.x), y: start.y + to.y - Math.floor(from.y) };
    const at = nearestOnMap(context.scene.map, moved);
    const command: Command = { do: 'set-source', source: selection.id, at };
    return { command: isSameSquare(at, start) ? undefined : command, selection: context.selection };
  };
}

/** Opens or shuts the door within reach, if there is one. */
export function swingDoor(
  { scene: { map }, selection }: ToolContext,
  at: MapPoint,
  reach: number,
): Draft | undefined {
  const door = doorAt(map, at, reach);
  return (
    door && {
      command: { do: 'set-door', door: door.id, open: !door.door.open },
      // A party that opens a door means to walk on through it. A panel would cover the room that has just come into
      // view, so only a secret door gets one, from which it can be revealed.
      selection: selection?.kind === 'group' ? selection : door.door.secret ? door : undefined,
    }
  );
}

function playTap(context: ToolContext, at: MapPoint): Draft {
  const { map } = context.scene;
  const piece = heldPiece(context, at);
  // On a token's square, a door answers only to a tap that is right on it. In a doorway, the token comes first.
  const isOnPiece = piece && fromMiddle(piece.at, at) <= piece.at.size * ON_PIECE;
  const reach = piece ? Math.min(reachOf(at), 0.15 + 2 * outside(piece.at, at)) : reachOf(at);
  const swing = isOnPiece ? undefined : swingDoor(context, at, reach);
  if (swing) return swing;
  if (piece?.selection.kind === 'token' && (at.modified || context.options.tool === 'select'))
    return { selection: toggled(context.selection, piece.selection.id) };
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
        const frame = rectBetween(start, nearestOnMap(map, to));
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
  play: {
    grab: (context, at) => grabPiece(context, at) ?? (at.modified ? selectingBox(context, at) : undefined),
    tap: playTap,
  },
  select: { grab: (context, at) => grabPiece(context, at) ?? selectingBox(context, at), tap: playTap },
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
    grab: ruler((line, { scene, options }) => doorAlong(scene.map, line, options.isSecret)),
    tap: ({ scene: { map }, options }, at) => {
      const selection = doorAt(map, at, at.by === 'keys' ? BESIDE : reachOf(at));
      return selection ? { selection } : { command: doorNear(map, at, options.isSecret) };
    },
  },
  erase: { grab: eraser, tap: eraseAt },
  fog: fogTool,
};
