import { spanText } from '../../base/time.ts';
import { capitalised } from '../../base/words.ts';
import { actionNamed } from '../../rules/game.ts';
import { itemLabel } from '../../rules/gear-items.ts';
import { levelsOf } from '../../rules/levels.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Rules } from '../../rules/types.ts';
import { marchLength } from '../commands/march.ts';
import { type Command, isAction } from '../commands/schema.ts';

const TITLES = {
  damage: 'Damage',
  heal: 'Healing',
  'forget-item': 'Item forgotten',
  add: 'New character',
  copy: 'Copy',
  remove: 'Character removed',
  set: 'Override',
  revive: 'Revival',
  place: 'Placing',
  move: 'Move',
  carry: 'Carrying',
  rules: 'Rules changed',
  settings: 'Settings changed',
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
    case 'march':
      return `March ${spanText(marchLength(command, rules))}`;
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
