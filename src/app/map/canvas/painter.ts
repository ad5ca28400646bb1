import type { BoardModel } from '../board-model.ts';
import { drawField, drawShading } from './bands.ts';
import { drawDoors, drawWalls, playersGround } from './barriers.ts';
import { type Flow, flowBetween } from './flow.ts';
import { drawDimming, drawSheerFog, drawUnknown } from './fog.ts';
import { drawGlow, GLOW_DENSITY } from './glow.ts';
import { drawGround } from './ground.ts';
import { drawMarks, marksIn } from './marks.ts';
import { currentPalette, type Palette, watchPalette } from './palette.ts';
import type { Pen, Viewport } from './viewport.ts';

const FLOW_MS = 700;
/** What is in sight changes with every step, and its edges may be soft. */
const FOG_DENSITY = 0.5;

interface Layer {
  /** Its pixels to one of the page's, if that is not as many as the screen has. */
  density?: number;
  /** What it is drawn from, or nothing when it is not wanted. */
  needs: (model: BoardModel) => unknown[] | undefined;
  draw: (pen: Pen, view: Viewport, model: BoardModel, palette: Palette) => void;
}

/** A canvas each, bottom first, so that dragging a source redraws neither the picture nor the walls. */
const LAYERS: Record<string, Layer> = {
  ground: { needs: ({ map, picture }) => [map.rock, picture], draw: drawGround },
  // Under the field, since a Geiger counter can read a square that nobody has seen.
  unknown: {
    needs: ({ unknown, fog, picture }) =>
      unknown || (fog && !fog.isSheer) ? [unknown, fog?.known, !picture] : undefined,
    draw: drawUnknown,
  },
  // The GM's fog lies under the field, so that a level has one colour whether the party sees it or not.
  sheer: {
    density: FOG_DENSITY,
    needs: ({ map, fog, picture }) =>
      fog?.isSheer ? [fog.known, fog.inSight, map.rock, !picture] : undefined,
    draw: drawSheerFog,
  },
  shading: { needs: ({ shading }) => shading && [shading], draw: drawShading },
  field: {
    needs: ({ levels, looks, picture, shading }) => [levels, looks, !picture, !shading],
    draw: drawField,
  },
  glow: {
    density: GLOW_DENSITY,
    needs: ({ map, levels, looks, sources, picture, shading }) =>
      shading
        ? undefined
        : [levels, looks, map.rock, !picture, sources.map(({ x, y, off }) => [x, y, off]).join()],
    draw: drawGlow,
  },
  dimming: {
    density: FOG_DENSITY,
    needs: ({ fog, picture }) => (fog && !fog.isSheer ? [fog.known, fog.inSight, !picture] : undefined),
    draw: drawDimming,
  },
  walls: { needs: ({ map }) => [map.walls], draw: drawWalls },
  doors: {
    needs: ({ map, fog, highlights }) => [map.doors, map.rock, playersGround(fog), highlights?.join()],
    draw: drawDoors,
  },
  marks: { needs: marksIn, draw: drawMarks },
};

/** Keeps the canvases in `surface` up to date, drawing at most once a frame. */
export class Painter {
  readonly #surface: HTMLElement;
  readonly #onDrawn: (fault: string | undefined) => void;
  readonly #sheets: { layer: Layer; canvas: HTMLCanvasElement; drawnFrom: unknown[] }[];
  readonly #stopWatching = watchPalette(() => this.#request());
  #model: BoardModel | undefined;
  #view: Viewport | undefined;
  #frame = 0;
  #flow: { levelsAt: Flow; start?: number } | undefined;

  /** `onDrawn` hears after each frame what kept it from being drawn whole, if anything did. */
  constructor(surface: HTMLElement, onDrawn: (fault: string | undefined) => void = () => {}) {
    this.#onDrawn = onDrawn;
    this.#surface = surface;
    this.#sheets = Object.entries(LAYERS).map(([name, layer]) => {
      const canvas = surface.appendChild(document.createElement('canvas'));
      canvas.dataset.layer = name;
      return { layer, canvas, drawnFrom: [] };
    });
    document.fonts.ready.then(() => this.#view && this.look({ ...this.#view }));
  }

  show(model: BoardModel): void {
    if (this.#model && this.#model.levels !== model.levels) {
      const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
      const levelsAt = isStill ? undefined : flowBetween(this.#model, model);
      this.#flow = levelsAt && { levelsAt };
    }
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
      if (!this.#model || !this.#view?.width) return;
      try {
        this.#draw(this.#flowing(this.#model), this.#view);
        this.#onDrawn(undefined);
      } catch (error) {
        console.error(error);
        this.#wipe();
        this.#onDrawn((error as Error).message);
      }
    });
  }

  /** Part of a map, such as one without its tokens or its fog, would be believed. The next frame starts afresh. */
  #wipe(): void {
    for (const sheet of this.#sheets) {
      sheet.drawnFrom = [];
      Object.assign(sheet.canvas, { width: 0, hidden: true });
    }
  }

  /** The model with its field as far as it has flowed. It asks for the next frame until that is all the way. */
  #flowing(model: BoardModel): BoardModel {
    const now = performance.now();
    // It starts with its first frame, which then has only the door and the fog to draw.
    if (this.#flow) this.#flow.start ??= now;
    const share = this.#flow ? (now - this.#flow.start!) / FLOW_MS : 1;
    this.#surface.toggleAttribute('data-flowing', share < 1);
    if (share >= 1) return model;
    this.#request();
    return { ...model, levels: this.#flow!.levelsAt(share) };
  }

  #draw(model: BoardModel, view: Viewport): void {
    const palette = currentPalette();
    for (const sheet of this.#sheets) {
      const { layer, canvas, drawnFrom } = sheet;
      const needs = layer.needs(model);
      canvas.hidden = !needs;
      sheet.drawnFrom = needs ? [view, palette, model.map.width, model.map.height, ...needs] : [];
      if (sheet.drawnFrom.every((part, index) => part === drawnFrom[index])) continue;
      const { density = view.density } = layer;
      const [width, height] = [view.width, view.height].map((side) =>
        Math.max(1, Math.round(side * density)),
      ) as [number, number];
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      const pen = canvas.getContext('2d')!;
      pen.clearRect(0, 0, width, height);
      pen.save();
      pen.scale(density, density);
      layer.draw(pen, view, model, palette);
      pen.restore();
    }
    // Says where the squares are, for anything outside that has to point at one.
    this.#surface.dataset.view = [view.left, view.top, view.scale, model.map.width, model.map.height].join(
      ' ',
    );
  }
}
