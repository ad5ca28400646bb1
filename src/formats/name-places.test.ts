import { expect, test } from 'vitest';
import { LabelPlacer } from './label-places.ts';
import { placeNames } from './name-places.ts';

const apart = ({ x, y }, point) => Math.hypot(x - point[0], y - point[1]);

test.each([20, 50])(
  'in a crowd, a name %i high is nearest its own token or has a clear line to it',
  (height) => {
    const pieces = Array.from({ length: 11 }, (_, nth) => ({
      x: 700 + 70 * (nth % 4),
      y: 700 + 70 * Math.floor(nth / 4),
      radius: 29.4,
    }));
    const placer = new LabelPlacer({ width: 1600, height: 1600 });
    for (const piece of pieces) placer.avoid(piece);
    const names = pieces.map((piece, nth) => ({ piece, size: { width: height * (2 + (nth % 3)), height } }));
    const places = placeNames(names, pieces, placer);
    expect(places.filter(Boolean).length).toBeGreaterThan(8);
    expect(places.some((place) => place?.line)).toBe(true);
    places.forEach((place, nth) => {
      const [own, others] = [pieces[nth], pieces.toSpliced(nth, 1)];
      if (place?.line) {
        const [from, to] = place.line;
        expect(apart(own, from)).toBeCloseTo(own.radius);
        for (let part = 0; part <= 1; part += 0.05) {
          const point = from.map((start, axis) => start + part * (to[axis] - start));
          expect(others.filter((other) => apart(other, point) < other.radius - 1)).toEqual([]);
        }
      } else if (place)
        expect(others.filter((other) => apart(other, place.middle) <= apart(own, place.middle))).toEqual([]);
    });
  },
);
