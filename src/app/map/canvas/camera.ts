import { type Selection, select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import type { GameMap, Rect, Square } from '../../../map/game-map.ts';
import { clamp, toMap, toScreen, type Viewport } from './viewport.ts';

const CLOSEST = 160;
const CLOSEST_FIT = 72;
const MARGIN = 10;
/** Kept free under a fitted map, for the legend and the zoom buttons. */
const FOOT = 46;
/** So much of the map always stays in view. */
const FOOTHOLD = 80;

/** Pans and zooms a board. It keeps the whole map, or a chosen part, in view until it is moved. */
export class Camera {
  view: Viewport = { left: 0, top: 0, scale: 1, width: 0, height: 0, density: 1 };
  readonly #surface: Selection<HTMLElement, unknown, null, undefined>;
  readonly #zoom = zoom<HTMLElement, unknown>();
  readonly #resizes = new ResizeObserver(([entry]) => this.#resize(entry!.contentRect));
  #map = { width: 1, height: 1 };
  #focus: Rect = { x: 0, y: 0, ...this.#map };
  #isFitted = true;
  #keptInView: Rect | undefined;

  /** `isHeld` says whether the pointer has hold of something, and so must not pan. */
  constructor(surface: HTMLElement, onView: (view: Viewport) => void, isHeld: () => boolean) {
    this.#zoom
      .filter((event: Event) => event.type === 'wheel' || !isHeld())
      .touchable(true)
      // Taps are told from drags elsewhere, so no click is held back.
      .clickDistance(Number.POSITIVE_INFINITY)
      .constrain((to) => {
        const { width, height } = this.view;
        const x = clamp(to.x, FOOTHOLD - this.#map.width * to.k, width - FOOTHOLD);
        const y = clamp(to.y, FOOTHOLD - this.#map.height * to.k, height - FOOTHOLD);
        return zoomIdentity.translate(x, y).scale(to.k);
      })
      .on('zoom', ({ transform: { x, y, k } }: D3ZoomEvent<HTMLElement, unknown>) => {
        this.#isFitted = false;
        this.view = { ...this.view, left: x, top: y, scale: k, density: devicePixelRatio };
        onView(this.view);
      });
    this.#surface = select(surface).call(this.#zoom).on('dblclick.zoom', null);
    this.#resizes.observe(surface);
  }

  dispose(): void {
    this.#resizes.disconnect();
    this.#surface.on('.zoom', null);
  }

  frame({ width, height }: Pick<GameMap, 'width' | 'height'>, focus?: Rect): void {
    this.#map = { width, height };
    this.#focus = focus ?? { x: 0, y: 0, width, height };
    this.fit();
  }

  fit(): void {
    const { width, height } = this.view;
    if (width > 0) {
      const { x, y, width: across, height: down } = this.#focus;
      const scale = this.#fittingScale(this.#focus);
      this.#zoom.scaleExtent([this.#fittingScale(this.#map) / 2, CLOSEST]);
      this.#go((width - (2 * x + across) * scale) / 2, (height - FOOT - (2 * y + down) * scale) / 2, scale);
    }
    this.#isFitted = true;
  }

  /** Zooms about a point of the map, or else the middle of the view. */
  zoomBy(factor: number, about?: Square): void {
    this.#zoom.scaleBy(this.#surface, factor, about && toScreen(this.view, about.x, about.y));
  }

  /** Pans by up to so many pixels, as far as that brings more of the map into view. Gives whether it moved. */
  uncover(across: number, down: number): boolean {
    const { left, top, width, height, scale } = this.view;
    const [right, bottom] = toScreen(this.view, this.#map.width, this.#map.height);
    const x = clamp(across, Math.min(0, width - right - MARGIN + 1), Math.max(0, MARGIN - 1 - left));
    const y = clamp(down, Math.min(0, height - bottom - FOOT), Math.max(0, MARGIN - 1 - top));
    if (Math.abs(x) < 1 && Math.abs(y) < 1) return false;
    this.#go(left + x, top + y, scale);
    return true;
  }

  /** Pans no further than it takes to show a point of the map. */
  reveal(point: Square): void {
    const { width, height, scale } = this.view;
    if (this.#isFitted) return;
    const [x, y] = toScreen(this.view, point.x, point.y);
    const margin = Math.min(scale * 1.5 + 20, width / 4, height / 4);
    this.uncover(clamp(x, margin, width - margin) - x, clamp(y, margin, height - margin - FOOT) - y);
  }

  /** Brings part of the map into view, and again whenever the board changes size. It zooms out only if it must. */
  keepInView(area: Rect | undefined): void {
    this.#keptInView = area;
    const { left, top, width, height, scale } = this.view;
    if (!area || this.#isFitted || width === 0) return;
    const [right, bottom] = [width - MARGIN, height - FOOT - MARGIN];
    const fitting = Math.min((right - MARGIN) / area.width, (bottom - MARGIN) / area.height);
    const next = Math.min(scale, Math.max(this.#fittingScale(this.#map), fitting));
    this.#go(
      clamp(left, MARGIN - area.x * next, right - (area.x + area.width) * next),
      clamp(top, MARGIN - area.y * next, bottom - (area.y + area.height) * next),
      next,
    );
  }

  /** The point of the map in mid-view. A board that has never been seen has the whole map in view. */
  middle(): Square {
    if (this.#isFitted) return { x: this.#map.width / 2, y: this.#map.height / 2 };
    return toMap(this.view, this.view.width / 2, this.view.height / 2);
  }

  #fittingScale({ width, height }: Pick<Rect, 'width' | 'height'>): number {
    const across = Math.max(1, this.view.width - 2 * MARGIN) / width;
    return Math.min(CLOSEST_FIT, across, Math.max(1, this.view.height - 2 * MARGIN - FOOT) / height);
  }

  #go(left: number, top: number, scale: number): void {
    this.#zoom.transform(
      this.#surface,
      zoomIdentity.translate(Math.round(left), Math.round(top)).scale(scale),
    );
  }

  #resize({ width, height }: DOMRectReadOnly): void {
    // A hidden board keeps its view for when it comes back.
    if (width === 0 || height === 0) return;
    const before = this.view;
    this.view = { ...before, width, height };
    if (this.#isFitted) this.fit();
    else
      this.#go(
        before.left + (width - before.width) / 2,
        before.top + (height - before.height) / 2,
        before.scale,
      );
    this.keepInView(this.#keptInView);
  }
}
