import type { GameMap } from '../../../map/game-map.ts';
import { pageCanvas } from '../../ui/shrinking.ts';
import type { Pen, Viewport } from './viewport.ts';

/** Square tiles that repeat across the screen: for each value of a cell, its fill and then its edge. */
export interface Tiles {
  side: number;
  pixels: Uint32Array;
  /** How far on in `pixels` the same tiles are, with the colour of a grid line over them, and then with two. */
  ruledAt: number;
}

export interface TileArt {
  /** Draws on a tile of `units` by `units`. */
  fill?: (pen: Pen) => void;
  edge?: string;
}

/** `arts[0]` is for cells that hold 1. Those that hold 0 are left clear. With `gridColour`, the squares are ruled. */
export function tilesOf(
  arts: readonly TileArt[],
  units: number,
  density: number,
  gridColour?: string,
): Tiles {
  const side = Math.round(units * density);
  const canvas = pageCanvas(side, side);
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  const size = 2 * (arts.length + 1) * side * side;
  const mostLines = gridColour ? 2 : 0;
  const pixels = new Uint32Array(size * (mostLines + 1));
  const cover = (colour: string): void => {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, units, units);
  };
  pen.scale(side / units, side / units);
  for (let place = 2; place < 2 * (arts.length + 1); place++) {
    const { fill, edge } = arts[(place >> 1) - 1]!;
    pen.clearRect(0, 0, units, units);
    pen.save();
    fill?.(pen);
    pen.restore();
    if (edge && place % 2 === 1) cover(edge);
    pen.globalCompositeOperation = 'source-atop';
    for (let lines = 0; lines <= mostLines; lines++) {
      if (lines > 0) cover(gridColour!);
      const { data } = pen.getImageData(0, 0, side, side);
      pixels.set(new Uint32Array(data.buffer), lines * size + place * side * side);
    }
    pen.globalCompositeOperation = 'source-over';
  }
  return { side, pixels, ruledAt: gridColour ? size : 0 };
}

/** For each pixel along one side of the screen, moved by `shift`, the nearest square's column or row. */
function squaresAlong(
  pixels: number,
  origin: number,
  scale: number,
  count: number,
  shift: number,
): Int32Array {
  const squares = new Int32Array(pixels);
  for (let pixel = 0; pixel < pixels; pixel++)
    squares[pixel] = Math.max(0, Math.min(count - 1, Math.floor((pixel + shift + 0.5 - origin) / scale)));
  return squares;
}

let shared: ImageData | undefined;

/**
 * Fills a canvas from a value per square, with an edge `edgeWidth` wide wherever a value meets a lower one.
 * It works pixel by pixel, so its cost depends on the screen and not on the size or intricacy of the map.
 */
export function putCells(
  pen: Pen,
  view: Viewport,
  map: Pick<GameMap, 'width' | 'height'>,
  cells: Uint8Array,
  { side, pixels: tiles, ruledAt }: Tiles,
  edgeWidth: number,
): void {
  const [left, top, scale] = [view.left * view.density, view.top * view.density, view.scale * view.density];
  const [startX, startY] = [Math.max(0, Math.round(left)), Math.max(0, Math.round(top))];
  const width = Math.min(pen.canvas.width, Math.round(left + map.width * scale)) - startX;
  const height = Math.min(pen.canvas.height, Math.round(top + map.height * scale)) - startY;
  if (width <= 0 || height <= 0) return;
  if (shared?.width !== pen.canvas.width || shared.height !== pen.canvas.height)
    shared = pen.createImageData(pen.canvas.width, pen.canvas.height);
  const out = new Uint32Array(shared.data.buffer);

  const edge = Math.round(edgeWidth * view.density);
  const shifts = [0, -edge, edge, -Math.round(view.density)];
  const [columns, wests, easts, columnsBefore] = shifts.map((by) =>
    squaresAlong(width, left - startX, scale, map.width, by),
  );
  const [rows, norths, souths, rowsBefore] = shifts.map((by) =>
    squaresAlong(height, top - startY, scale, map.height, by),
  );
  // Tiles are pinned to the map's corner, so that they move with it.
  const [phaseX, phaseY] = [startX - Math.round(left), startY - Math.round(top)];
  // A grid line takes the first of the page's pixels in each square.
  const inTile = columns!.map(
    (column, x) => ((x + phaseX) % side) + (column === columnsBefore![x] ? 0 : ruledAt),
  );
  const offsets = new Int32Array(width);
  const area = side * side;
  // The pixels that are not clear, in this row and in all: a field is often a small part of the screen.
  let [from, to] = [0, 0];
  const used = { left: width, right: 0, top: height, bottom: 0 };
  for (let y = 0; y < height; y++) {
    if (
      y === 0 ||
      rows![y] !== rows![y - 1] ||
      norths![y] !== norths![y - 1] ||
      souths![y] !== souths![y - 1]
    ) {
      const [row, north, south] = [rows![y]! * map.width, norths![y]! * map.width, souths![y]! * map.width];
      [from, to] = [width, 0];
      for (let x = 0; x < width; x++) {
        const column = columns![x]!;
        const value = cells[row + column]!;
        const isEdge =
          value > 0 &&
          (cells[row + wests![x]!]! < value ||
            cells[row + easts![x]!]! < value ||
            cells[north + column]! < value ||
            cells[south + column]! < value);
        offsets[x] = (2 * value + (isEdge ? 1 : 0)) * area + inTile[x]!;
        if (value === 0) continue;
        if (to === 0) from = x;
        to = x + 1;
      }
    }
    const tileRow = ((y + phaseY) % side) * side + (rows![y] === rowsBefore![y] ? 0 : ruledAt);
    const start = y * shared.width;
    out.fill(0, start, start + from).fill(0, start + Math.max(from, to), start + width);
    if (to === 0) continue;
    for (let x = from; x < to; x++) out[start + x] = tiles[offsets[x]! + tileRow]!;
    used.left = Math.min(used.left, from);
    used.right = Math.max(used.right, to);
    used.top = Math.min(used.top, y);
    used.bottom = y + 1;
  }
  if (used.right > 0)
    pen.putImageData(
      shared,
      startX,
      startY,
      used.left,
      used.top,
      used.right - used.left,
      used.bottom - used.top,
    );
}
