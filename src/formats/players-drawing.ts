import type { Door, GameMap, Segment, Square, Wall } from '../map/game-map.ts';
import { cellsOf, layerOf } from '../map/layer.ts';
import type { Drawing } from './drawing.ts';

/** The same drawing with its secrets gone, so that nothing made from it can give them away. */
export function forPlayers(drawing: Drawing): Drawing {
  const { map } = drawing;
  const rock = cellsOf(map.rock, map.width, map.height);
  const levels = drawing.levels.slice();
  const walls: Wall[] = [...map.walls];
  const filled = map.doors.flatMap((door) => {
    if (!door.secret) return [];
    const squares = squaresHiding(door, map, rock);
    if (squares.length === 0 && 'line' in door) walls.push({ line: door.line, kind: 'wall', blocks: true });
    return squares;
  });
  const buried = rock.slice();
  for (const { x, y } of filled) {
    buried[y * map.width + x] = 1;
    levels[y * map.width + x] = 0;
  }
  return {
    ...drawing,
    map: {
      ...map,
      rock: layerOf(buried, map.width, map.height),
      // A false wall is a secret too, and looks like a true one.
      walls: walls.map((wall) => (wall.kind === 'wall' ? { ...wall, blocks: true } : wall)),
      doors: map.doors.filter((door) => !door.secret),
    },
    levels,
    sources: drawing.sources?.filter((source) => !source.hidden),
    tokens: drawing.tokens?.filter((token) => !token.hidden),
  };
}

/** A thin wall across a passage through rock could only be a door, so there the squares that it touches are filled. */
function squaresHiding(door: Door, { width, height }: GameMap, rock: Uint8Array): Square[] {
  if ('square' in door) return [door.square];
  const isUpright = door.line[0] === door.line[2];
  const [from, across, to, otherAcross]: Segment = isUpright
    ? [door.line[1], door.line[0], door.line[3], door.line[2]]
    : door.line;
  if (across !== otherAcross) return [];
  const [start, end] = [Math.floor(Math.min(from, to)), Math.ceil(Math.max(from, to))];
  const lanes = [...new Set([Math.ceil(across) - 1, Math.floor(across)])];
  const squareAt = (along: number, lane: number): Square =>
    isUpright ? { x: lane, y: along } : { x: along, y: lane };
  const isRock = ({ x, y }: Square): boolean =>
    x >= 0 && x < width && y >= 0 && y < height && rock[y * width + x] === 1;
  return lanes
    .filter((lane) => isRock(squareAt(start - 1, lane)) && isRock(squareAt(end, lane)))
    .flatMap((lane) => Array.from({ length: end - start }, (_, step) => squareAt(start + step, lane)));
}
