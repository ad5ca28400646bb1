/** How levels look, on the screen and in every export. */

export const PATTERN_SIDE = 12;

export interface LevelLook {
  colour: string;
  /** The colour of text on it. */
  ink: string;
  /** A tile, as an SVG path that is filled where `stroke` gives it no width. */
  pattern: { outline: string; stroke: number; opacity: number };
}

const [BLACK, WHITE] = ['#121316', '#ffffff'];
const DIAGONAL = 'M-1 1l2-2M0 12L12 0M11 13l2-2';

function tile(outline: string, stroke: number, opacity: number = 1): LevelLook['pattern'] {
  return { outline, stroke, opacity };
}

/**
 * Marks ground whose level is not known. Its stripes are broad, since fine ones pass for a picture's own grain.
 * They lean the other way from any level's hatching, and have no colour.
 */
export const UNKNOWN_PATTERN: LevelLook['pattern'] = tile('M-3-3l18 18M9-3l6 6M-3 9l6 6', 2.4);

/** A colour-blind-safe ramp whose lightness falls as the danger rises. The patterns grow heavier with it. */
const RAMP: readonly LevelLook[] = [
  { colour: '#fffbd0', ink: BLACK, pattern: tile('M4 6h4', 0.8) },
  { colour: '#f7e463', ink: BLACK, pattern: tile('M4.8 6a1.2 1.2 0 0 0 2.4 0a1.2 1.2 0 0 0-2.4 0', 0) },
  { colour: '#fbc23f', ink: BLACK, pattern: tile('M6 -1v14', 1) },
  { colour: '#f9a03f', ink: BLACK, pattern: tile(DIAGONAL, 1) },
  { colour: '#f5763a', ink: BLACK, pattern: tile('M-1 3h14M-1 9h14', 1) },
  { colour: '#e8505b', ink: '#0b0b0d', pattern: tile(`${DIAGONAL}M-1-1l14 14`, 1.2) },
  { colour: '#c92f8c', ink: WHITE, pattern: tile('M0 0h6v6H0zM6 6h6v6H6z', 0, 0.8) },
  { colour: '#9b2fc4', ink: WHITE, pattern: tile('M0 0h12v12H0zM4 4v4h4V4z', 0, 0.68) },
  { colour: '#6a2ad0', ink: WHITE, pattern: tile('M2 0h10v10zM0 2v10h10z', 0, 0.85) },
  { colour: '#431c96', ink: WHITE, pattern: tile('M0 0h12v10H0z', 0) },
];

/** A game with n levels takes the first n of these places on the ramp, so that few levels lie far apart. */
const PLACES = [5, 1, 7, 3, 9, 0, 6, 4, 8, 2];

const LOOKS_BY_COUNT = PLACES.map((_, last) => RAMP.filter((_, place) => PLACES.indexOf(place) <= last));

/** The looks of a game's `count` levels, from level 1 up. */
export function levelLooks(count: number): readonly LevelLook[] {
  return LOOKS_BY_COUNT[count - 1]!;
}

/** A short mark for each level from 1 up: its initial, or its number where two would share an initial. */
export function levelMarks(labels: readonly string[]): string[] {
  const initials = labels.map(([initial = '']) => initial.toUpperCase());
  return new Set(initials).size === labels.length ? initials : labels.map((_, place) => `${place + 1}`);
}
