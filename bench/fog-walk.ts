import { readFileSync } from 'node:fs';
import { doorLine } from '../src/app/map/door-line.ts';
import { distanceTo } from '../src/app/map/gestures/targets.ts';
import type { Command } from '../src/campaign/commands/schema.ts';
import type { State } from '../src/campaign/state.ts';
import { readMap } from '../src/formats/read-map.ts';
import { type Door, type GameMap, pictureAreaOf, type Segment, type Square } from '../src/map/game-map.ts';
import { findPath } from '../src/map/path.ts';
import { after } from '../tests/support/arbitraries.ts';
import { partyOfSix } from './party-of-six.ts';
import { dungeon, pictureFor } from './pictured-map.ts';

export type Act =
  | { kind: 'step'; from: Square; to: Square; command: Command }
  | { kind: 'door'; line: Segment; command: Command };

/** One of a party of six goes into a dungeon that nobody has seen, a square at a time, and opens each door on the way. */
export interface Walk {
  name: string;
  state: State;
  pictures: Map<string, Uint8Array>;
  acts: Act[];
}

export interface Place {
  name: string;
  map: GameMap;
  picture: Uint8Array;
  from: Square;
  to: Square;
}

function realPlace(folder: string): Place {
  const { map, picture } = readMap(readFileSync(`${folder}/uvtt/dd-lich-tomb.dd2vtt`));
  const { bytes, pixelWidth, pixelHeight } = picture!;
  const placement = { ...pictureAreaOf(map), id: 'tomb', pixelWidth, pixelHeight };
  return {
    name: 'a real map',
    map: { ...map, picture: placement },
    picture: bytes,
    from: { x: 3, y: 12 },
    to: { x: 43, y: 11 },
  };
}

async function madePlace(): Promise<Place> {
  const map = dungeon();
  return {
    name: 'a generated map',
    map,
    picture: await pictureFor(map),
    from: { x: 3, y: 20 },
    to: { x: 44, y: 19 },
  };
}

/** Each wall becomes a zigzag of `pieces` walls, so that the rooms stay as they were and no two walls can be merged. */
function roughened(map: GameMap, pieces: number): GameMap {
  const walls = map.walls.flatMap(({ line: [x1, y1, x2, y2], ...wall }) => {
    const pointAt = (nth: number): [number, number] => {
      const [along, aside] = [
        nth / pieces,
        nth % 2 === 1 && nth < pieces ? 0.03 / Math.hypot(x2 - x1, y2 - y1) : 0,
      ];
      return [x1 + (x2 - x1) * along + (y2 - y1) * aside, y1 + (y2 - y1) * along - (x2 - x1) * aside];
    };
    return Array.from({ length: pieces }, (_, nth) => ({
      ...wall,
      line: [...pointAt(nth), ...pointAt(nth + 1)] as Segment,
    }));
  });
  return { ...map, walls };
}

function walkThrough({ name, map, picture, from, to }: Place): Walk {
  const withDoors = (open: boolean): GameMap => ({
    ...map,
    doors: map.doors.map((door) => ({ ...door, open })),
  });
  const party = partyOfSix('under');
  const who = party.creatures.map(({ id }) => id);
  const state = after(
    party,
    { do: 'add-map', name: 'Dungeon', map: withDoors(false) },
    { do: 'add-source', level: 'severe', band: 6, at: { x: map.width >> 1, y: from.y + 2 } },
    { do: 'place', who, at: from },
    { do: 'settings', fieldSeen: 'all' },
  );
  // The one in front has nobody to walk round.
  const leader = state.creatures.toSorted((a, b) => b.token!.x - a.token!.x)[0]!;
  const path = findPath(withDoors(true), { ...leader.token!, size: 1 }, to, 'equal')!.map(({ x, y }) => ({
    x,
    y,
  }));
  const acts: Act[] = [];
  let now = state;
  const add = (act: Act): void => {
    acts.push(act);
    now = after(now, act.command);
  };
  for (const [nth, next] of path.slice(1).entries()) {
    const [last, present] = [path[nth]!, now.scenes[0]!.map];
    if (findPath(present, { ...last, size: 1 }, next, 'equal')?.length !== 2) {
      const away = (door: Door): number =>
        distanceTo(doorLine(present, door), { x: last.x + 0.5, y: last.y + 0.5 });
      const door = present.doors.filter(({ open }) => !open).sort((a, b) => away(a) - away(b))[0]!;
      add({
        kind: 'door',
        line: doorLine(present, door),
        command: { do: 'set-door', door: door.id!, open: true },
      });
    }
    add({ kind: 'step', from: last, to: next, command: { do: 'move', who: leader.id, path: [last, next] } });
  }
  return {
    name: `${name} with its picture and ${map.walls.length.toLocaleString('en')} walls`,
    state,
    pictures: new Map([[map.picture!.id, picture]]),
    acts,
  };
}

/** REAL_MAPS names a folder of other people's maps. */
export async function dungeonPlace(): Promise<Place> {
  const { REAL_MAPS } = process.env;
  return REAL_MAPS ? realPlace(REAL_MAPS) : madePlace();
}

/** The walk, and the same with ten times the walls. */
export async function walks(): Promise<Walk[]> {
  const place = await dungeonPlace();
  return [place, { ...place, map: roughened(place.map, 10) }].map(walkThrough);
}
