import { type KeyboardEvent, useRef } from 'react';
import type { Square } from '../../../map/game-map.ts';
import type { Aim, Drag } from '../canvas/pointer.ts';
import { clamp } from '../canvas/view.ts';
import { idOf, isSameSquare } from '../selection.ts';
import { BESIDE } from './carpentry.ts';
import type { Drafting } from './drafting.ts';
import type { Draft } from './gesture.ts';
import { pieceAt, piecesOn, wallAt } from './targets.ts';
import { type Hand, swingDoor, TOOLS } from './tools.ts';

const STEPS: Record<string, [dx: number, dy: number]> = {
  ...{ ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] },
  ...{ Home: [-1, -1], PageUp: [1, -1], End: [-1, 1], PageDown: [1, 1] },
  ...{ Numpad4: [-1, 0], Numpad6: [1, 0], Numpad8: [0, -1], Numpad2: [0, 1] },
  ...{ Numpad7: [-1, -1], Numpad9: [1, -1], Numpad1: [-1, 1], Numpad3: [1, 1] },
};
const STRIDE = 10;

export interface Desk {
  hand: Hand;
  drafting: Drafting;
  /** Where the cursor is, or would appear. */
  cursor: () => Square;
  moveCursor: (to: Square) => void;
  finish: (draft: Draft) => void;
  /** Present while a square is being asked for. */
  pick: ((square: Square) => void) | undefined;
  /** Escape, when there is no drag to abandon. */
  stepBack: () => void;
}

function aimAt({ x, y }: Square): Aim {
  return { x: x + 0.5, y: y + 0.5, pixel: 0, by: 'keys', modified: false };
}

export function drawsLines({ kit: { tool } }: Hand): boolean {
  return tool === 'wall' || tool === 'door';
}

/** The keyboard as a pointer: a cursor that taps, takes hold and lets go through the same tools. */
export function useKeys(desk: Desk): (event: KeyboardEvent) => void {
  const { hand, drafting, moveCursor, finish, pick } = desk;
  const hold = useRef<{ drag: Drag; from: Square; hasMoved: boolean }>(undefined);
  const tool = TOOLS[hand.kit.tool];
  const movesPieces = hand.kit.tool === 'play' || hand.kit.tool === 'source';

  function takeHold(from: Square): void {
    const gesture = tool.grab(hand, aimAt(from));
    hold.current = gesture && { drag: drafting.begin(gesture), from, hasMoved: false };
    hold.current?.drag.move(aimAt(from));
  }

  function step(at: Square, dx: number, dy: number): void {
    const chosen = idOf(hand.selection);
    const isOnChosen = chosen && pieceAt(hand, aimAt(at), chosen)?.selection.id === chosen;
    if (!hold.current && !pick && movesPieces && isOnChosen) takeHold(at);
    // A line can end on the far edge of the last square.
    const beyond = drawsLines(hand) && !pick ? 0 : 1;
    const { width, height } = hand.scene.map;
    const to = { x: clamp(at.x + dx, 0, width - beyond), y: clamp(at.y + dy, 0, height - beyond) };
    moveCursor(to);
    if (!hold.current) return;
    hold.current.hasMoved = true;
    hold.current.drag.move(aimAt(to));
  }

  function act(at: Square): void {
    moveCursor(at);
    if (pick) pick(at);
    else if (hold.current?.hasMoved) hold.current.drag.drop();
    else if (hold.current || movesPieces) {
      drafting.abandon();
      finish(tool.tap(hand, aimAt(at)));
    } else takeHold(at);
  }

  function cycle(by: 1 | -1): void {
    const pieces = piecesOn(hand);
    const place = pieces.findIndex(({ selection }) => selection.id === idOf(hand.selection));
    const next = pieces.at(place < 0 ? Math.min(0, by) : (place + by) % pieces.length);
    if (!next) return;
    drafting.abandon();
    finish({ selection: next.selection });
    moveCursor({ x: next.at.x, y: next.at.y });
  }

  function back(at: Square): void {
    if (hold.current && !isSameSquare(at, hold.current.from)) moveCursor(hold.current.from);
    if (drafting.draft) drafting.abandon();
    else desk.stepBack();
  }

  return (event) => {
    if (!drafting.draft) hold.current = undefined;
    const key = event.key.toLowerCase();
    const direction = STEPS[event.code] ?? STEPS[event.key];
    const stride = event.shiftKey ? STRIDE : 1;
    if (event.altKey && direction) return;
    if (direction) step(desk.cursor(), direction[0] * stride, direction[1] * stride);
    else if (event.repeat) return;
    else if (key === 'enter' || key === ' ') act(desk.cursor());
    else if (key === 'escape') back(desk.cursor());
    else if (key === '.' || key === ',') cycle(key === '.' ? 1 : -1);
    else if (key === 'd') finish(swingDoor(hand, aimAt(desk.cursor()), 1.5) ?? { selection: hand.selection });
    else if (key === 'w') finish({ selection: wallAt(hand.scene.map, aimAt(desk.cursor()), BESIDE) });
    else return;
    event.preventDefault();
  };
}
