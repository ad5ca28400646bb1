import { type LucideIcon, Radiation, Target } from 'lucide-react';
import { isRadiation } from '../../base/level.ts';
import { termsOf } from '../../rules/levels.ts';
import type { Rules } from '../../rules/types.ts';

/** The sign that the map puts on a source. */
export function sourceIcon(rules: Rules): LucideIcon {
  return isRadiation(termsOf(rules).hazard) ? Radiation : Target;
}
