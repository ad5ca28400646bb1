import type { Level } from '../../base/level.ts';
import { capitalised, listOf, signed } from '../../base/words.ts';
import type { GearSpec, GearUse, StoredItem } from '../../rules/gear.ts';
import type { OwnItem } from '../../rules/gear-items.ts';
import { termsOf } from '../../rules/levels.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Terms } from '../../rules/rule-set.ts';
import type { Rules } from '../../rules/types.ts';

function levelLabel(level: Level, { levels }: Terms): string {
  return level === 0 ? 'clear' : levels[level - 1]!;
}

/** What an item does, as in "Low counts as clear; +4 to saves". */
export function effectsText(
  { counts = [], bonus, resist }: StoredItem,
  terms: Terms,
  spec: GearSpec | undefined,
): string {
  const phrases = [...new Set(counts.map(({ as }) => as))].map((as) => {
    const levels = counts.filter((each) => each.as === as).map(({ level }) => levelLabel(level, terms));
    const isAll = levels.length > 1 && levels.length === terms.levels.length;
    const verb = isAll || levels.length === 1 ? 'counts' : 'count';
    return `${isAll ? 'every level' : listOf(levels)} ${verb} as ${levelLabel(as, terms)}`;
  });
  if (bonus) phrases.push(`${signed(bonus)} to ${spec?.bonus}`);
  if (resist) phrases.push(`${resist} off ${spec?.resist}`);
  return phrases.join('; ') || 'no effect on the rolls';
}

/** What an item does and for how long, as a sentence. */
export function itemSentence(item: OwnItem, rules: Rules): string {
  const effects = capitalised(effectsText(item, termsOf(rules), ruleSetOf(rules).gear));
  return `${effects}${item.lasts ? `, for ${item.lasts}` : ''}.`;
}

/** What an item did, as a line of an event's working. */
export function gearLine(use: GearUse, terms: Terms): string {
  if ('bonus' in use) return `${use.item}: ${signed(use.bonus)}`;
  if ('as' in use)
    return `${use.item}: ${levelLabel(use.level, terms)} counts as ${levelLabel(use.as, terms)}`;
  return `${use.item} resists ${use.resist}: ${use.from} becomes ${Math.max(0, use.from - use.resist)}`;
}
