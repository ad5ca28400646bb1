// Runs in a process of its own, so that the peak memory is this job's alone.
import { LIMITS } from '../../src/base/limits.ts';
import { fieldOf } from '../../src/map/field.ts';
import { walledMap } from './maps.ts';

const side = Math.sqrt(LIMITS.mapSquares);
const map = walledMap(side, LIMITS.wallSegments);
const start = performance.now();
fieldOf({ map, emitters: [{ x: side >> 1, y: side >> 1, level: 4, band: side }], diagonals: 'equal' });
console.log(
  JSON.stringify({ ms: performance.now() - start, megabytes: process.resourceUsage().maxRSS / 1024 }),
);
