import type { ReactNode } from 'react';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Rules } from '../../rules/types.ts';
import { Choice } from './field.tsx';

const SLOW_PACES = [
  ['1 minute', 'Each minute'],
  ['10 minutes', 'Each turn (10 minutes)'],
  ['1 hour', 'Each hour'],
  ['1 day', 'Each day'],
] as const;
const MIXED = 'mixed';

interface Props {
  rules: Rules;
  /** The pace of each thing that it is for. */
  paces: readonly (string | undefined)[];
  label?: string;
  className?: string;
  onPick: (pace: string | null) => void;
}

/** How often the radiation acts. */
export function PaceChoice({ rules, paces, label = 'Pace', className = '', onPick }: Props): ReactNode {
  const value = new Set(paces).size > 1 ? MIXED : (paces[0] ?? '');
  const options: (readonly [string, string])[] = ruleSetOf(rules).levelPace
    ? [['', 'Each level’s own'], ['1 round', 'Each round'], ...SLOW_PACES]
    : [['', 'Each round'], ...SLOW_PACES];
  if (!options.some(([pace]) => pace === value))
    options.push([value, value === MIXED ? 'Mixed' : `Every ${value}`]);
  return (
    <Choice
      {...{ label, className, value, options }}
      onChange={({ target }) => onPick(target.value || null)}
    />
  );
}
