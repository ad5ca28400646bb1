import { type Area, CELLS, commonRuns, NO_RUNS, type Runs } from './area.ts';
import type { Rect } from './game-map.ts';

/** Four bytes to a pixel (red, green, blue and opacity), row by row. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array<ArrayBuffer> | Uint8ClampedArray<ArrayBuffer>;
}

/** An upright picture that is read from the top, some rows at a time, so that a huge one is never held whole. */
export interface DecodedPicture {
  width: number;
  height: number;
  strips: AsyncIterable<Pixels['data']>;
}

/** A map's picture, opaque and small enough to keep at hand. */
export interface Raster extends Pixels {
  /** Where it lies, in squares. */
  place: Rect;
}

/** 48 MB. */
const MOST_PIXELS = 12_000_000;
const ENOUGH_PIXELS_IN_SQUARE = 70;
/** Stands in for whatever is left out or clear. Black ink and white both show on it. */
const GREY = 0x55;

/**
 * Shrinks a picture by a whole factor. Each new pixel is the mean of one block of old ones and owes nothing to any
 * other, so leaving it out afterwards is the same as blanking that block beforehand. A smoother filter would smear
 * unseen pixels into seen ones.
 */
export async function rasterOf(picture: DecodedPicture, place: Rect): Promise<Raster> {
  const wanted = Math.max(
    Math.ceil(Math.sqrt((picture.width * picture.height) / MOST_PIXELS)),
    Math.floor(picture.width / place.width / ENOUGH_PIXELS_IN_SQUARE),
  );
  const factor = Math.min(wanted, picture.width, picture.height);
  const [width, height] = [Math.floor(picture.width / factor), Math.floor(picture.height / factor)];
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  const sums = new Float64Array(width * 3);
  let rowsRead = 0;
  for await (const strip of picture.strips) {
    for (let start = 0; start < strip.length && rowsRead < height * factor; start += picture.width * 4) {
      addRow(sums, strip.subarray(start), factor);
      if (++rowsRead % factor > 0) continue;
      writeMeans(data.subarray((rowsRead / factor - 1) * width * 4), sums, 255 * factor * factor);
      sums.fill(0);
    }
  }
  const [across, down] = [(width * factor) / picture.width, (height * factor) / picture.height];
  return {
    ...{ width, height, data },
    place: { x: place.x, y: place.y, width: place.width * across, height: place.height * down },
  };
}

function addRow(sums: Float64Array, row: Pixels['data'], factor: number): void {
  for (let to = 0, from = 0; to < sums.length; to += 3) {
    for (const end = from + factor * 4; from < end; from += 4) {
      const opacity = row[from + 3]!;
      const behind = GREY * (255 - opacity);
      sums[to]! += row[from]! * opacity + behind;
      sums[to + 1]! += row[from + 1]! * opacity + behind;
      sums[to + 2]! += row[from + 2]! * opacity + behind;
    }
  }
}

function writeMeans(row: Uint8ClampedArray, sums: Float64Array, weight: number): void {
  for (let from = 0, to = 0; from < sums.length; from += 3, to += 4) {
    row[to] = sums[from]! / weight;
    row[to + 1] = sums[from + 1]! / weight;
    row[to + 2] = sums[from + 2]! / weight;
  }
}

/** Keeps a rounding error from costing a pixel whose edge is exactly a cell's. */
const HAIR = 1e-7;

/** The pixels of a raster that lie wholly inside an area of cells. */
export function pixelsInside({ width, height, place }: Raster, area: Area): Area {
  const [cellsAcross, cellsDown] = [(place.width * CELLS) / width, (place.height * CELLS) / height];
  const rows: Runs[] = [];
  let [lastCells, lastPixels] = [NO_RUNS, NO_RUNS];
  for (let y = 0; y < height; y++) {
    const top = place.y * CELLS + y * cellsDown;
    const first = Math.floor(top + HAIR);
    let cells = area[first] ?? NO_RUNS;
    for (let row = first + 1; row < top + cellsDown - HAIR; row++)
      cells = commonRuns(cells, area[row] ?? NO_RUNS);
    if (cells !== lastCells) {
      const edges = cells.map((edge) => (edge - place.x * CELLS) / cellsAcross);
      [lastCells, lastPixels] = [cells, wholeRuns(edges, width)];
    }
    rows.push(lastPixels);
  }
  return rows;
}

function wholeRuns(edges: readonly number[], width: number): Runs {
  const runs: number[] = [];
  for (let index = 0; index < edges.length; index += 2) {
    const from = Math.max(0, Math.ceil(edges[index]! - HAIR));
    const to = Math.min(width, Math.floor(edges[index + 1]! + HAIR));
    if (from < to) runs.push(from, to);
  }
  return runs;
}

/** A rectangle of a raster's pixels, with only those in `kept` copied and the rest plain grey. */
export function cutOut(raster: Raster, kept: Area, { x, y, width, height }: Rect): Pixels {
  const data = new Uint8ClampedArray(width * height * 4);
  new Uint32Array(data.buffer).fill(new Uint32Array(Uint8Array.of(GREY, GREY, GREY, 255).buffer)[0]!);
  const span = [x, x + width];
  for (let row = 0; row < height; row++) {
    const runs = commonRuns(kept[y + row] ?? NO_RUNS, span);
    const start = (y + row) * raster.width;
    for (let index = 0; index < runs.length; index += 2) {
      const [from, to] = [runs[index]!, runs[index + 1]!];
      data.set(raster.data.subarray((start + from) * 4, (start + to) * 4), (row * width + from - x) * 4);
    }
  }
  return { width, height, data };
}

/** Where a rectangle of a raster's pixels lies, in squares. */
export function placeOf({ width, height, place }: Raster, pixels: Rect): Rect {
  const [across, down] = [place.width / width, place.height / height];
  return {
    x: place.x + pixels.x * across,
    y: place.y + pixels.y * down,
    width: pixels.width * across,
    height: pixels.height * down,
  };
}
