import type { Preset } from './state.ts';

/** Ready-made sources and monsters. They are Hotzone's own: neither rule text has any. */
export const PRESETS: readonly Preset[] = [
  { name: 'Tainted puddle', level: 1, band: 2 },
  { name: 'Ore cart', level: 2, band: 3 },
  { name: 'Cracked vein', level: 3, band: 4 },
  { name: 'Bare crystal', level: 4, band: 4 },
  { name: 'Glow rat', level: 1, band: 1, monster: { hp: 6, size: 1, speed: 8 } },
  { name: 'Pitchblende ghoul', level: 2, band: 2, monster: { hp: 22, size: 1, speed: 6 } },
  { name: 'Slag golem', level: 3, band: 2, monster: { hp: 70, size: 2, speed: 4 } },
];
