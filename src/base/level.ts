import { Refusal } from './refusal.ts';
import { quote, suggest } from './words.ts';

/** 0 is clear, and a rule set's levels count up from 1, so that the worse of two is the larger. */
export type Level = number;
/** A level above 0. */
export type HotLevel = number;

/** The levels of a rule set that names none of its own. */
export const LEVEL_NAMES = ['none', 'low', 'moderate', 'high', 'severe'] as const;
export type LevelName = (typeof LEVEL_NAMES)[number];
export type HotLevelName = Exclude<LevelName, 'none'>;
export const HOT_LEVEL_NAMES = LEVEL_NAMES.slice(1) as HotLevelName[];
export const LEVEL_LABELS = ['Clear', 'Low', 'Moderate', 'High', 'Severe'] as const;
export const LEVELS: readonly Level[] = [0, 1, 2, 3, 4];
export const HOT_LEVELS: readonly HotLevel[] = [1, 2, 3, 4];

/** Only radiation gets the trefoil, Geiger counters and Hotzone's glowing monsters. */
export function isRadiation(hazard: string = 'radiation'): boolean {
  return /^(radiation|radioactivity|rads)$/i.test(hazard);
}

/** Every level from the clear up to `top`. */
export function levelsUpTo(top: Level): Level[] {
  return Array.from({ length: top + 1 }, (_, level) => level as Level);
}

export function hotLevelName(level: HotLevel): HotLevelName {
  return HOT_LEVEL_NAMES[level - 1]!;
}

export function worse(a: Level, b: Level): Level {
  return a > b ? a : b;
}

/** The level at `distance` squares from a source: its own for one band, then one less for each further band. */
export function levelAtDistance(level: Level, band: number, distance: number): Level {
  return Math.max(0, level - Math.max(0, Math.ceil(distance / band) - 1));
}

/** `names` has every level by its number, from `none`. */
export function parseLevel(text: string, names: readonly string[] = LEVEL_NAMES): Level {
  const name = text.trim().toLowerCase();
  const level = names.indexOf(name === 'clear' ? 'none' : name);
  if (level < 0) throw new Refusal('unknown-name', `${quote(text)} is not a level. ${suggest(name, names)}`);
  return level;
}
