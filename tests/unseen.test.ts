import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newCampaign } from '../src/campaign/journal/campaign.ts';
import { disguised } from '../src/campaign/players/disguise.ts';
import { viewOf } from '../src/campaign/players/view.ts';
import { newState } from '../src/campaign/state.ts';
import { readMap } from '../src/formats/read-map.ts';
import { gridOf } from '../src/map/grid.ts';
import { paintLayer, valueAt } from '../src/map/layer.ts';
import { canStand, canStep, DIRECTIONS } from '../src/map/path.ts';
import { sheet } from './support/arbitraries.ts';
import { anyMap } from './support/drawn-maps.ts';
import { doing, played } from './support/moves.ts';
import { centreOf, cornersOf, isBehind, screensOf } from './support/rays.ts';
import { bytesOf, hasRealMaps, REAL_MAPS } from './support/real-maps.ts';

/** Lines that are nearer than this may be sealed together, and so be seen as one. */
const MARGIN = 0.13;

const anyNumber = fc.noBias(fc.nat(1e6));
const anyEvening = fc.record({
  start: anyNumber,
  turns: fc.array(fc.nat(7), { maxLength: 6 }),
  changes: fc.array(fc.tuple(anyNumber, anyNumber), { minLength: 30, maxLength: 30 }),
  fieldSeen: fc.constantFrom('none', 'explored', 'all'),
});

function walkOn(map, { start, turns }) {
  const grid = gridOf(disguised(map));
  const squares = Array.from({ length: map.width * map.height }, (_, nth) => ({
    x: nth % map.width,
    y: Math.floor(nth / map.width),
  }));
  const floor = squares.filter((square) =>
    [map, disguised(map)].every((each) => canStand(each, { ...square, size: 1 })),
  );
  const path = [floor[start % floor.length]];
  for (const turn of turns) {
    const [{ x, y }, { dx, dy }] = [path.at(-1), DIRECTIONS[turn]];
    if ([grid, gridOf(map)].every((each) => canStep(each, x, y, turn, 1)))
      path.push({ x: x + dx, y: y + dy });
  }
  const away = ({ x, y }) => Math.hypot(x - path[0].x, y - path[0].y);
  // A leak is likeliest just round a corner.
  return { path, nearby: squares.sort((a, b) => away(a) - away(b)).slice(0, 300) };
}

/** The map with things that the walker cannot see added and taken away, and what the GM does out of sight. */
function withUnseenChanges(map, { path, nearby }, { changes, fieldSeen }) {
  const [lines, eyes] = [screensOf(map), path.map(centreOf)];
  const isUnseen = (corners) => isBehind(lines, eyes, corners, MARGIN);
  const stays = (nth, { line }) =>
    !line || (nth + changes[0][1]) % 2 === 0 || !isUnseen([line.slice(0, 2), line.slice(2)]);
  const changed = {
    ...map,
    rock: [...map.rock],
    walls: map.walls.filter((wall, nth) => stays(nth, wall)),
    doors: map.doors.filter((door, nth) => door.secret || stays(nth, door)),
  };
  const [commands, used] = [[], new Set()];
  for (const [place, choice] of changes) {
    const at = nearby[place % nearby.length];
    const { x, y } = at;
    if (used.has(at) || !isUnseen(cornersOf(x + 0.2, y + 0.2, x + 0.8, y + 0.8))) continue;
    used.add(at);
    const [rects, name] = [[{ x, y, width: 1, height: 1 }], `Thing ${used.size}`];
    const line = [x + 0.2, y + 0.2 + (choice % 7) / 10, x + 0.8, y + 0.8 - (choice % 5) / 10];
    const isWholeUnseen = isUnseen(cornersOf(x, y, x + 1, y + 1));
    const isFloor = canStand(map, { ...at, size: 1 });
    // Radiation that flows into sight is seen, so a source is added only while none of the field shows.
    const kind = choice % (fieldSeen === 'none' ? 7 : 6);
    if (kind === 0) changed.walls.push({ line, kind: 'wall', blocks: true });
    if (kind === 1) changed.doors.push({ line, open: choice % 4 === 1, secret: false });
    if (kind === 2 && isWholeUnseen) paintLayer(changed.rock, rects, 1 - valueAt(map.rock, x, y));
    if (kind === 3) commands.push({ do: 'add-walls', walls: [{ line, kind: 'window', blocks: true }] });
    if (kind === 4 && isFloor) commands.push({ do: 'paint', rects, level: 'severe' });
    if (kind === 5 && isFloor && isWholeUnseen) {
      const steps = [
        { do: 'add', characters: [sheet('under', name)] },
        { do: 'set', who: name, to: { npc: true } },
        { do: 'place', who: name, at },
      ];
      commands.push({ do: 'sequence', title: 'Lurk', steps }, { do: 'damage', who: name, hp: 999 });
    }
    if (kind === 6 && isFloor) commands.push({ do: 'add-source', name, level: 'high', at });
  }
  return { changed, commands, count: used.size };
}

/** All that the players are sent, as the walker arrives and after the walk. */
function sentOn(map, path, fieldSeen, commands) {
  const arrived = played(
    newCampaign(newState({ rules: 'under', seed: 1 })),
    ...[
      { do: 'settings', fieldSeen },
      { do: 'add', characters: [sheet('under', 'Ada')] },
      { do: 'add-map', name: 'Map', map },
      { do: 'place', who: 'Ada', at: path[0] },
      ...commands,
    ].map(doing),
  );
  const walked = path.length > 1 ? played(arrived, doing({ do: 'move', who: 'Ada', path })) : arrived;
  return [arrived, walked].map((campaign) => JSON.stringify(viewOf(campaign)));
}

/** Gives how many places were changed. */
function expectNoTrace(map, evening) {
  const walk = walkOn(map, evening);
  const { changed, commands, count } = withUnseenChanges(map, walk, evening);
  expect(sentOn(changed, walk.path, evening.fieldSeen, commands)).toEqual(
    sentOn(map, walk.path, evening.fieldSeen, []),
  );
  return count;
}

test('changing anything unseen changes no byte that players get', () => {
  let changes = 0;
  const property = fc.property(anyMap, anyEvening, (map, evening) => {
    changes += expectNoTrace(map, evening);
  });
  fc.assert(property, { numRuns: 150 });
  expect(changes).toBeGreaterThan(500);
});

describe.skipIf(!hasRealMaps)('on real maps too', () => {
  test.each(REAL_MAPS)('%s', (name) => {
    const { picture: _, ...map } = readMap(bytesOf(name)).map;
    const property = fc.property(anyEvening, (evening) => void expectNoTrace(map, evening));
    fc.assert(property, { numRuns: 3, endOnFailure: true });
  });
});
