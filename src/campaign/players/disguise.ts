import type { Door, GameMap, Layer, Rect, Segment, Square, Wall } from '../../map/game-map.ts';
import { paintLayer, valueAt } from '../../map/layer.ts';
import { rememberRecent } from '../../map/recent.ts';
import { segmentsTouch } from '../../map/segment.ts';

/**
 * A map as the players take it to be: each secret door, open or shut, is the rock or wall around it. Parts that
 * hold no secret keep their identity, so that work done on the true map serves for this one too.
 */
export function disguised({ width, height, rock, walls, doors, picture, scale }: GameMap): GameMap {
  const { plain, secret } = sortedDoors(doors);
  return {
    width,
    height,
    ...sealed(rock, walls, secret),
    doors: plain,
    ...(picture && { picture }),
    ...(scale && { scale }),
  };
}

/**
 * The disguised map that some eyes look across. The GM can put a token on a square that the disguise has filled, such as
 * the end of a passage. It is not blind there: that door is then only the thin wall that it lies in.
 */
export function disguisedFor(map: GameMap, eyes: readonly Square[]): GameMap {
  const usual = disguised(map);
  const buried = eyes.filter(({ x, y }) => valueAt(usual.rock, x, y) > valueAt(map.rock, x, y));
  return buried.length === 0 ? usual : dugOut(map, JSON.stringify(buried.map(({ x, y }) => [x, y])));
}

const dugOut = rememberRecent(2, (map: GameMap, buried: string): GameMap => {
  const usual = disguised(map);
  const isBuried = ({ x, y }: Square): boolean => buried.includes(`[${x},${y}]`);
  const doors = map.doors.filter((door) => door.secret && squaresHiding(door, map.rock).some(isBuried));
  const rock = [...usual.rock];
  paintLayer(rock, doors.flatMap((door) => squaresHiding(door, map.rock)).map(rectOf), 0);
  return { ...usual, rock, walls: usual.walls.concat(doors.flatMap(wallFor)) };
});

const rectOf = ({ x, y }: Square): Rect => ({ x, y, width: 1, height: 1 });

const wallFor = (door: Door): Wall[] =>
  'line' in door ? [{ line: door.line, kind: 'wall', blocks: true }] : [];

/** A map on which the open secret doors that a walker has stepped into or through are secret no longer. */
export function withDoorsFound(map: GameMap, path: readonly Square[], size: number): GameMap {
  const isPassed = (door: Door): boolean =>
    path.slice(1).some((to, before) => {
      const from = path[before]!;
      return Array.from({ length: size * size }).some((_, nth) => {
        const [dx, dy] = [nth % size, Math.floor(nth / size)];
        if ('square' in door) return door.square.x === to.x + dx && door.square.y === to.y + dy;
        const step: Segment = [from.x + dx + 0.5, from.y + dy + 0.5, to.x + dx + 0.5, to.y + dy + 0.5];
        return segmentsTouch(door.line, step);
      });
    });
  const found = map.doors.filter((door) => door.secret && door.open && isPassed(door));
  if (found.length === 0) return map;
  return {
    ...map,
    doors: map.doors.map((door) => (found.includes(door) ? { ...door, secret: false } : door)),
  };
}

/** Secret doors are given as JSON text, which stays equal when a door opens, so `sealed` keeps its cached result. */
const sortedDoors = rememberRecent(2, (doors: Door[]) => {
  const secret = doors.flatMap((door) => (door.secret ? [{ ...door, open: false }] : []));
  const plain = secret.length === 0 ? doors : doors.filter((door) => !door.secret);
  return { plain, secret: JSON.stringify(secret) };
});

const sealed = rememberRecent(2, (rock: Layer, walls: Wall[], secretDoors: string) => {
  const added: Wall[] = [];
  const filled = (JSON.parse(secretDoors) as Door[]).flatMap((door) => {
    const squares = squaresHiding(door, rock);
    if (squares.length === 0) added.push(...wallFor(door));
    return squares.map(rectOf);
  });
  const buried = filled.length === 0 ? rock : [...rock];
  if (filled.length > 0) paintLayer(buried, filled, 1);
  // A false wall is a secret too, and looks like a true one.
  const isFalse = ({ kind, blocks }: Wall): boolean => kind === 'wall' && !blocks;
  if (added.length === 0 && !walls.some(isFalse)) return { rock: buried, walls };
  const solid = walls.map((wall) => (isFalse(wall) ? { ...wall, blocks: true } : wall));
  return { rock: buried, walls: solid.concat(added) };
});

/** A thin wall across a passage through rock could only be a door, so there the squares that it touches are filled. */
function squaresHiding(door: Door, rock: Layer): Square[] {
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
  const isRock = ({ x, y }: Square): boolean => valueAt(rock, x, y) === 1;
  return lanes
    .filter((lane) => isRock(squareAt(start - 1, lane)) && isRock(squareAt(end, lane)))
    .flatMap((lane) => Array.from({ length: end - start }, (_, step) => squareAt(start + step, lane)));
}
