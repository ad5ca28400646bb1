import { Refusal } from '../base/refusal.ts';
import { quote } from '../base/words.ts';
import type { RuleSet } from './rule-set.ts';

/** A mistake in an outside rule set is its author's to mend, so it is reported as a `Refusal` that says where it is. */

export function ruleSetFault(id: string, fault: string): Refusal {
  return new Refusal('unsupported', `the rule set ${quote(id)} ${fault}`);
}

/** The same rule set, in which a function that throws an error is refused by its name. */
export function withNamedFaults(ruleSet: RuleSet): RuleSet {
  const wrapped = (part: unknown, owner: object, path: string[]): unknown => {
    if (typeof part === 'function') return (...args: unknown[]) => call(() => part.apply(owner, args), path);
    if (typeof part !== 'object' || part === null || Array.isArray(part)) return part;
    return Object.fromEntries(
      Object.entries(part).map(([key, value]) => [key, wrapped(value, part, [...path, key])]),
    );
  };
  const call = (work: () => unknown, path: string[]): unknown => {
    try {
      const result = work();
      if (result instanceof Promise) throw new Error('it is async, and nothing waits for a rule');
      return result;
    } catch (thrown) {
      // Hotzone leaves a rule by throwing a symbol, as when it waits for dice.
      if (thrown instanceof Refusal || typeof thrown === 'symbol') throw thrown;
      const fault = ruleSetFault(ruleSet.id, `failed in ${path.join('.')}: ${String(thrown)}`);
      throw Object.assign(fault, { cause: thrown });
    }
  };
  return wrapped(ruleSet, ruleSet, []) as RuleSet;
}
