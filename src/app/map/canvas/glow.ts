import type { BoardModel } from '../board-model.ts';
import { channelsOf, type Palette } from './palette.ts';
import { rockOf } from './relief.ts';
import type { Pen, Viewport } from './viewport.ts';

/** The glow has a pixel to every four of the page's. The browser stretches it, which softens it for nothing. */
export const GLOW_DENSITY: number = 1 / 4;

/** How far the light of a band's edge and of a source reaches, in squares. */
const [EDGE_REACH, SOURCE_REACH] = [0.5, 4.5];
/** Smaller squares would be smeared by the light of their edges. */
const LEAST_LIT_SQUARE = 8;
const MOST_LIT_SOURCES = 24;

/** The glow's pixels along one side of the screen. */
interface Axis {
  /** Where each one's middle is on the map. */
  places: Float32Array;
  /** Its column or row, which is -1 off the map, and the nearer of the two beside that. */
  squares: Int32Array;
  neighbours: Int32Array;
  /** How far it is from that neighbour, in squares. */
  gaps: Float32Array;
}

function axisOf(pixels: number, length: number, origin: number, scale: number, count: number): Axis {
  const places = new Float32Array(pixels).map(
    (_, pixel) => (((pixel + 0.5) * length) / pixels - origin) / scale,
  );
  return {
    places,
    squares: Int32Array.from(places, (place) => (place >= 0 && place < count ? Math.floor(place) : -1)),
    neighbours: Int32Array.from(places, (place) =>
      Math.max(0, Math.min(count - 1, Math.floor(place) + (place % 1 < 0.5 ? -1 : 1))),
    ),
    gaps: places.map((place) => Math.min(place % 1, 1 - (place % 1))),
  };
}

/** For each pixel, the light of the sources from 0 to 1. It falls only on squares of a source's own level. */
function sourceLight(
  { map, levels, sources }: BoardModel,
  across: Axis,
  down: Axis,
  scale: number,
): Float32Array {
  const width = across.places.length;
  const light = new Float32Array(width * down.places.length);
  const reach = Math.max(SOURCE_REACH, 60 / scale);
  const within = ({ places, squares }: Axis, middle: number): number[] =>
    [...places.keys()].filter((pixel) => squares[pixel]! >= 0 && Math.abs(places[pixel]! - middle) < reach);
  for (const { x, y, size = 1, level } of sources.filter(({ off }) => !off).slice(0, MOST_LIT_SOURCES)) {
    const columns = within(across, x + size / 2);
    for (const row of within(down, y + size / 2)) {
      for (const column of columns) {
        if (levels[down.squares[row]! * map.width + across.squares[column]!] !== level) continue;
        const squared =
          (across.places[column]! - x - size / 2) ** 2 + (down.places[row]! - y - size / 2) ** 2;
        const near = Math.max(0, 1 - Math.sqrt(squared) / reach);
        light[row * width + column] = Math.max(light[row * width + column]!, near * near);
      }
    }
  }
  return light;
}

/**
 * Light along the edge of each band and round each source. It spills a little on rock and on lower levels, but
 * never on clear ground, so that what is lit is hot.
 */
export function drawGlow(pen: Pen, view: Viewport, model: BoardModel, palette: Palette): void {
  const { map, levels, looks, picture } = model;
  const image = pen.createImageData(pen.canvas.width, pen.canvas.height);
  const { data, width, height } = image;
  const across = axisOf(width, view.width, view.left, view.scale, map.width);
  const down = axisOf(height, view.height, view.top, view.scale, map.height);
  const rock = rockOf(map.rock, map.width, map.height);
  const fromSources = sourceLight(model, across, down, view.scale);
  const colours = looks.map(({ colour }) => channelsOf(colour));
  const edgeLight = view.scale < LEAST_LIT_SQUARE ? 0 : palette.glow * (picture ? 0.75 : 1);
  for (let y = 0; y < height; y++) {
    if (down.squares[y]! < 0) continue;
    const [row, otherRow, gapDown] = [
      down.squares[y]! * map.width,
      down.neighbours[y]! * map.width,
      down.gaps[y]!,
    ];
    for (let x = 0; x < width; x++) {
      const column = across.squares[x]!;
      if (column < 0) continue;
      const level = levels[row + column]!;
      if (level === 0 && !rock[row + column]) continue;
      // The nearest square of another level is beside this one, above or below it, or at its corner.
      const beside = levels[row + across.neighbours[x]!]!;
      const beyond = levels[otherRow + column]!;
      const gapAcross = across.gaps[x]!;
      let other = levels[otherRow + across.neighbours[x]!]!;
      let gap = other === level ? EDGE_REACH : Math.sqrt(gapAcross * gapAcross + gapDown * gapDown);
      if (beside !== level && gapAcross < gap) {
        other = beside;
        gap = gapAcross;
      }
      if (beyond !== level && gapDown < gap) {
        other = beyond;
        gap = gapDown;
      }
      const near = Math.max(0, 1 - gap / EDGE_REACH);
      const isSpill = near > 0 && other > level;
      const edge = near * near * edgeLight * (isSpill ? 0.6 : 1);
      const core = fromSources[y * width + x]!;
      if (edge + core === 0) continue;
      const colour = colours[(isSpill ? other : level) - 1]!;
      const whiteness = palette.glowWhiteness * (0.3 + core);
      const at = 4 * (y * width + x);
      for (let part = 0; part < 3; part++)
        data[at + part] = colour[part]! + (255 - colour[part]!) * whiteness;
      data[at + 3] = 255 * Math.min(0.9, edge + core * (picture ? 0.7 : 1));
    }
  }
  pen.putImageData(image, 0, 0);
}
