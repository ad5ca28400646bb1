import type { Command } from '../campaign/commands/schema.ts';
import { execute } from '../campaign/execute.ts';
import { newState, type State } from '../campaign/state.ts';
import { ordinarySheet } from '../rules/character.ts';
import { ruleSetOf } from '../rules/registry.ts';
import type { ExampleCampaign } from '../rules/rule-set.ts';
import { readTextMap } from './text-map.ts';

/** A game that is ready to play: the rule set's own example, or else one ordinary character. */
export function exampleState(system: string, seed: number): State {
  const { example, label, defaultRules } = ruleSetOf(system);
  const plain = (): ExampleCampaign => ({
    name: `${label} example`,
    characters: [ordinarySheet(system, 'Mara')],
  });
  const { name, characters, map, commands = [], numbers = defaultRules.numbers } = example ?? plain();
  const mapping = map ? [{ do: 'add-map', name: map.name, map: readTextMap(map.text) }] : [];
  return ([{ do: 'add', characters }, ...mapping, ...commands] as Command[]).reduce(
    (state, command) => execute(state, command).state,
    newState({ rules: system as never, seed, name, numbers }),
  );
}
