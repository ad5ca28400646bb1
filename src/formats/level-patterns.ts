import type { HotLevel } from '../base/level.ts';

export const PATTERN_SIDE = 12;

const DIAGONAL = 'M-1 1l2-2M0 12L12 0M11 13l2-2';

/**
 * Each level's tile, darker than the last: dots, lines, crossed lines and a heavy mesh.
 * `outline` is an SVG path, which is filled where `stroke` gives it no width.
 */
export const PATTERNS: Record<HotLevel, { outline: string; stroke: number; opacity: number }> = {
  1: { outline: 'M4.8 6a1.2 1.2 0 0 0 2.4 0a1.2 1.2 0 0 0-2.4 0', stroke: 0, opacity: 1 },
  2: { outline: DIAGONAL, stroke: 1, opacity: 1 },
  3: { outline: `${DIAGONAL}M-1-1l14 14`, stroke: 1.2, opacity: 1 },
  4: { outline: 'M0 0h12v12H0zM4 4v4h4V4z', stroke: 0, opacity: 0.68 },
};
