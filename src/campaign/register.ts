import { gameOf } from '../rules/game.ts';
import { addGame } from '../rules/registry.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { TOOLKIT, type Toolkit } from '../rules/toolkit.ts';

/** What a rule module exports by default: a rule set, or a function that makes one with Hotzone's helpers. */
export type RuleModule = RuleSet | ((toolkit: Toolkit) => RuleSet);

/** Makes a rule set available to plans, campaigns and odds, and gives its id. */
export function registerRuleSet(module: RuleModule): string {
  const game = gameOf(typeof module === 'function' ? module(TOOLKIT) : module);
  addGame(game);
  return game.id;
}
