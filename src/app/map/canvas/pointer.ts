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
  onTap?: ((at: MapPoint) => void) | undefined;
  /** Asked at each press, which may yet turn out to be a tap. With no drag to give, the map pans. */
  onGrab?: ((at: MapPoint) => Drag | undefined) | undefined;
  onHover?: ((at: MapPoint | undefined) => void) | undefined;
}

/** A press that strays fewer pixels than this is a tap. */
const SLOP = { mouse: 4, touch: 9 };
/** A drag this near an edge pans the map, by up to `EDGE / 2` pixels a frame. */
const EDGE = 20;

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

  constructor(surface: HTMLElement, camera: Camera, input: () => BoardInput) {
    [this.#surface, this.#camera, this.#input] = [surface, camera, input];
    const options = { signal: this.#listening.signal, capture: true };
    surface.addEventListener('pointerdown', (event) => this.#down(event), options);
    surface.addEventListener('pointermove', (event) => this.#move(event), options);
    surface.addEventListener('pointerup', (event) => this.#up(event), options);
    surface.addEventListener('pointercancel', () => this.#abandon(), options);
    surface.addEventListener('pointerleave', () => input().onHover?.(undefined), options);
    // The right button pans.
    surface.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    for (const type of ['click', 'touchend'])
      surface.addEventListener(type, (event) => this.#end(event), options);
  }

  get isHolding(): boolean {
    return this.#press?.drag !== undefined;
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
    const strayed = Math.hypot(event.clientX - press.first.clientX, event.clientY - press.first.clientY);
    press.hasMoved ||= strayed > SLOP[event.pointerType === 'mouse' ? 'mouse' : 'touch'];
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
    if (tap) this.#input().onTap?.(tap);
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
