import { type CSSProperties, createContext, type ReactNode, useContext } from 'react';
import { LEVEL_LABELS, type Level } from '../../base/level.ts';
import { levelLooks } from '../../formats/level-looks.ts';

/** The names of the open campaign's levels, from 1 up. The GM's screen and the players' each provide them. */
export const LevelLabels = createContext<readonly string[]>(LEVEL_LABELS.slice(1));

export interface LevelScale {
  /** From the clear up. */
  all: Level[];
  hot: Level[];
  labelOf: (level: Level) => string;
  /** Sets the CSS variables --level and --on-level. */
  styleOf: (level: Level) => CSSProperties;
  /** Whether the names take more room than Clear to Severe, which is what fits in one row on a phone. */
  isCrowded: boolean;
}

const CLEAR = { colour: 'var(--hover)', ink: 'var(--ink)' };

export function useLevels(): LevelScale {
  const labels = [LEVEL_LABELS[0], ...useContext(LevelLabels)];
  const all = labels.map((_, level) => level);
  const looks = levelLooks(labels.length - 1);
  return {
    all,
    hot: all.slice(1),
    labelOf: (level) => labels[level]!,
    styleOf: (level) => {
      const { colour, ink } = looks[level - 1] ?? CLEAR;
      return { '--level': colour, '--on-level': ink } as CSSProperties;
    },
    isCrowded: labels.length > LEVEL_LABELS.length || labels.join('').length > LEVEL_LABELS.join('').length,
  };
}

export function LevelBadge({ level }: { level: Level }): ReactNode {
  const { labelOf, styleOf } = useLevels();
  return (
    <span className="level-badge" style={styleOf(level)}>
      {labelOf(level)}
    </span>
  );
}

interface PickerProps {
  label: string;
  value: Level | undefined;
  /** Leaves out the clear. */
  onlyHot?: boolean;
  onPick: (level: Level) => void;
}

export function LevelPicker({ label, value, onlyHot, onPick }: PickerProps): ReactNode {
  const { all, hot, labelOf, styleOf, isCrowded } = useLevels();
  return (
    <fieldset className={isCrowded ? 'level-picker crowded' : 'level-picker'} aria-label={label}>
      {(onlyHot ? hot : all).map((level) => (
        <button
          key={level}
          type="button"
          className={`level-${level}`}
          style={styleOf(level)}
          aria-pressed={level === value}
          onClick={() => onPick(level)}
        >
          {labelOf(level)}
        </button>
      ))}
    </fieldset>
  );
}
