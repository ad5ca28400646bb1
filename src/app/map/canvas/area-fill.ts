import { type Area, CELLS, NO_RUNS } from '../../../map/area.ts';
import { outlineOf } from '../../../map/outline.ts';
import { rememberRecent } from '../../../map/recent.ts';
import { pageCanvas } from '../../ui/shrinking.ts';
import type { Pen } from './viewport.ts';

/** The pen's lengths must be in squares for all that is here. */

/** The thin shadows of a wood give an area more edges than this. Tracing them would take many frames. */
export const MOST_TRACED_EDGES = 6000;

/** The line round an area, unless it is too intricate to trace. */
const pathRound = rememberRecent(3, (area: Area): Path2D | undefined => {
  const edges = area.reduce((count, runs, y) => count + (runs === area[y - 1] ? 0 : runs.length), 0);
  if (edges > MOST_TRACED_EDGES) return undefined;
  const path = new Path2D();
  for (const loop of outlineOf(area)) {
    for (const [at, [x, y]] of loop.entries()) path[at === 0 ? 'moveTo' : 'lineTo'](x, y);
    path.closePath();
  }
  return path;
});

/** An area that is too intricate to trace goes without. */
export function strokeRound(pen: Pen, area: Area): void {
  const path = pathRound(area);
  if (path) pen.stroke(path);
}

/** Colours the part of `frame` that is not in an area. */
export function fillOutside(pen: Pen, area: Area, frame: Parameters<Path2D['rect']>, colour: string): void {
  const round = pathRound(area);
  const path = new Path2D(round);
  path.rect(...frame);
  pen.save();
  if (round) {
    pen.fillStyle = colour;
    pen.fill(path, 'evenodd');
  } else {
    const stencil = stencilOf(pen, area, colour);
    pen.clip(path);
    pen.resetTransform();
    pen.drawImage(stencil, 0, 0);
  }
  pen.restore();
}

const sheetOfSize = rememberRecent(2, (width: number, height: number) => {
  const pen = pageCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  return { pen, image: pen.createImageData(width, height) };
});

/** A sheet as large as the pen's canvas, coloured but for an area. Its cost follows the screen's size. */
function stencilOf(over: Pen, area: Area, colour: string): HTMLCanvasElement {
  const { width, height } = over.canvas;
  const { a: scale, e: left, f: top } = over.getTransform();
  const { pen, image } = sheetOfSize(width, height);
  pen.clearRect(0, 0, 1, 1);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  const pixels = new Uint32Array(image.data.buffer).fill(
    new Uint32Array(pen.getImageData(0, 0, 1, 1).data.buffer)[0]!,
  );
  const pixelAt = (edge: number): number =>
    Math.max(0, Math.min(width, Math.round(left + (edge * scale) / CELLS)));
  for (let y = 0; y < height; y++) {
    const runs = area[Math.floor(((y + 0.5 - top) * CELLS) / scale)] ?? NO_RUNS;
    for (let at = 0; at < runs.length; at += 2)
      for (let x = pixelAt(runs[at]!), end = pixelAt(runs[at + 1]!); x < end; x++) pixels[y * width + x] = 0;
  }
  pen.putImageData(image, 0, 0);
  return pen.canvas;
}
