import { SQUARE_FEET } from './squares.ts';

/** How large a map's squares are, and distances in words. */

export const UNITS = {
  feet: { one: 'foot', inFeet: 1 },
  yards: { one: 'yard', inFeet: 3 },
  miles: { one: 'mile', inFeet: 5280 },
  metres: { one: 'metre', inFeet: 1 / 0.3048 },
  kilometres: { one: 'kilometre', inFeet: 1000 / 0.3048 },
} as const;

/** The side of one square. */
export interface Scale {
  length: number;
  unit: keyof typeof UNITS;
}

export const USUAL_SCALE: Scale = { length: SQUARE_FEET, unit: 'feet' };
const OVERLAND_FEET = 100;

export function feetIn({ length, unit }: Scale = USUAL_SCALE): number {
  return length * UNITS[unit].inFeet;
}

/** Whether a square is large enough for a whole party. */
export function isOverland(scale: Scale | undefined): boolean {
  return feetIn(scale) >= OVERLAND_FEET;
}

/** A length that the rules give in 5-foot squares, in a map's own. It may have a fraction. */
export function squaresAt(scale: Scale | undefined, usualSquares: number): number {
  return (usualSquares * SQUARE_FEET) / feetIn(scale);
}

/** The other way round: so many of a map's squares as whole squares of 5 feet. */
export function usualSquares(scale: Scale | undefined, squares: number): number {
  return Math.round(squares / squaresAt(scale, 1));
}

/** "3 miles" on a map with a scale, and "3 squares" on any other. */
export function distanceText(squares: number, scale: Scale | undefined): string {
  const length = Number((squares * (scale?.length ?? 1)).toPrecision(12));
  const [one, many] = scale ? [UNITS[scale.unit].one, scale.unit] : ['square', 'squares'];
  return `${length} ${length === 1 ? one : many}`;
}

export function scaleText(scale: Scale = USUAL_SCALE): string {
  return `One square is ${distanceText(1, scale)}`;
}

/** How far a blast and its fallout reach. `how` follows the first. */
export function reachText(
  radius: number,
  fallout: number,
  scale: Scale | undefined,
  how: string = '',
): string {
  const blast = radius === 0 && scale ? 'only its own square' : distanceText(radius, scale) + how;
  return `${blast}, and its fallout ${scale ? distanceText(fallout, scale) : fallout}`;
}
