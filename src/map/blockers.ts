import {
  type Door,
  doorStopsSight,
  type GameMap,
  type Layer,
  type Segment,
  stopsSight,
  type Wall,
} from './game-map.ts';
import { paintLayer } from './layer.ts';
import { rememberRecent } from './recent.ts';
import { sealsFor } from './seals.ts';
import { segmentsTouch, sidesOf } from './segment.ts';
import { shutDoorsOf } from './shut-doors.ts';
import { segmentsIn, TileIndex, toTileSpace } from './tiles.ts';

/** A long view across a hall of pillars would otherwise keep millions. */
const MOST_LINES_KEPT = 500_000;

/** Lines in tile space, listed by tile and by row of tiles. */
interface Lines {
  drawn: TileIndex;
  seals: TileIndex;
  rows: Segment[][];
}

/**
 * All that stops sight on a map. Its lines are in tile space and have their small gaps sealed, as they are for
 * radiation, so that both agree on which side of a wall a square is.
 */
export class Blockers {
  readonly width: number;
  readonly height: number;
  /** Rock, and shut doors that fill a square. */
  readonly solid: Layer;
  readonly isEmpty: boolean;
  private readonly layers: Lines[];
  private readonly indexes: TileIndex[];
  private rows: Segment[][] = [];
  private linesInRows = 0;

  constructor(width: number, height: number, rock: Layer, walls: Wall[], shut: Door[]) {
    const wallLines = recentWalls(width, height, walls);
    const doorLines = shut.flatMap((door) => ('line' in door ? [door.line] : []));
    const filled = shut.flatMap((door) =>
      'square' in door ? [{ ...door.square, width: 1, height: 1 }] : [],
    );
    [this.width, this.height, this.solid] = [width, height, [...rock]];
    paintLayer(this.solid, filled, 1);
    this.isEmpty = this.solid.length + doorLines.length === 0 && !walls.some(stopsSight);
    this.layers = [wallLines, linesOf(doorLines, width, height, wallLines)];
    this.indexes = this.layers.flatMap(({ drawn, seals }) => [drawn, seals]);
  }

  /** The lines, the sides of rock among them, that lie between the centres of squares in rows `row - 1` and `row`. */
  inRow(row: number): readonly Segment[] {
    if (this.rows[row]) return this.rows[row];
    if (this.linesInRows > MOST_LINES_KEPT) [this.rows, this.linesInRows] = [[], 0];
    this.rows[row] = [
      ...this.layers.flatMap(({ rows }) => rows[row] ?? []),
      ...toTileSpace([...this.outlines(row - 1), ...this.outlines(row)], this.width, this.height),
    ];
    this.linesInRows += this.rows[row].length;
    return this.rows[row];
  }

  /** Whether a wall or a shut door's line crosses a short line on the map. */
  crosses(line: Segment): boolean {
    const [moved] = toTileSpace([line], this.width, this.height);
    if (!moved) return true;
    const [x1, y1, x2, y2] = moved;
    for (let row = Math.floor(Math.min(y1, y2)); row <= Math.max(y1, y2); row++) {
      for (let column = Math.floor(Math.min(x1, x2)); column <= Math.max(x1, x2); column++) {
        const near = segmentsIn(this.indexes, row * (this.width + 1) + column);
        if (near.some((other) => segmentsTouch(other, moved))) return true;
      }
    }
    return false;
  }

  private outlines(y: number): Segment[] {
    return [...(this.solid[y] ?? '').matchAll(/1+/g)].flatMap(({ index, 0: run }) =>
      sidesOf(index, y, index + run.length, y + 1),
    );
  }
}

/** Cached by the identity of the map's rock and walls, and by which doors are shut. */
export function blockersOf({ width, height, rock, walls, doors }: GameMap): Blockers {
  return recentBlockers(width, height, rock, walls, shutDoorsOf(doors));
}

const recentBlockers = rememberRecent(
  4,
  (width: number, height: number, rock: Layer, walls: Wall[], shut: Door[]) =>
    new Blockers(width, height, rock, walls, shut.filter(doorStopsSight)),
);

const recentWalls = rememberRecent(3, (width: number, height: number, walls: Wall[]) => {
  const lines = walls.filter(stopsSight).map(({ line }) => line);
  // A wall that stops just short of the map's edge is sealed to it.
  return linesOf([...lines, ...sidesOf(0, 0, width, height)], width, height);
});

function linesOf(lines: readonly Segment[], width: number, height: number, earlier?: Lines): Lines {
  const rows: Segment[][] = Array.from({ length: height + 1 }, () => []);
  const indexOf = (segments: readonly Segment[]): TileIndex => {
    const index = new TileIndex(width + 1, height + 1);
    for (const line of segments) {
      index.add(line);
      for (let row = Math.floor(Math.min(line[1], line[3])); row <= Math.max(line[1], line[3]); row++)
        rows[row]!.push(line);
    }
    return index;
  };
  const drawn = indexOf(toTileSpace(lines, width, height));
  return { drawn, seals: indexOf(sealsFor(earlier ? [earlier.drawn, drawn] : [drawn], height + 1)), rows };
}
