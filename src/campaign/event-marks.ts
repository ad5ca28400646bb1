import { termsOf } from '../rules/levels.ts';
import { ruleSetOf } from '../rules/registry.ts';
import { differences, hasHouseRules } from '../rules/rules.ts';
import type { Rules } from '../rules/types.ts';
import type { GameEvent } from './event.ts';

type Marks = Pick<GameEvent, 'system' | 'house' | 'terms'>;

/** Rules are replaced and never changed, and comparing them with the defaults takes longer than a round does. */
const known = new WeakMap<Rules, Marks>();

/** What every event under these rules is marked with. */
export function marksOf(rules: Rules): Marks {
  let marks = known.get(rules);
  if (!marks) {
    const { id: system, defaultRules, builder } = ruleSetOf(rules);
    const terms = termsOf(rules);
    // A builder's default words are only a starting point, which a later version may change.
    const isRenamed = builder !== undefined || differences(termsOf(defaultRules), terms).length > 0;
    marks = { system, ...(hasHouseRules(rules) && { house: true }), ...(isRenamed && { terms }) };
    known.set(rules, marks);
  }
  return marks;
}
