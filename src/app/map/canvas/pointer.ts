import type { Square } from '../../../map/game-map.ts';
import type { Camera } from './camera.ts';
import { toMap } from './viewport.ts';

/** A point of the map, in squares and fractions of one. */
export interface MapPoint extends Square {
  /** One pixel, in squares. */
  pixel: number;
  by: 'mouse' | 'touch' | 'keys';
  /** Whether Alt or Shift is held. */
  modified: boolean;
}

export interface Drag {
  move: (to: MapPoint) => void;
  drop: () => void;
  cancel: () => void;
}

/** What the user meant. */
export interface BoardInput {
  /** `isRepeat` is for the second half of a double click or a double tap. */
  onTap?: ((at: MapPoint, isRepeat: boolean) => void) | undefined;
  /** Asked at each press, which may yet turn out to be a tap. With no drag to give, the map pans. */
  onGrab?: ((at: MapPoint) => Drag | undefined) | undefined;
  onHover?: ((at: MapPoint | undefined) => void) | undefined;
}

/** A press that strays fewer pixels than this is a tap. */
const SLOP = { mouse: 4, touch: 9 };
/** A drag this near an edge pans the map, by up to `EDGE / 2` pixels a frame. */
const EDGE = 20;

/** A finger that comes down again this soon, and this near, is making a double tap. */
const DOUBLE_TAP = { ms: 300, pixels: 20 };

function pixelsBetween(one: PointerEvent, other: PointerEvent): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

/** Whether a press has gone too far to be a tap. */
export function hasStrayed(first: PointerEvent, latest: PointerEvent): boolean {
  return pixelsBetween(first, latest) > SLOP[latest.pointerType === 'mouse' ? 'mouse' : 'touch'];
}

interface Press {
  first: PointerEvent;
  latest: PointerEvent;
  drag: Drag | undefined;
  hasMoved: boolean;
}

/** Tells taps from drags. A second finger always means a pinch, and abandons what the first was doing. */
export class Pointer {
  readonly #surface: HTMLElement;
  readonly #camera: Camera;
  readonly #input: () => BoardInput;
  readonly #listening = new AbortController();
  #press: Press | undefined;
  #tap: MapPoint | undefined;
  #edgeFrame = 0;
  #lastLift: PointerEvent | undefined;
  #isDoubleTap = false;

  constructor(surface: HTMLElement, camera: Camera, input: () => BoardInput) {
    [this.#surface, this.#camera, this.#input] = [surface, camera, input];
    const options = { signal: this.#listening.signal, capture: true };
    surface.addEventListener('pointerdown', (event) => this.#down(event), options);
    surface.addEventListener('pointermove', (event) => this.#move(event), options);
    surface.addEventListener('pointerup', (event) => this.#up(event), options);
    surface.addEventListener('pointercancel', () => this.#abandon(), options);
    surface.addEventListener('pointerleave', () => input().onHover?.(undefined), options);
    // Anywhere on the page, since the first half of a double tap may have closed a dialog.
    addEventListener(
      'pointerup',
      (event) => {
        this.#lastLift = event;
      },
      options,
    );
    // The right button pans.
    surface.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    for (const type of ['click', 'touchend'])
      surface.addEventListener(type, (event) => this.#end(event), options);
  }

  get isHolding(): boolean {
    return this.#press?.drag !== undefined;
  }

  /** Carries on a drag that began off the board. */
  takeOver(event: PointerEvent, drag: Drag): void {
    this.#surface.setPointerCapture(event.pointerId);
    this.#press = { first: event, latest: event, drag, hasMoved: true };
    drag.move(this.#point(event));
  }

  dispose(): void {
    this.#listening.abort();
    cancelAnimationFrame(this.#edgeFrame);
  }

  #point({ clientX, clientY, pointerType, altKey, shiftKey }: PointerEvent): MapPoint {
    const { left, top } = this.#surface.getBoundingClientRect();
    const { view } = this.#camera;
    const by = pointerType === 'mouse' ? 'mouse' : 'touch';
    return {
      ...toMap(view, clientX - left, clientY - top),
      pixel: 1 / view.scale,
      by,
      modified: altKey || shiftKey,
    };
  }

  #down(event: PointerEvent): void {
    this.#abandon();
    if (!event.isPrimary || event.button !== 0) return;
    this.#surface.setPointerCapture(event.pointerId);
    // A touch does not take the focus by itself, and a name half typed elsewhere is kept only when it leaves.
    if (event.pointerType !== 'mouse') (document.activeElement as HTMLElement | null)?.blur();
    const lift = this.#lastLift;
    this.#isDoubleTap =
      !!lift &&
      event.timeStamp - lift.timeStamp < DOUBLE_TAP.ms &&
      pixelsBetween(lift, event) < DOUBLE_TAP.pixels;
    this.#press = {
      first: event,
      latest: event,
      drag: this.#input().onGrab?.(this.#point(event)),
      hasMoved: false,
    };
  }

  #move(event: PointerEvent): void {
    const press = this.#press;
    if (press?.first.pointerId !== event.pointerId) {
      if (event.buttons === 0) this.#input().onHover?.(this.#point(event));
      return;
    }
    press.latest = event;
    press.hasMoved ||= hasStrayed(press.first, event);
    if (!press.hasMoved || !press.drag) return;
    press.drag.move(this.#point(event));
    this.#edgeFrame ||= requestAnimationFrame(() => this.#panAtEdge());
  }

  #up(event: PointerEvent): void {
    const press = this.#press;
    if (press?.first.pointerId !== event.pointerId) return;
    this.#press = undefined;
    if (press.hasMoved) press.drag?.drop();
    else this.#tap = this.#point(press.first);
  }

  /** A tap is reported on its last DOM event. Any sooner, and its later events would press or dismiss what it opens. */
  #end(event: Event): void {
    const tap = this.#tap;
    this.#tap = undefined;
    if (event.cancelable) event.preventDefault();
    if (tap)
      this.#input().onTap?.(tap, tap.by === 'mouse' ? (event as UIEvent).detail > 1 : this.#isDoubleTap);
  }

  #abandon(): void {
    if (this.#press?.hasMoved) this.#press.drag?.cancel();
    this.#press = undefined;
    this.#tap = undefined;
  }

  #panAtEdge(): void {
    this.#edgeFrame = 0;
    const press = this.#press;
    if (!press?.drag) return;
    const { left, top, right, bottom } = this.#surface.getBoundingClientRect();
    const push = (at: number, low: number, high: number): number =>
      (Math.min(EDGE, Math.max(0, low + EDGE - at)) - Math.min(EDGE, Math.max(0, at + EDGE - high))) / 2;
    const { clientX, clientY } = press.latest;
    if (!this.#camera.uncover(push(clientX, left, right), push(clientY, top, bottom))) return;
    press.drag.move(this.#point(press.latest));
    this.#edgeFrame = requestAnimationFrame(() => this.#panAtEdge());
  }
}
