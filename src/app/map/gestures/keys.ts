import { type KeyboardEvent, useRef } from 'react';
import type { Level } from '../../../base/level.ts';
import type { Segment, Square } from '../../../map/game-map.ts';
import { valueAt } from '../../../map/layer.ts';
import type { BoardModel } from '../board-model.ts';
import type { Drag, MapPoint } from '../canvas/pointer.ts';
import { clamp } from '../canvas/viewport.ts';
import { doorLine } from '../door-line.ts';
import { idOf, isSameSquare, tokensIn } from '../selection.ts';
import { BESIDE } from './carpentry.ts';
import type { Drafting } from './drafting.ts';
import type { Draft } from './gesture.ts';
import { distanceTo, piecesOn, wallAt } from './targets.ts';
import { heldPiece, swingDoor, TOOLS, type ToolContext } from './tools.ts';

const STEPS: Record<string, [dx: number, dy: number]> = {
  ...{ ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] },
  ...{ Home: [-1, -1], PageUp: [1, -1], End: [-1, 1], PageDown: [1, 1] },
  ...{ Numpad4: [-1, 0], Numpad6: [1, 0], Numpad8: [0, -1], Numpad2: [0, 1] },
  ...{ Numpad7: [-1, -1], Numpad9: [1, -1], Numpad1: [-1, 1], Numpad3: [1, 1] },
};
const LONG_STEP = 10;

export interface KeyboardContext {
  context: ToolContext;
  drafting: Drafting;
  /** Where the cursor is, or would appear. */
  cursor: () => Square;
  moveCursor: (to: Square) => void;
  finish: (draft: Draft) => void;
  /** Present while a square is being asked for. */
  pick: ((at: MapPoint) => void) | undefined;
  /** Escape, when there is no drag to abandon. */
  stepBack: () => void;
}

function middleOf({ x, y }: Square): MapPoint {
  return { x: x + 0.5, y: y + 0.5, pixel: 0, by: 'keys', modified: false };
}

export function drawsLines({ options: { tool } }: ToolContext): boolean {
  return tool === 'wall' || tool === 'door';
}

/** The keyboard as a pointer: a cursor that taps, takes hold and lets go through the same tools. */
export function useKeys(keyboard: KeyboardContext): (event: KeyboardEvent) => void {
  const { context, drafting, moveCursor, finish, pick } = keyboard;
  const hold = useRef<{ drag: Drag; from: Square; hasMoved: boolean }>(undefined);
  const tool = TOOLS[context.options.tool];
  const movesPieces = context.options.tool === 'play';

  function takeHold(from: Square): void {
    const gesture = tool.grab(context, middleOf(from));
    hold.current = gesture && { drag: drafting.begin(gesture), from, hasMoved: false };
    hold.current?.drag.move(middleOf(from));
  }

  function step(at: Square, dx: number, dy: number): void {
    const under = heldPiece(context, middleOf(at))?.selection.id;
    const isOnChosen = under && [idOf(context.selection), ...tokensIn(context.selection)].includes(under);
    if (!hold.current && !pick && movesPieces && isOnChosen) takeHold(at);
    // A line can end on the far edge of the last square.
    const beyond = drawsLines(context) && !pick ? 0 : 1;
    const { width, height } = context.scene.map;
    const to = { x: clamp(at.x + dx, 0, width - beyond), y: clamp(at.y + dy, 0, height - beyond) };
    moveCursor(to);
    if (!hold.current) return;
    hold.current.hasMoved = true;
    hold.current.drag.move(middleOf(to));
  }

  function act(at: Square): void {
    moveCursor(at);
    if (pick) pick(middleOf(at));
    else if (hold.current?.hasMoved) hold.current.drag.drop();
    else if (hold.current || movesPieces) {
      drafting.abandon();
      finish(tool.tap(context, middleOf(at)));
    } else {
      takeHold(at);
      if (!hold.current) finish(tool.tap(context, middleOf(at)));
    }
  }

  function cycle(by: 1 | -1): void {
    const pieces = piecesOn(context);
    const place = pieces.findIndex(({ selection }) => selection.id === idOf(context.selection));
    const next = pieces.at(place < 0 ? Math.min(0, by) : (place + by) % pieces.length);
    if (!next) return;
    drafting.abandon();
    finish({ selection: next.selection });
    moveCursor({ x: next.at.x, y: next.at.y });
  }

  function back(at: Square): void {
    if (hold.current && !isSameSquare(at, hold.current.from)) moveCursor(hold.current.from);
    if (drafting.draft) drafting.abandon();
    else keyboard.stepBack();
  }

  return (event) => {
    if (!drafting.draft) hold.current = undefined;
    const key = event.key.toLowerCase();
    const direction = STEPS[event.code] ?? STEPS[event.key];
    const squares = event.shiftKey ? LONG_STEP : 1;
    if (event.altKey && direction) return;
    if (direction) step(keyboard.cursor(), direction[0] * squares, direction[1] * squares);
    else if (event.repeat) return;
    else if (key === 'enter' || key === ' ') act(keyboard.cursor());
    else if (key === 'escape') back(keyboard.cursor());
    else if (key === '.' || key === ',') cycle(key === '.' ? 1 : -1);
    else if (key === 'd')
      finish(swingDoor(context, middleOf(keyboard.cursor()), 1.5) ?? { selection: context.selection });
    else if (key === 'w')
      finish({ selection: wallAt(context.scene.map, middleOf(keyboard.cursor()), BESIDE) });
    else return;
    event.preventDefault();
  };
}

export const KEYS_HELP =
  'Arrows move the cursor; Home, End, Page Up and Page Down go diagonally. Enter acts on the square, or starts and ' +
  'ends a stroke. Full stop and comma choose a token or source: arrows then plot its path, and Enter moves it. ' +
  'With the Select tool, Enter starts and ends a box round several tokens. ' +
  'D opens or shuts a door, W selects a wall, and Escape lets go.';

/** A square in words, for those who cannot see the map. */
export function describeSquare(
  { map, levels, tokens, sources }: Omit<BoardModel, 'looks'>,
  { x, y }: Square,
  labelOf: (level: Level) => string,
): string {
  const isHere = (piece: Square & { size?: number | undefined }): boolean =>
    x >= piece.x && y >= piece.y && x < piece.x + (piece.size ?? 1) && y < piece.y + (piece.size ?? 1);
  const isBeside = (line: Segment): boolean => distanceTo(line, { x: x + 0.5, y: y + 0.5 }) <= BESIDE;
  const ground = valueAt(map.rock, x, y) ? 'Rock' : labelOf(levels[y * map.width + x]!);
  const things = [
    ...tokens.filter(isHere).map(({ name, condition }) => (condition ? `${name}, ${condition}` : name)),
    ...sources.filter(isHere).map(({ name }) => name),
    ...map.doors
      .filter((door) => isBeside(doorLine(map, door)))
      .map(({ open, secret }) => `${open ? 'Open' : 'Shut'} ${secret ? 'secret ' : ''}door`),
    ...new Set(map.walls.filter(({ line }) => isBeside(line)).map(({ kind }) => `By the ${kind}`)),
  ];
  return [`Square ${x}, ${y}`, x < map.width && y < map.height ? ground : 'Edge of the map', ...things].join(
    '. ',
  );
}
