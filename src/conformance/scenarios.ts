import type { Command, SingleCommand } from '../campaign/commands/schema.ts';
import { execute } from '../campaign/execute.ts';
import { offersFor } from '../campaign/offers.ts';
import { newState, type State } from '../campaign/state.ts';
import { ordinarySheet } from '../rules/character.ts';
import { mayBeLeftOut, type Values, withDefaults } from '../rules/fields.ts';
import type { Game } from '../rules/game.ts';
import type { GearItem } from '../rules/gear.ts';
import { readyMadeItems } from '../rules/gear-items.ts';
import { levelsOf } from '../rules/levels.ts';
import type { RuleChanges } from '../rules/rules.ts';
import type { Orders, Rules, Sheet } from '../rules/types.ts';

export interface CheckOptions extends RuleChanges {
  /** Whom to check with: the example campaign's characters, or else an ordinary one, unless given. */
  characters?: Sheet[];
}

/** A party that has just stepped into one level. */
export interface Scenario {
  /** Says which it is, in a report of a fault. */
  title: string;
  state: State;
  orders: Orders;
}

const SEEDS = [1, 2, 3];
/** Enough HP to live through a few rounds of anything, and so to reach the rules for getting well. */
const STURDY_HP = 1000;

/** Every standing order that can be given without being told a value. */
function allOrders({ orders }: Game): Orders {
  const given = Object.entries(orders).map(([key, field]) => [
    key,
    field.type === 'boolean' ? true : (field.example ?? field.suggestions?.[1]),
  ]);
  return Object.fromEntries(given.filter(([, value]) => value !== undefined));
}

export function scenariosFor(game: Game, { characters, ...changes }: CheckOptions): Scenario[] {
  const usual = characters ?? game.example?.characters ?? [ordinarySheet(game.id, 'Mara')];
  const sturdy = { ...usual[0]!, name: 'A sturdy copy', hp: STURDY_HP, maxHp: STURDY_HP };
  const party: Command = { do: 'add', characters: [...usual, sturdy] };
  return SEEDS.flatMap((seed) => {
    const { state } = execute(newState({ rules: game.id, seed, ...changes }), party);
    const dressed = seed === SEEDS[1] ? inGear(game, state) : state;
    return levelsOf(state.rules)
      .slice(1)
      .map(({ name, label }) => ({
        title: `in ${label} with seed ${seed}${dressed === state ? '' : ', in gear'}`,
        state: execute(dressed, { do: 'expose', who: everyone(state), level: name }).state,
        orders: seed === SEEDS[0] ? {} : allOrders(game),
      }));
  });
}

/** An item with every effect that the game can use. It runs out in the middle of each check. */
export function sampleItem({ gear = {} }: Game, rules: Rules): GearItem {
  const names = levelsOf(rules).map(({ name }) => name);
  return {
    name: 'A sample item',
    counts: { [names.at(-1)!]: names.at(-2)! },
    ...(gear.bonus && { bonus: 2 }),
    ...(gear.resist && { resist: 1 }),
    lasts: '2 rounds',
  };
}

/** Gives the first character each ready-made item, and everyone the sample. */
function inGear(game: Game, state: State): State {
  const who = everyone(state);
  const steps: SingleCommand[] = [
    ...readyMadeItems(state.rules).map(({ name }) => ({ do: 'wear' as const, who: who[0]!, item: name })),
    { do: 'wear', who, item: sampleItem(game, state.rules) },
  ];
  return execute(state, { do: 'sequence', title: 'Gear', steps }).state;
}

export function everyone({ creatures }: State): string[] {
  return creatures.map(({ id }) => id);
}

/** A use of each of the game's actions on one living character: as it is offered, or else with its examples. */
export function sampleActions(game: Game, state: State, who: string): SingleCommand[] {
  const creature = state.creatures.find(({ id }) => id === who)!;
  const offered = offersFor(creature, state.rules).map(({ command }) => command);
  const others = Object.entries(game.actions).flatMap(([name, action]): Values[] => {
    if (action.kind === 'flee') return [{ do: name, who }];
    if (action.kind === 'blast') return [{ do: name, distances: { [who]: 0 } }];
    const { fields = {}, offers } = action;
    const args = withDefaults(fields, {}, 'example');
    const isComplete = Object.entries(fields).every(([key, field]) => key in args || mayBeLeftOut(field));
    return !offers && isComplete ? [{ do: name, who, ...args }] : [];
  });
  return [...offered, ...others] as SingleCommand[];
}
