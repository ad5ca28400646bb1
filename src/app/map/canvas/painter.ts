import type { BoardModel } from '../board-model.ts';
import { drawField, drawShading } from './bands.ts';
import { drawBarriers } from './barriers.ts';
import { drawDimming, drawUnknown } from './fog.ts';
import { drawGround } from './ground.ts';
import { drawMarks } from './marks.ts';
import { currentPalette, type Palette, watchPalette } from './palette.ts';
import type { Pen, Viewport } from './viewport.ts';

interface Layer {
  /** What it is drawn from, or nothing when it is not wanted. */
  needs: (model: BoardModel) => unknown[] | undefined;
  draw: (pen: Pen, view: Viewport, model: BoardModel, palette: Palette) => void;
}

/** A canvas each, bottom first, so that dragging a source redraws neither the picture nor the walls. */
const LAYERS: Record<string, Layer> = {
  ground: { needs: ({ map, picture }) => [map.rock, picture], draw: drawGround },
  // Under the field, since a Geiger counter can read a square that nobody has seen.
  unknown: {
    needs: ({ unknown, fog }) => (unknown || (fog && !fog.isSheer) ? [unknown, fog?.known] : undefined),
    draw: drawUnknown,
  },
  shading: { needs: ({ shading }) => shading && [shading], draw: drawShading },
  field: {
    needs: ({ levels, looks, picture, shading }) => [levels, looks, !picture, !shading],
    draw: drawField,
  },
  dimming: { needs: ({ fog }) => fog && [fog.known, fog.inSight], draw: drawDimming },
  barriers: { needs: ({ map }) => [map.walls, map.doors, map.rock], draw: drawBarriers },
  marks: { needs: (model) => [model], draw: drawMarks },
};

/** Keeps the canvases in `surface` up to date, drawing at most once a frame. */
export class Painter {
  readonly #surface: HTMLElement;
  readonly #sheets: { layer: Layer; canvas: HTMLCanvasElement; drawnFrom: unknown[] }[];
  readonly #stopWatching = watchPalette(() => this.#request());
  #model: BoardModel | undefined;
  #view: Viewport | undefined;
  #frame = 0;

  constructor(surface: HTMLElement) {
    this.#surface = surface;
    this.#sheets = Object.entries(LAYERS).map(([name, layer]) => {
      const canvas = surface.appendChild(document.createElement('canvas'));
      canvas.dataset.layer = name;
      return { layer, canvas, drawnFrom: [] };
    });
    document.fonts.ready.then(() => this.#view && this.look({ ...this.#view }));
  }

  show(model: BoardModel): void {
    this.#model = model;
    this.#request();
  }

  look(view: Viewport): void {
    this.#view = view;
    this.#request();
  }

  dispose(): void {
    cancelAnimationFrame(this.#frame);
    this.#view = undefined;
    this.#stopWatching();
    for (const { canvas } of this.#sheets) canvas.remove();
  }

  #request(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.#model && this.#view?.width) this.#draw(this.#model, this.#view);
    });
  }

  #draw(model: BoardModel, view: Viewport): void {
    const palette = currentPalette();
    const [width, height] = [Math.round(view.width * view.density), Math.round(view.height * view.density)];
    for (const sheet of this.#sheets) {
      const { layer, canvas, drawnFrom } = sheet;
      const needs = layer.needs(model);
      canvas.hidden = !needs;
      sheet.drawnFrom = needs ? [view, palette, model.map.width, model.map.height, ...needs] : [];
      if (sheet.drawnFrom.every((part, index) => part === drawnFrom[index])) continue;
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      const pen = canvas.getContext('2d')!;
      pen.clearRect(0, 0, width, height);
      pen.save();
      pen.scale(view.density, view.density);
      layer.draw(pen, view, model, palette);
      pen.restore();
    }
    // Says where the squares are, for anything outside that has to point at one.
    this.#surface.dataset.view = [view.left, view.top, view.scale, model.map.width, model.map.height].join(
      ' ',
    );
  }
}
