import { termsOf } from '../rules/levels.ts';
import { ruleSetOf } from '../rules/registry.ts';
import type { Rules } from '../rules/types.ts';
import type { Preset } from './state.ts';

/** Ready-made sources and monsters. They are Hotzone's own: neither rule text has any. */
const PRESETS: readonly Preset[] = [
  { name: 'Tainted puddle', level: 1, band: 2 },
  { name: 'Ore cart', level: 2, band: 3 },
  { name: 'Cracked vein', level: 3, band: 4 },
  { name: 'Bare crystal', level: 4, band: 4 },
  { name: 'Glow rat', level: 1, band: 1, monster: { hp: 6, size: 1, speed: 8 } },
  { name: 'Pitchblende ghoul', level: 2, band: 2, monster: { hp: 22, size: 1, speed: 6 } },
  { name: 'Slag golem', level: 3, band: 2, monster: { hp: 70, size: 2, speed: 4 } },
];

/** The ready-made sources that these rules have the levels for. Hotzone's own are all radioactive. */
export function presetsOf(rules: Rules): Preset[] {
  const { hazard, levels } = termsOf(rules);
  const { presets = hazard === 'radiation' ? PRESETS : [] } = ruleSetOf(rules);
  return presets.filter(({ level }) => level <= levels.length);
}
