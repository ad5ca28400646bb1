import * as z from 'zod';
import { LEVEL_LABELS, type Level, parseLevel } from '../base/level.ts';
import { LIMITS } from '../base/limits.ts';
import { InvalidValue, nameSchema, validate } from '../base/validate.ts';
import { quote } from '../base/words.ts';
import { ruleSetOf } from './registry.ts';
import type { Terms } from './rule-set.ts';
import type { Rules } from './types.ts';

export interface LevelInfo {
  /** As commands and plans write it. */
  name: string;
  label: string;
}

/** `list` is the place of the names in the rules, and `key` that of a name within its row. */
function checkedLabels(given: unknown, list: string[], key: string[]): string[] {
  const labels = validate(z.array(nameSchema), given, list);
  if (labels.length < 1 || labels.length > LIMITS.levels)
    throw new InvalidValue(list, `there must be 1 to ${LIMITS.levels} levels`);
  const names = labels.map((label) => label.toLowerCase());
  for (const [place, name] of names.entries()) {
    const [at, first] = [[...list, place, ...key], names.indexOf(name)];
    if (name === 'none' || name === 'clear')
      throw new InvalidValue(at, `${quote(labels[place]!)} stands for no level at all. Choose another name`);
    if (first < place)
      throw new InvalidValue(
        at,
        `two levels share a name: level ${first + 1} is ${quote(labels[first]!)} already`,
      );
  }
  return labels;
}

const known = new WeakMap<Rules, { terms: Terms; levels: LevelInfo[] }>();

function namesIn(rules: Rules): { terms: Terms; levels: LevelInfo[] } {
  let found = known.get(rules);
  if (!found) {
    const { levels = LEVEL_LABELS.slice(1), hazard = 'radiation', builder } = ruleSetOf(rules);
    const given = typeof levels === 'function' ? levels(rules) : levels;
    const labels = builder
      ? checkedLabels(given, ['numbers', builder.levelList], ['name'])
      : checkedLabels(given, ['levels'], []);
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
