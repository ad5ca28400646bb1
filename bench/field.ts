import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import PF from 'pathfinding';
import { levelAtDistance } from '../src/base/level.ts';
import { fieldOf } from '../src/map/field.ts';
import type { GameMap } from '../src/map/game-map.ts';
import { gridOf } from '../src/map/grid.ts';
import { cellsOf } from '../src/map/layer.ts';
import { findPath } from '../src/map/path.ts';
import { rockMap, TERRAINS, walledMap, withNewDoors } from './field/maps.ts';
import { beside, figure, median, middleOf, type Row, withMean } from './measure.ts';

const SIDE = 561;
const BAND = 70;
let spreads = 0;

/** Severe from the middle. The band is a hair wider each time, which changes no level and defeats the cache. */
function coldField(map: GameMap, band: number): Uint8Array {
  const middle = map.width >> 1;
  const emitter = { x: middle, y: middle, level: 4, band: band + ++spreads * 1e-9 } as const;
  return fieldOf({ map, emitters: [emitter], diagonals: 'equal' }).levels;
}

interface PeerNode {
  opened: boolean;
  closed: boolean;
  parent?: PeerNode;
  distance: number;
}

interface PeerField {
  reset(): void;
  search(): void;
  levels(): Uint8Array;
}

/** The peer's search for a goal that it never finds. Only the search is timed, and nothing that adapts it to our use. */
function peerField(map: GameMap): PeerField {
  const grid = new PF.Grid(SIDE, SIDE + 1);
  cellsOf(map.rock, SIDE, SIDE + 1)
    .fill(1, SIDE * SIDE)
    .forEach((solid, square) => {
      grid.setWalkableAt(square % SIDE, Math.floor(square / SIDE), solid === 0);
    });
  const nodes: PeerNode[] = grid.nodes.slice(0, SIDE).flat();
  const finder = new PF.BreadthFirstFinder({ diagonalMovement: PF.DiagonalMovement.IfAtMostOneObstacle });
  const distanceOf = (node: PeerNode): number => {
    if (node.distance < 0) node.distance = node.parent ? distanceOf(node.parent) + 1 : 0;
    return node.distance;
  };
  return {
    reset() {
      for (const node of nodes) {
        node.opened = false;
        node.closed = false;
        node.distance = -1;
      }
    },
    search: () => finder.findPath(SIDE >> 1, SIDE >> 1, 0, SIDE, grid),
    levels: () =>
      Uint8Array.from(nodes, (node) => (node.opened ? levelAtDistance(4, BAND, distanceOf(node)) : 0)),
  };
}

function searchTime({ reset, search }: PeerField): number {
  const times = Array.from({ length: 15 }, () => {
    reset();
    return median(search, 1, 0);
  });
  return middleOf(times);
}

function besidePeer(): Row[] {
  const name = 'pathfinding';
  const rows = TERRAINS.map((terrain) => {
    const map = rockMap(terrain, SIDE);
    const theirs = peerField(map);
    const theirTime = searchTime(theirs);
    if (Buffer.compare(coldField(map, BAND), theirs.levels()) !== 0)
      throw new Error(`${name} differs on ${terrain}`);
    const ours = median(() => coldField(map, BAND));
    return beside(`561 x 561 field: ${terrain}`, ours, name, theirTime);
  });
  return withMean('561 x 561 field', rows, 20);
}

/** The second size has ten times the squares and ten times the walls. */
function scaling(): Row[] {
  return [SIDE, 1774].flatMap((side): Row[] => {
    const rock = rockMap('pillars', side);
    const walled = walledMap(side, side === SIDE ? 20_000 : 200_000);
    const size = `${side} x ${side}`;
    const jobs = {
      [`${size} field, from unread rock`]: () => coldField({ ...rock, rock: [...rock.rock] }, side / 8),
      [`${size}, reading ${walled.walls.length} walls`]: () =>
        gridOf({ ...walled, walls: [...walled.walls] }),
      [`${size}, a door changed among them`]: () => gridOf(withNewDoors(walled)),
    };
    return Object.entries(jobs).map(([work, job]) => figure(work, median(job, 21)));
  });
}

function dragging(): Row {
  const map = rockMap('open', SIDE);
  let moves = 0;
  const ours = median(() =>
    findPath(map, { x: 0, y: 0, size: 1 }, { x: 560, y: 100 + (moves++ % 400) }, 'equal'),
  );
  return figure('A path across 561 x 561, following the pointer', ours, 16);
}

function largest(): Row[] {
  const script = fileURLToPath(new URL('field/largest.ts', import.meta.url));
  const { ms, megabytes } = JSON.parse(
    execFileSync(process.execPath, ['--import', 'tsx', script], { encoding: 'utf8' }),
  );
  const work = 'Largest map, with the most walls';
  return [figure(`${work}: first field`, ms), figure(`${work}: peak memory`, megabytes, 500, 'MB')];
}

export async function run(): Promise<Row[]> {
  return [...besidePeer(), ...scaling(), dragging(), ...largest()];
}
