import { type JsonObject, numberOf } from '../base/loose-json.ts';
import type { Segment } from '../map/game-map.ts';
import { nearestAlong } from '../map/segment.ts';
import { CROWDED, segmentsIn, TileIndex, toTileSpace } from '../map/tiles.ts';
import { type Barrier, type MapDraft, OPEN_FENCE, WINDOW } from './map-draft.ts';

const [SECRET, OPEN, PROXIMITY] = [2, 1, 30];
/** In the file's squares: the widest window, and how near two lines must come to meet. */
const [WIDEST_WINDOW, MEETING] = [3, 1 / 8];
const CURTAIN: Barrier = { kind: 'curtain', blocks: false };

export interface FoundryWall {
  line: Segment;
  wall: JsonObject;
}

type End = [x: number, y: number];

function sightOf(wall: JsonObject): number {
  return numberOf(wall.sight ?? wall.sense);
}

/** A proximity wall is seen through from near by. A reverse one hides from near by, so it counts as opaque. */
function stopsSight({ wall }: FoundryWall): boolean {
  return sightOf(wall) !== 0 && sightOf(wall) !== PROXIMITY;
}

function barrierByFlags(placed: FoundryWall): Barrier {
  const { wall } = placed;
  const [door, isOpaque] = [numberOf(wall.door), stopsSight(placed)];
  if (door > 0)
    return {
      open: numberOf(wall.ds) === OPEN,
      secret: door === SECRET,
      ...(!isOpaque && { seeThrough: true }),
    };
  if (numberOf(wall.move) === 0) return isOpaque ? CURTAIN : OPEN_FENCE;
  if (isOpaque) return { kind: 'wall', blocks: true };
  if (sightOf(wall) === PROXIMITY) return WINDOW;
  return numberOf(wall.sound) > 0 ? WINDOW : { kind: 'fence', blocks: true };
}

/**
 * What each wall is. Foundry marks glass and a river's bank alike, as stopping movement alone, so a short run of
 * such walls that fills a gap between true ones is taken for a window, and the rest for fences.
 */
export function barriersOf(walls: readonly FoundryWall[], draft: MapDraft): Barrier[] {
  const barriers = walls.map(barrierByFlags);
  const fences = walls.flatMap(({ line }, place) => {
    const barrier = barriers[place]!;
    const isFence = 'kind' in barrier && barrier.kind === 'fence' && barrier.blocks;
    return isFence ? toTileSpace([line], draft.width, draft.height).map((part) => ({ part, place })) : [];
  });
  if (fences.length === 0) return barriers;
  const opaque = walls.filter(stopsSight).map(({ line }) => line);
  const places = new Map(fences.map(({ part, place }) => [part, place]));
  for (const line of fillingGaps([...places.keys()], toTileSpace(opaque, draft.width, draft.height), draft))
    barriers[places.get(line)!] = WINDOW;
  return barriers;
}

function endsOf([x1, y1, x2, y2]: Segment): End[] {
  return [
    [x1, y1],
    [x2, y2],
  ];
}

/** Finds the lines that meet a point. Both are in tile space. */
function finderOf(lines: readonly Segment[], { width, height }: MapDraft): (end: End) => Segment[] {
  const index = new TileIndex(width + 1, height + 1);
  for (const line of lines) index.add(line);
  // Every end in a heap of lines would otherwise be tried against all of them.
  const byTile = new Map<number, Segment[]>();
  const linesIn = (tile: number): Segment[] => {
    const found = byTile.get(tile) ?? segmentsIn([index], tile);
    return found.length > CROWDED ? byTile.set(tile, found.slice(0, CROWDED)).get(tile)! : found;
  };
  return ([x, y]) => {
    const around = (at: number): number[] => [Math.floor(at - MEETING), Math.floor(at + MEETING)];
    const tiles = new Set(around(y).flatMap((row) => around(x).map((column) => row * (width + 1) + column)));
    return [...tiles].flatMap(linesIn).filter((line) => {
      const along = nearestAlong(line, x, y);
      const [dx, dy] = [line[0] + along * (line[2] - line[0]) - x, line[1] + along * (line[3] - line[1]) - y];
      return dx * dx + dy * dy <= MEETING ** 2;
    });
  };
}

/** Those of `lines` that are in a short run whose ends all meet `opaque` lines. */
function fillingGaps(lines: Segment[], opaque: Segment[], draft: MapDraft): Segment[] {
  const [linesAt, opaqueAt] = [finderOf(lines, draft), finderOf(opaque, draft)];
  const unseen = new Set(lines);
  return lines.flatMap((first) => {
    if (!unseen.delete(first)) return [];
    const run = [first];
    let [length, held, loose] = [0, 0, 0];
    for (const line of run) {
      length += Math.hypot(line[2] - line[0], line[3] - line[1]);
      for (const end of endsOf(line)) {
        if (opaqueAt(end).length > 0) {
          held++;
          continue;
        }
        const joined = linesAt(end).filter((other) => other !== line);
        if (joined.length === 0) loose++;
        run.push(...joined.filter((other) => unseen.delete(other)));
      }
    }
    return held >= 2 && loose === 0 && length <= WIDEST_WINDOW + MEETING ? run : [];
  });
}
