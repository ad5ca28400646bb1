import { labyrinthLord } from './labyrinth-lord/index.ts';
import type { RuleSet } from './rule-set.ts';
import { under } from './under/index.ts';

/** The rule sets that come with Hotzone. The first is the default. No other code outside their folders names one. */
export const SHIPPED: readonly RuleSet[] = [under, labyrinthLord];
