import type { ReactNode } from 'react';
import { LEVEL_LABELS, LEVELS, type Level } from '../../base/level.ts';

export function LevelBadge({ level }: { level: Level }): ReactNode {
  return <span className={`level-badge level-${level}`}>{LEVEL_LABELS[level]}</span>;
}

interface PickerProps {
  label: string;
  value: Level | undefined;
  levels?: readonly Level[];
  onPick: (level: Level) => void;
}

export function LevelPicker({ label, value, levels = LEVELS, onPick }: PickerProps): ReactNode {
  return (
    <fieldset className="level-picker" aria-label={label}>
      {levels.map((level) => (
        <button
          key={level}
          type="button"
          className={`level-${level}`}
          aria-pressed={level === value}
          onClick={() => onPick(level)}
        >
          {LEVEL_LABELS[level]}
        </button>
      ))}
    </fieldset>
  );
}
