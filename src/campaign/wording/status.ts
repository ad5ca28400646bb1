import type { Level } from '../../base/level.ts';
import { listOf } from '../../base/words.ts';
import { isDown, isHpDown, radiationFelt, valuesOf } from '../../rules/character.ts';
import { fieldLabel, fieldNamed, withDefaults } from '../../rules/fields.ts';
import { countedLevel, wornBy } from '../../rules/gear.ts';
import { levelsOf, termsOf } from '../../rules/levels.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Affliction, Score } from '../../rules/rule-set.ts';
import { timed } from '../../rules/toolkit.ts';
import type { Body, Rules } from '../../rules/types.ts';
import { effectsText } from './gear.ts';
import { immunityLabels, valueLabel } from './labels.ts';
import { timerText } from './timer.ts';

/** What a character's card shows. */

export type { Affliction, Score };

export function scoresOf(body: Body, rules: Rules): Score[] {
  return ruleSetOf(body).scores?.(body, rules) ?? [];
}

/** What ails a character, worst first, and then what protects it. */
export function afflictionsOf(body: Body, rules: Rules, now: number): Affliction[] {
  if (body.dead) return [{ kind: 'dead', label: 'Dead', urgent: true, outward: true }];
  const own = ruleSetOf(body).afflictions?.(body, rules, now) ?? trackedValues(body, now);
  // The game's own time of waking means nothing while HP keeps the character down.
  const found = own.filter(({ kind }) => kind !== 'unconscious' || !isHpDown(body.hp, rules));
  if (isDown(body, rules) && !found.some(({ kind }) => kind === 'unconscious'))
    found.unshift({ kind: 'unconscious', label: 'Unconscious', urgent: true, outward: true });
  const immune = immunityLabels(body.immune, termsOf(rules));
  if (immune.length > 0) found.push({ kind: 'immune', label: `Immune to ${listOf(immune)}`, outward: true });
  return [...found, ...gearOn(body, rules, now)];
}

/** What a character wears, each with its time left. */
function gearOn(body: Body, rules: Rules, now: number): Affliction[] {
  return wornBy(body).map((item) => ({
    kind: 'gear',
    label: item.name,
    note: effectsText(item, termsOf(rules), ruleSetOf(rules).gear),
    outward: true,
    ...timed('ends', item.until ?? null, now),
  }));
}

/** For a rule set that does not word its afflictions: each value that it tracks, unless that is as it began. */
function trackedValues(body: Body, now: number): Affliction[] {
  const { body: fields = {}, sheet } = ruleSetOf(body);
  const fresh = withDefaults(fields);
  return Object.entries(fields).flatMap(([kind, field]): Affliction[] => {
    const value = valuesOf(body)[kind];
    if (fieldNamed(sheet, kind) || JSON.stringify(value) === JSON.stringify(fresh[kind])) return [];
    const label = fieldLabel(kind, field);
    if (field.type === 'timer') {
      const recovery = { label: `${label.toLowerCase()} ends` };
      return [{ kind, label, recovery, ...timed('ends', value as number | null, now) }];
    }
    if (value === true) return [{ kind, label }];
    if (typeof value === 'number')
      return [{ kind, label: `${label} ${value}`, counter: { name: label, value } }];
    return [{ kind, label: `${label}: ${valueLabel(value)}` }];
  });
}

export function afflictionText(affliction: Affliction): string {
  return affliction.timer ? `${affliction.label} (${timerText(affliction, false)})` : affliction.label;
}

/** What the next round holds for a character that faces one level and stands in another, or the same. It may be empty. */
export function threatText(body: Body, facing: Level, around: Level, rules: Rules): string {
  const counted = radiationFelt(body, rules) === 'all' ? countedLevel(body, around) : around;
  const label = counted === 0 ? 'clear' : levelsOf(rules)[counted]!.label;
  const counts = counted === around ? '' : `Counts as ${label}. `;
  const crossed = facing > counted ? `Crossed ${levelsOf(rules)[facing]!.label}. ` : '';
  return (counts + crossed + (ruleSetOf(body).threat?.(body, facing, rules) ?? '')).trim();
}
