import * as z from 'zod';
import { Refusal, within } from '../base/refusal.ts';
import { InvalidValue, validate } from '../base/validate.ts';
import { quote } from '../base/words.ts';
import { bodyOf, ordinarySheet } from '../rules/character.ts';
import { checkDeclaration } from '../rules/declaration.ts';
import { isValues } from '../rules/fields.ts';
import { type Game, gameOf } from '../rules/game.ts';
import { knownReadyMade, readyMadeItems } from '../rules/gear-items.ts';
import { withNamedFaults } from '../rules/named-faults.ts';
import { addGame, findRuleSet, removeGame } from '../rules/registry.ts';
import type { BuilderSpec, RuleSet } from '../rules/rule-set.ts';
import { checkedRules, newRules } from '../rules/rules.ts';
import { TOOLKIT, type Toolkit } from '../rules/toolkit.ts';
import { PARTY_ORDERS } from './commands/party-orders.ts';
import { CORE_NAMES } from './commands/schema.ts';
import { tableFields } from './state.ts';
import { TABLE_EVENTS } from './wording/common-events.ts';

/** What a rule module exports by default: a rule set, or a function that makes one with Hotzone's helpers. */
export type RuleModule = RuleSet | ((toolkit: Toolkit) => RuleSet);

/** The keys with which commands point at creatures, maps and dice. */
const COMMAND_KEYS = [
  'do',
  'rolls',
  'who',
  'by',
  'carrier',
  'distances',
  'source',
  'at',
  'map',
  'door',
  'walls',
];
const WAIT_KEYS = ['for', 'untilSomething', 'stop', ...Object.keys(PARTY_ORDERS)];

const registered = new WeakMap<object, string>();

/**
 * Checks a rule set, makes it available to plans, campaigns and odds, and gives its id. Registering the same one
 * again does nothing.
 */
export function registerRuleSet(module: RuleModule): string {
  const known = registered.get(module);
  if (known) return known;
  const declared = refusingErrors(() => (typeof module === 'function' ? module(TOOLKIT) : module));
  if (!isValues(declared))
    throw new Refusal(
      'bad-input',
      'this is no rule set. Export one by default, or a function that returns one',
    );
  const game = gameOf(withNamedFaults(checkDeclaration(declared)));
  if (findRuleSet(game.id))
    throw new InvalidValue(['id'], `there is already a rule set called ${quote(game.id)}`);
  refuseTakenKeys(game);
  validate(game.rulesSchema, game.defaultRules);
  addGame(game);
  try {
    refusingErrors(() => tryOut(game));
  } catch (error) {
    removeGame(game.id);
    throw error;
  }
  registered.set(module, game.id);
  return game.id;
}

/** A mistake in a rule set's own code is its author's to mend, so it is reported as bad input. */
function refusingErrors<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('bad-input', `the rule set's own code failed: ${String(error)}`);
  }
}

function refuseTakenKeys(game: Game): void {
  const refuse = (at: string[], own: object | undefined, taken: readonly string[]): void => {
    const key = Object.keys(own ?? {}).find((each) => taken.includes(each));
    if (key) throw new InvalidValue([...at, key], 'Hotzone uses this name itself. Choose another');
  };
  const onCreature = [...Object.keys(tableFields), 'system', 'name', 'hp', 'maxHp', 'dead', 'immune', 'gear'];
  refuse(['sheet'], game.sheet, onCreature);
  refuse(['body'], game.body, onCreature);
  refuse(['overrides', 'fields'], game.overrides?.fields, onCreature);
  refuse(['numbers'], game.numbers, ['roundSeconds', 'band']);
  refuse(['rulings'], game.rulings, ['diagonals', 'deathAt', 'downAt']);
  refuse(['orders'], game.orders, [...COMMAND_KEYS, ...WAIT_KEYS, 'preview']);
  refuse(['actions'], game.actions, CORE_NAMES);
  refuse(['events'], game.events, Object.keys(TABLE_EVENTS));
  for (const [name, { fields }] of Object.entries(game.actions))
    refuse(['actions', name, 'fields'], fields, COMMAND_KEYS);
}

function checkBuilder({ id, numberFields, rulingFields }: Game, builder: BuilderSpec): void {
  const placed = builder.sections.flatMap(({ keys }) => keys);
  const known = z.array(z.enum(Object.keys({ ...numberFields, ...rulingFields })));
  for (const [place, { keys }] of builder.sections.entries())
    validate(known, keys, ['builder', 'sections', place, 'keys']);
  const unplaced = Object.keys(numberFields).find(
    (key) => numberFields[key]!.default === undefined && !placed.includes(key),
  );
  if (unplaced) throw new InvalidValue(['builder', 'sections'], `none has the number ${quote(unplaced)}`);
  const list = numberFields[builder.levelList];
  if (list?.type !== 'list' || list.of.type !== 'group' || list.of.fields.name?.type !== 'name')
    throw new InvalidValue(['builder', 'levelList'], 'this must be a list in numbers whose rows have a name');
  for (const { name, numbers } of builder.startingPoints)
    within(`the starting point ${quote(name)}`, () => newRules(id, { numbers }));
}

/** Finds what only running the rule set can: faults in its levels, and a new character that could not be saved. */
function tryOut(game: Game): void {
  checkedRules(game.defaultRules);
  if (game.builder) checkBuilder(game, game.builder);
  readyMadeItems(game.defaultRules).forEach((item, index) => {
    try {
      knownReadyMade(game.defaultRules, item);
    } catch (error) {
      throw error instanceof InvalidValue ? error.inside(['gear', 'items', index]) : error;
    }
  });
  const advice =
    'an ordinary character cannot be made. Give each field of the sheet and body a default or an example';
  within(advice, () => {
    const body = bodyOf(ordinarySheet(game.id, 'Mara', 20), game.defaultRules);
    validate(game.bodySchema, body);
  });
}
