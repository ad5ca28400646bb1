import { LEVEL_LABELS } from '../../base/level.ts';
import type { Segment, Square } from '../../map/game-map.ts';
import { valueAt } from '../../map/layer.ts';
import { doorLine } from './door-line.ts';
import { BESIDE } from './gestures/carpentry.ts';
import { distanceTo } from './gestures/targets.ts';
import type { Sight } from './sight.ts';

export const KEYS_HELP =
  'Arrows move the cursor; Home, End, Page Up and Page Down go diagonally. Enter acts on the square, or starts and ' +
  'ends a stroke. Full stop and comma choose a token or source: arrows then plot its path, and Enter moves it. ' +
  'D opens or shuts a door, W selects a wall, and Escape lets go.';

/** A square in words, for those who cannot see the map. */
export function describeSquare({ map, levels, tokens, sources }: Sight, { x, y }: Square): string {
  const isHere = (piece: Square & { size?: number | undefined }): boolean =>
    x >= piece.x && y >= piece.y && x < piece.x + (piece.size ?? 1) && y < piece.y + (piece.size ?? 1);
  const isBeside = (line: Segment): boolean => distanceTo(line, { x: x + 0.5, y: y + 0.5 }) <= BESIDE;
  const ground = valueAt(map.rock, x, y) ? 'Rock' : LEVEL_LABELS[levels[y * map.width + x]!];
  const things = [
    ...tokens.filter(isHere).map(({ name, condition }) => (condition ? `${name}, ${condition}` : name)),
    ...sources.filter(isHere).map(({ name }) => name),
    ...map.doors
      .filter((door) => isBeside(doorLine(map, door)))
      .map(({ open, secret }) => `${open ? 'Open' : 'Shut'} ${secret ? 'secret ' : ''}door`),
    ...new Set(map.walls.filter(({ line }) => isBeside(line)).map(({ kind }) => `By the ${kind}`)),
  ];
  return [`Square ${x}, ${y}`, x < map.width && y < map.height ? ground : 'Edge of the map', ...things].join(
    '. ',
  );
}
