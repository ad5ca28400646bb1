import { type Door, type GameMap, pictureAreaOf, type Segment, type Wall } from '../../../map/game-map.ts';
import type { SingleCommand } from '../../commands/schema.ts';

/**
 * Version 1 gave a shifted grid an outer row even where the middles of its squares lay off the picture. A wall or
 * door that was drawn to the picture's edge ended inside that row's line, and radiation came round its end.
 */

/** For each axis, whether the first and the last row are such rows. */
function rowsOffPicture(map: GameMap): [first: boolean, last: boolean][] {
  const { x, y, width, height } = pictureAreaOf(map);
  const isOff = (margin: number): boolean => margin >= 0.5 && margin < 1;
  return [
    [isOff(x), isOff(map.width - x - width)],
    [isOff(y), isOff(map.height - y - height)],
  ];
}

/** What takes a line on to the map's edge where it heads into such a row, or nothing for a map that has none. */
function lineExtender(map: GameMap): ((line: Segment) => Segment) | undefined {
  const rows = rowsOffPicture(map);
  // A Foundry scene's walls lie on its own canvas, wherever its picture is.
  if (map.canvas || !rows.flat().includes(true)) return undefined;
  const sides = [map.width, map.height];
  const extended = (end: number[], from: number[]): number[] => {
    for (const [axis, [first, last]] of rows.entries()) {
      const [at, start, side] = [end[axis]!, from[axis]!, sides[axis]!];
      if (!(first && at <= 1 && start > 1) && !(last && at >= side - 1 && start < side - 1)) continue;
      // It keeps its direction, so a slanting line may meet a side of the map first.
      const steps = from.map((own, nth) => end[nth]! - own);
      const stretch = Math.min(
        ...steps.map((step, nth) => (step ? ((step < 0 ? 0 : sides[nth]!) - from[nth]!) / step : Infinity)),
      );
      return from.map((own, nth) => Math.max(0, Math.min(sides[nth]!, own + stretch * steps[nth]!)));
    }
    return end;
  };
  return (line) => {
    const [start, end] = [line.slice(0, 2), line.slice(2)];
    return [...extended(start, end), ...extended(end, start)] as unknown as Segment;
  };
}

/** Walls or doors of a version 1 map, taken on to its edge. It gives the same list if the map has no such row. */
export function reachingEdges<Barrier extends Wall | Door>(barriers: Barrier[], map: GameMap): Barrier[] {
  const extend = lineExtender(map);
  if (!extend) return barriers;
  return barriers.map((each) => ('line' in each ? { ...each, line: extend(each.line) } : each));
}

/** A step that draws them must agree, or a correction that plays it again would reopen the gap. */
export function stepReachingEdges(step: SingleCommand, shown: GameMap | undefined): SingleCommand {
  if (step.do === 'add-map') {
    const { map } = step;
    return {
      ...step,
      map: { ...map, walls: reachingEdges(map.walls, map), doors: reachingEdges(map.doors, map) },
    };
  }
  if (shown && step.do === 'add-walls') return { ...step, walls: reachingEdges(step.walls, shown) };
  if (shown && step.do === 'add-door') return { ...step, door: reachingEdges([step.door], shown)[0]! };
  return step;
}
