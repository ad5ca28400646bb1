import * as z from 'zod';
import { Refusal } from '../base/refusal.ts';
import { InvalidValue, validate } from '../base/validate.ts';
import { quote } from '../base/words.ts';
import { type Game, gameOf } from './game.ts';
import { SHIPPED } from './shipped.ts';
import type { Rules } from './types.ts';

const games = new Map<string, Game>(SHIPPED.map((ruleSet) => [ruleSet.id, gameOf(ruleSet)]));

/** The shipped rule sets, then those that have been registered. */
export function allRuleSets(): Game[] {
  return [...games.values()];
}

/** Whether it comes with Hotzone, so that its rulings are Hotzone's own. */
export function isShipped(id: string): boolean {
  return SHIPPED.some((ruleSet) => ruleSet.id === id);
}

export function findRuleSet(id: string): Game | undefined {
  return games.get(id);
}

/** The rule set with this id, or the one that some rules, a body or an event belong to. */
export function ruleSetOf(of: string | { system: string }): Game {
  const id = typeof of === 'string' ? of : of.system;
  const game = games.get(id);
  if (game) return game;
  throw new Refusal(
    'missing-rule-set',
    `This needs the rule set ${quote(String(id))}, which is not loaded. Start Hotzone with --rules-module and its file.`,
  );
}

/** Takes a game that `registerRuleSet` has checked. */
export function addGame(game: Game): void {
  games.set(game.id, game);
}

export function removeGame(id: string): void {
  games.delete(id);
}

/** The rule set that a user names, at the place `at` in what they gave. */
export function ruleSetNamed(id: unknown, at: PropertyKey[]): Game {
  try {
    return ruleSetOf(validate(z.enum([...games.keys()]), id, at));
  } catch (error) {
    if (!(error instanceof InvalidValue) || typeof id !== 'string') throw error;
    throw new InvalidValue(at, `${error.fault} A rule set of your own is loaded with --rules-module.`);
  }
}

/** The rules of each shipped game with nothing changed, by its id. */
export const DEFAULT_RULES: Record<string, Rules> = Object.fromEntries(
  allRuleSets().map(({ id, defaultRules }) => [id, defaultRules]),
);
