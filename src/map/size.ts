import { LIMITS, refuseAbove } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { type GameMap, isOnMap, type Square } from './game-map.ts';

export function checkMapSize(width: number, height: number): void {
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
    throw new Refusal(
      'bad-input',
      `A map cannot be ${width} by ${height} squares: each side must be a whole number, 1 or more`,
    );
  }
  refuseAbove(LIMITS.mapSide, Math.max(width, height), 'squares on a side');
  refuseAbove(LIMITS.mapSquares, width * height, 'squares');
}

/** `what` opens the message, as in "The source". */
export function checkOnMap(map: GameMap, square: Square, size: number, what: string): void {
  if (Number.isInteger(square.x) && Number.isInteger(square.y) && isOnMap(map, square, size)) return;
  throw new Refusal(
    'off-map',
    `${what} at ${square.x},${square.y} is off the map, whose squares run from 0,0 to ${map.width - 1},${map.height - 1}`,
  );
}
