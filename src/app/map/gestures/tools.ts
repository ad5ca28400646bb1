import { type HotLevel, LEVEL_NAMES, type Level } from '../../../base/level.ts';
import type { Command, SingleCommand } from '../../../campaign/commands/schema.ts';
import { creatureNamed } from '../../../campaign/lookup.ts';
import { isOnMap, type Rect, type Segment, type WallKind } from '../../../map/game-map.ts';
import { segmentsTouch } from '../../../map/segment.ts';
import type { Aim } from '../canvas/pointer.ts';
import { doorLine } from '../door-line.ts';
import { nearestOnMap } from '../landing.ts';
import { idOf, isSameSquare, type Selection, squareOf } from '../selection.ts';
import { BESIDE, doorAlong, doorNear, lengthOf, snapped } from './carpentry.ts';
import { asOne, type Draft, type Gesture, type Setting, squaresBetween } from './gesture.ts';
import { doorAt, outside, pieceAt, piecesOn, reachOf, wallAt } from './targets.ts';
import { tokenDrag } from './token-drag.ts';

export type ToolName = 'play' | 'rock' | 'dig' | 'wall' | 'door' | 'source' | 'paint' | 'erase';

/** The tool in hand, and how each is set. */
export interface Kit {
  tool: ToolName;
  shape: 'brush' | 'rectangle';
  /** Walls and doors end anywhere, and not only at corners. */
  isFree: boolean;
  wallKind: WallKind;
  sourceLevel: HotLevel;
  paintLevel: Level;
}

export const FIRST_KIT: Kit = {
  ...{ tool: 'play', shape: 'brush', isFree: false },
  ...{ wallKind: 'wall', sourceLevel: 4, paintLevel: 2 },
};

export interface Hand extends Setting {
  kit: Kit;
  selection: Selection | undefined;
}

interface Tool {
  /** With no gesture, a drag pans the map. */
  grab: (hand: Hand, at: Aim) => Gesture | undefined;
  tap: (hand: Hand, at: Aim) => Draft;
}

function heldPiece(hand: Hand, at: Aim): ReturnType<typeof pieceAt> {
  return pieceAt(hand, at, idOf(hand.selection));
}

function grabPiece(hand: Hand, from: Aim): Gesture | undefined {
  const piece = heldPiece(hand, from);
  if (!piece) return undefined;
  const { selection, at: start } = piece;
  if (selection.kind === 'token') return tokenDrag(hand, creatureNamed(hand.state, selection.id), from);
  return (to) => {
    const moved = { x: start.x + to.x - Math.floor(from.x), y: start.y + to.y - Math.floor(from.y) };
    const at = nearestOnMap(hand.scene.map, moved);
    const command: Command = { do: 'set-source', source: selection.id, at };
    return { command: isSameSquare(at, start) ? undefined : command, selection: hand.selection };
  };
}

/** Opens or shuts the door within reach, if there is one. */
export function swingDoor({ scene: { map } }: Setting, at: Aim, reach: number): Draft | undefined {
  const door = doorAt(map, at, reach);
  return (
    door && {
      command: { do: 'set-door', door: door.index, open: !map.doors[door.index]!.open },
      selection: door,
    }
  );
}

function playTap(hand: Hand, at: Aim): Draft {
  const { map } = hand.scene;
  const piece = heldPiece(hand, at);
  // Beside a token, a door answers only to a tap that is right on it. In a doorway, the token comes first.
  const isOnEdge =
    piece &&
    Math.hypot(piece.at.x + piece.at.size / 2 - at.x, piece.at.y + piece.at.size / 2 - at.y) >
      piece.at.size * 0.36;
  const swing = piece && !isOnEdge ? undefined : swingDoor(hand, at, piece ? 0.15 : reachOf(at));
  if (swing) return swing;
  if (piece) {
    // Another tap goes down through whatever shares the square.
    const stack = piecesOn(hand).filter((other) => outside(other.at, at) === 0);
    const place = stack.findIndex(({ selection }) => selection.id === idOf(hand.selection));
    return { selection: (place < 0 ? piece : stack[(place + 1) % stack.length]!).selection };
  }
  const wall = wallAt(map, at, Math.min(0.15, reachOf(at)));
  const square = squareOf(at);
  const isAgain = hand.selection?.kind === 'square' && isSameSquare(hand.selection.at, square);
  return {
    selection: wall ?? (isOnMap(map, square) && !isAgain ? { kind: 'square', at: square } : undefined),
  };
}

/** A tool that covers squares, by stroke or by rectangle. */
function brush(commandOf: (rects: Rect[], kit: Kit) => Command): Tool {
  const grab = ({ kit, scene: { map } }: Hand, from: Aim): Gesture => {
    const start = nearestOnMap(map, from);
    const stroke = [squareOf(from)];
    return (to) => {
      if (kit.shape === 'rectangle') {
        const end = nearestOnMap(map, to);
        const [x, y] = [Math.min(start.x, end.x), Math.min(start.y, end.y)];
        const frame = { x, y, width: Math.abs(end.x - start.x) + 1, height: Math.abs(end.y - start.y) + 1 };
        return { command: commandOf([frame], kit), frame };
      }
      stroke.push(...squaresBetween(stroke.at(-1)!, squareOf(to)));
      const rects = stroke
        .filter((square) => isOnMap(map, square))
        .map((square) => ({ ...square, width: 1, height: 1 }));
      return { command: rects.length > 0 ? commandOf(rects, kit) : undefined };
    };
  };
  return { grab, tap: (hand, at) => (isOnMap(hand.scene.map, squareOf(at)) ? grab(hand, at)(at) : {}) };
}

function ruler(commandOf: (line: Segment, hand: Hand) => Command | undefined): Tool['grab'] {
  return (hand, from) => {
    const pointOf = (aim: Aim): [number, number] => {
      const { x, y } = snapped(hand.scene.map, aim, hand.kit.isFree !== aim.modified);
      return [x, y];
    };
    const start = pointOf(from);
    return (to) => {
      const line: Segment = [...start, ...pointOf(to)];
      return { line, command: lengthOf(line) > 0 ? commandOf(line, hand) : undefined };
    };
  };
}

/** Takes away the walls, doors and sources that a stroke touches. */
function eraser(hand: Hand, from: Aim): Gesture {
  const { map } = hand.scene;
  const [walls, doors, sources] = [new Set<number>(), new Set<number>(), new Set<string>()];
  let last = from;
  return (to) => {
    const swept: Segment = [last.x, last.y, to.x, to.y];
    const piece = pieceAt(hand, to)?.selection;
    if (piece?.kind === 'source') sources.add(piece.id);
    if (lengthOf(swept) > 0) {
      for (const [index, { line }] of map.walls.entries()) if (segmentsTouch(line, swept)) walls.add(index);
      for (const [index, door] of map.doors.entries())
        if (segmentsTouch(doorLine(map, door), swept)) doors.add(index);
    } else if (to === from && sources.size === 0) {
      const reach = to.by === 'keys' ? BESIDE : reachOf(to);
      const found = doorAt(map, to, reach) ?? wallAt(map, to, reach);
      if (found) (found.kind === 'door' ? doors : walls).add(found.index);
    }
    last = to;
    const steps: SingleCommand[] = [
      ...(walls.size > 0 ? [{ do: 'remove-walls' as const, walls: [...walls] }] : []),
      // The last first, so that the others keep their places.
      ...[...doors].sort((a, b) => b - a).map((door) => ({ do: 'remove-door' as const, door })),
      ...[...sources].map((source) => ({ do: 'remove-source' as const, source })),
    ];
    return { command: asOne('Erased', steps) };
  };
}

export const TOOLS: Record<ToolName, Tool> = {
  play: { grab: grabPiece, tap: playTap },
  rock: brush((rects) => ({ do: 'rock', rects, solid: true })),
  dig: brush((rects) => ({ do: 'rock', rects, solid: false })),
  paint: brush((rects, { paintLevel }) => ({ do: 'paint', rects, level: LEVEL_NAMES[paintLevel] })),
  wall: {
    grab: ruler((line, { kit }) => ({
      do: 'add-walls',
      walls: [{ line, kind: kit.wallKind, blocks: true }],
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
    grab: (hand, at) => (heldPiece(hand, at)?.selection.kind === 'source' ? grabPiece(hand, at) : undefined),
    tap: (hand, aim) => {
      const [selection, at] = [heldPiece(hand, aim)?.selection, squareOf(aim)];
      if (selection?.kind === 'source') return { selection };
      const level = LEVEL_NAMES[hand.kit.sourceLevel];
      if (selection) return { command: { do: 'add-source', level, carrier: selection.id } };
      return { command: isOnMap(hand.scene.map, at) ? { do: 'add-source', level, at } : undefined };
    },
  },
  erase: { grab: eraser, tap: (hand, at) => eraser(hand, at)(at) },
};
