import { areEqual } from '../../campaign/delta.ts';
import type { SeenBoard } from '../../campaign/players/board.ts';
import type { Rect } from '../../map/game-map.ts';
import { seenPartOf } from './framing.ts';
import { gmView } from './gm-view.ts';

/** The screen moves once the GM's map has come to rest. */
const REST_MS = 150;

/** Tells second screens where the GM is looking. While that is at nothing that the players know, it says nothing. */
export class ScreenPointer {
  readonly #post: (rect: Rect | null) => void;
  #scene: string | undefined;
  #board: SeenBoard | null = null;
  #sent: Rect | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(post: (rect: Rect | null) => void) {
    this.#post = post;
    gmView.addEventListener('change', this.#onMove);
  }

  /** Takes the map that the screens now have. `isAfresh` is for a screen that has been told nothing yet. */
  show(scene: string | undefined, board: SeenBoard | null, isAfresh: boolean): void {
    // A blank screen must not hear even that the party has changed maps.
    const shown = board ? scene : undefined;
    const kept = shown === this.#scene ? this.#sent : null;
    [this.#scene, this.#board] = [shown, board];
    this.#point(kept, isAfresh);
  }

  stop(): void {
    gmView.removeEventListener('change', this.#onMove);
    clearTimeout(this.#timer);
  }

  readonly #onMove = (): void => {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#point(this.#sent, false), REST_MS);
  };

  #point(otherwise: Rect | null, isAfresh: boolean): void {
    const board = gmView.scene === this.#scene ? this.#board : null;
    const rect = (board && seenPartOf(board, gmView.rect)) ?? otherwise;
    if (isAfresh || !areEqual(rect, this.#sent)) this.#post(rect);
    this.#sent = rect;
  }
}
