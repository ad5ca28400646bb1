import * as z from 'zod';
import { LEVEL_LABELS, type Level, parseLevel } from '../base/level.ts';
import { LIMITS } from '../base/limits.ts';
import { nameSchema, validate } from '../base/validate.ts';
import { ruleSetOf } from './registry.ts';
import type { Terms } from './rule-set.ts';
import type { Rules } from './types.ts';

export interface LevelInfo {
  /** As commands and plans write it. */
  name: string;
  label: string;
}

const labelsSchema = z
  .array(nameSchema.refine((label) => !/^(none|clear)$/i.test(label), 'this name stands for no level at all'))
  .refine(
    ({ length }) => length >= 1 && length <= LIMITS.levels,
    `there must be 1 to ${LIMITS.levels} levels`,
  )
  .refine(
    (labels) => new Set(labels.map((label) => label.toLowerCase())).size === labels.length,
    'two levels share a name',
  );

const known = new WeakMap<Rules, { terms: Terms; levels: LevelInfo[] }>();

function namesIn(rules: Rules): { terms: Terms; levels: LevelInfo[] } {
  let found = known.get(rules);
  if (!found) {
    const { levels = LEVEL_LABELS.slice(1), hazard = 'radiation' } = ruleSetOf(rules);
    const labels = validate(labelsSchema, typeof levels === 'function' ? levels(rules) : levels, ['levels']);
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
export function levelName(rules: Rules, level: Level): string {
  return levelsOf(rules)[level]!.name;
}

export function termsOf(rules: Rules): Terms {
  return namesIn(rules).terms;
}

export function topLevel(rules: Rules): Level {
  return levelsOf(rules).length - 1;
}

/** The level that a name in any letter case stands for. */
export function levelNamed(rules: Rules, text: string): Level {
  return parseLevel(
    text,
    levelsOf(rules).map(({ name }) => name),
  );
}
