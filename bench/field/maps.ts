import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { blankMap, type GameMap, type Wall } from '../../src/map/game-map.ts';
import { layerOf } from '../../src/map/layer.ts';

function chances(): () => number {
  const generator = xoroshiro128plus(0x5bd1e995);
  return () => uniformFloat64(generator);
}

export const TERRAINS = ['open', 'pillars', 'cave'] as const;

/** The middle square is always floor. */
export function rockMap(terrain: (typeof TERRAINS)[number], side: number): GameMap {
  const chance = chances();
  const share = { open: 0, pillars: 0.1, cave: 0.42 }[terrain];
  let cells = Uint8Array.from({ length: side * side }, () => (chance() < share ? 1 : 0));
  for (let pass = 0; terrain === 'cave' && pass < 4; pass++) {
    cells = cells.map((_, square, before) => {
      let rock = 0;
      for (const row of [square - side, square, square + side]) {
        rock += (before[row - 1] ?? 1) + (before[row] ?? 1) + (before[row + 1] ?? 1);
      }
      return rock >= 5 ? 1 : 0;
    });
  }
  const middle = side >> 1;
  for (let y = middle - 4; y <= middle + 4; y++) cells.fill(0, y * side + middle - 4, y * side + middle + 5);
  return { ...blankMap(side, side), rock: layerOf(cells, side, side) };
}

/** Wandering walls of 20 pieces, each up to 3 squares long and ending a slip short of the next, and a door. */
export function walledMap(side: number, segments: number): GameMap {
  const chance = chances();
  const walls: Wall[] = [];
  while (walls.length < segments) {
    let [x, y, angle] = [chance() * side, chance() * side, chance() * 2 * Math.PI];
    for (let piece = 0; piece < 20; piece++) {
      const length = chance() * 3;
      const [endX, endY] = [x + length * Math.cos(angle), y + length * Math.sin(angle)];
      walls.push({ line: [x, y, endX, endY], kind: 'wall', blocks: true });
      [x, y, angle] = [endX + chance() * 0.05, endY + chance() * 0.05, angle + chance() * 2 - 1];
    }
  }
  return { ...blankMap(side, side), walls, doors: [{ line: [5, 5, 6, 5], open: false, secret: false }] };
}

let doorsMade = 0;

/** The same map with doors that no cache has met. */
export function withNewDoors(map: GameMap): GameMap {
  return { ...map, doors: map.doors.map((door) => ({ ...door, id: `${++doorsMade}` })) };
}
