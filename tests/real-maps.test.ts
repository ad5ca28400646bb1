import { describe, expect, test } from 'vitest';
import { floorNear } from '../src/app/map/landing.ts';
import { squareOf } from '../src/app/map/selection.ts';
import { kindOfFile } from '../src/formats/file-kind.ts';
import { readMap } from '../src/formats/read-map.ts';
import { readParty } from '../src/formats/read-party.ts';
import { fieldOf } from '../src/map/field.ts';
import { findPath } from '../src/map/path.ts';
import { after, NAMES, startingState } from './support/arbitraries.ts';
import { bytesOf, filesIn, hasRealMaps, REAL_MAPS } from './support/real-maps.ts';

const reaches = hasRealMaps ? Object.entries(JSON.parse(bytesOf('reach.json').toString())) : [];

describe.skipIf(!hasRealMaps)('real files', () => {
  test.each(REAL_MAPS)('%s loads', (name) => {
    const { format, read, map } = readMap(bytesOf(name));
    expect(kindOfFile(bytesOf(name))).toBe(format === 'picture' ? 'picture' : 'map');
    expect(read[0]).toContain(`${map.width} by ${map.height}`);
  });

  test.each(filesIn('watabou'))('a party that arrives anywhere in %s is together, and on no door', (name) => {
    const { map } = readMap(bytesOf(name));
    const state = after(startingState('under'), { do: 'add-map', name, map });
    const doorways = map.doors.map(({ line }) => ({
      x: (line[0] + line[2]) / 2,
      y: (line[1] + line[3]) / 2,
    }));
    for (const near of doorways) {
      for (const at of [squareOf(near), floorNear(map, near)]) {
        const tokens = after(state, { do: 'place', who: NAMES, at }).creatures.map(({ token }) => token);
        for (const { x, y } of tokens) {
          expect(doorways.filter((door) => Math.hypot(door.x - x - 0.5, door.y - y - 0.5) < 0.25)).toEqual(
            [],
          );
          expect(findPath(map, { ...tokens[0], size: 1 }, { x, y }, 'equal')).toBeDefined();
        }
      }
    }
  });

  test.each(filesIn('ose'))('%s gives one character', (name) => {
    expect(kindOfFile(bytesOf(name))).toBe('party');
    expect(readParty(bytesOf(name)).sheets).toMatchObject([
      { save: JSON.parse(bytesOf(name).toString()).system.saves.death.value },
    ]);
  });

  describe.each([5, undefined])('at %s feet to a square', (feetPerSquare) => {
    test.each(reaches)('radiation reaches what it must in %s', (name, cases) => {
      const imported = readMap(bytesOf(name), { feetPerSquare });
      const split = imported.feetPerSquare / 5;
      for (const { doors, source, reach } of cases) {
        const map = {
          ...imported.map,
          doors: imported.map.doors.map((door) => ({ ...door, open: doors === 'open' })),
        };
        expect([map.width, map.height]).toEqual([reach[0].length * split, reach.length * split]);
        const emitters = [{ x: source[0] * split, y: source[1] * split, level: 4, band: 1_000_000 }];
        const { levels } = fieldOf({ map, emitters, diagonals: 'equal' });
        const wrong = [];
        levels.forEach((level, at) => {
          const [x, y] = [at % map.width, Math.floor(at / map.width)];
          if (reach[Math.floor(y / split)][Math.floor(x / split)] === (level ? '0' : '1'))
            wrong.push(`${x},${y}`);
        });
        expect(wrong.slice(0, 10), `${wrong.length} squares, from ${source} with doors ${doors}`).toEqual([]);
      }
    });
  });
});
