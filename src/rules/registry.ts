import * as z from 'zod';
import { Refusal } from '../base/refusal.ts';
import { InvalidValue, validate } from '../base/validate.ts';
import { quote } from '../base/words.ts';
import { type Game, gameOf } from './game.ts';
import { SHIPPED } from './shipped.ts';
import type { Rules } from './types.ts';

/** Something needs a rule set that is not loaded, or not the version of it that is. Nothing is wrong with the thing itself. */
export class MissingRuleSet extends Refusal {
  readonly system: string;
  /** The name of the campaign that needs it, if one does. */
  campaign: string | undefined;

  /** `misfit` says how the loaded version differs. */
  constructor(system: string, misfit?: string) {
    const name = quote(String(system));
    super(
      'missing-rule-set',
      misfit
        ? `it needs another version of the rule set ${name} than the one that is loaded (${misfit})`
        : `it needs the rule set ${name}, which is not loaded. Give its file to --rules-module, or in a program register it`,
    );
    this.system = system;
  }
}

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
  throw new MissingRuleSet(id);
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
