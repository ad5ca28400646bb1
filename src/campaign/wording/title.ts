import { spanText } from '../../base/time.ts';
import { capitalised, listOf } from '../../base/words.ts';
import { actionNamed } from '../../rules/game.ts';
import { itemLabel } from '../../rules/gear-items.ts';
import { levelsOf, termsOf } from '../../rules/levels.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Rules } from '../../rules/types.ts';
import { marchLength } from '../commands/march.ts';
import { type Command, type CommandOf, isAction } from '../commands/schema.ts';

const TITLES = {
  'run-on': 'Flight',
  'no-way-out': 'No way out',
  damage: 'Damage',
  heal: 'Healing',
  'forget-item': 'Item forgotten',
  add: 'New character',
  'add-monster': 'New monster',
  'add-note': 'Note',
  'remove-note': 'Note removed',
  'start-fight': 'Fight begins',
  'end-fight': 'Fight over',
  'set-initiative': 'Initiative',
  'end-turn': 'Next turn',
  copy: 'Copy',
  remove: 'Character removed',
  set: 'Override',
  'set-token': 'Token changed',
  revive: 'Revival',
  place: 'Placing',
  move: 'Move',
  carry: 'Carrying',
  rules: 'Rules changed',
  'add-map': 'New map',
  'show-map': 'Map changed',
  'remove-map': 'Map removed',
  'edit-map': 'Map edited',
  reveal: 'Ground revealed',
  hide: 'Ground hidden',
  rock: 'Rock edited',
  paint: 'Level painted',
  'add-walls': 'Wall drawn',
  'set-walls': 'Wall changed',
  'remove-walls': 'Wall deleted',
  'add-door': 'Door placed',
  'set-door': 'Door',
  'remove-door': 'Door deleted',
  'add-source': 'New source',
  'add-preset': 'New source',
  'set-source': 'Source changed',
  'remove-source': 'Source removed',
} as const;

const FIELD_SEEN = { none: 'none of', explored: 'the explored part of', all: 'all of' } as const;

/** A change of settings has no lines under it, so its heading says what it set. */
function settingsTitle({ name, fieldSeen, presets }: CommandOf<'settings'>, rules: Rules): string {
  const parts = [
    name !== undefined && `the campaign is now called “${name}”`,
    fieldSeen && `players see ${FIELD_SEEN[fieldSeen]} the ${termsOf(rules).hazard}`,
    presets && `your saved sources: ${listOf(presets.map((preset) => preset.name)) || 'none'}`,
  ];
  return capitalised(parts.filter(Boolean).join('; ') || 'no setting is changed');
}

/** A heading for an action in the log. */
export function titleOf(command: Command, rules: Rules): string {
  if (isAction(command)) {
    const { title, label } = actionNamed(ruleSetOf(rules), command.do) ?? { label: capitalised(command.do) };
    return typeof title === 'function' ? title(command) : (title ?? label);
  }
  switch (command.do) {
    case 'wait':
      if (command.untilSomething) return 'Rounds until something happens';
      return command.for === '1 round' ? 'One round' : `${command.rest ? 'Rest' : 'Wait'} ${command.for}`;
    case 'set': {
      const keys = Object.keys(command.to).join();
      return keys === 'pace' ? 'Pace' : keys === 'away' ? 'Absence' : TITLES.set;
    }
    case 'settings':
      return settingsTitle(command, rules);
    case 'march':
      return command.title ?? `March ${spanText(marchLength(command, rules))}`;
    case 'expose': {
      const level = command.level.toLowerCase();
      const label = levelsOf(rules).find(({ name }) => name === level)?.label ?? capitalised(command.level);
      return level === 'none' ? 'Into the clear' : `Into ${label}`;
    }
    case 'wear':
      return `${itemLabel(rules, command.item)} put on`;
    case 'take-off':
      return `${itemLabel(rules, command.item)} taken off`;
    case 'sequence':
      return command.title;
    default:
      return TITLES[command.do];
  }
}
