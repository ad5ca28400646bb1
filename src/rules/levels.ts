import { type HotLevelName, LEVEL_LABELS, type Level } from '../base/level.ts';
import { Refusal } from '../base/refusal.ts';
import { quote, suggest } from '../base/words.ts';
import { ruleSetOf } from './registry.ts';
import type { Terms } from './rule-set.ts';
import type { Rules } from './types.ts';

export interface LevelInfo {
  /** As commands and plans write it. */
  name: string;
  label: string;
}

const known = new WeakMap<Rules, { terms: Terms; levels: LevelInfo[] }>();

function namesIn(rules: Rules): { terms: Terms; levels: LevelInfo[] } {
  let found = known.get(rules);
  if (!found) {
    const { levels = LEVEL_LABELS.slice(1), hazard = 'radiation' } = ruleSetOf(rules);
    const labels = typeof levels === 'function' ? levels(rules) : levels;
    found = {
      terms: { hazard: typeof hazard === 'function' ? hazard(rules) : hazard, levels: [...labels] },
      levels: [
        { name: 'none', label: 'Clear' },
        ...labels.map((label) => ({ name: label.toLowerCase(), label })),
      ],
    };
    known.set(rules, found);
  }
  return found;
}

/** Every level by its number, from 0 for the clear. */
export function levelsOf(rules: Rules): readonly LevelInfo[] {
  return namesIn(rules).levels;
}

/** A level as commands write it. */
export function levelName(rules: Rules, level: Level): HotLevelName {
  return levelsOf(rules)[level]!.name as HotLevelName;
}

export function termsOf(rules: Rules): Terms {
  return namesIn(rules).terms;
}

export function topLevel(rules: Rules): Level {
  return (levelsOf(rules).length - 1) as Level;
}

/** The level that a name in any letter case stands for. */
export function levelNamed(rules: Rules, text: string): Level {
  const names = levelsOf(rules).map(({ name }) => name);
  const name = text.trim().toLowerCase();
  const level = names.indexOf(name === 'clear' ? 'none' : name);
  if (level < 0) throw new Refusal('unknown-name', `${quote(text)} is not a level. ${suggest(name, names)}`);
  return level as Level;
}
