import { LEVEL_LABELS, parseLevel } from '../../base/level.ts';
import type { Command } from '../commands/schema.ts';
import { SPELL_LABELS } from './labels.ts';

const TITLES = {
  damage: 'Damage',
  heal: 'Healing',
  blast: 'Nuclear blast',
  flee: 'Flight',
  mend: 'Mending',
  add: 'New character',
  copy: 'Copy',
  remove: 'Character removed',
  set: 'Override',
  revive: 'Revival',
  symptom: 'Symptom',
  place: 'Placing',
  move: 'Move',
  carry: 'Carrying',
  rules: 'Rules changed',
  settings: 'Settings changed',
  'add-map': 'New map',
  'show-map': 'Map changed',
  'remove-map': 'Map removed',
  'edit-map': 'Map edited',
  rock: 'Rock edited',
  paint: 'Level painted',
  'add-walls': 'Wall drawn',
  'set-walls': 'Wall switched',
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
export function titleOf(command: Command): string {
  switch (command.do) {
    case 'wait':
      if (command.untilSomething) return 'Rounds until something happens';
      return command.for === '1 round' ? 'One round' : `${command.rest ? 'Rest' : 'Wait'} ${command.for}`;
    case 'expose':
      return command.level === 'none' ? 'Into the clear' : `Into ${LEVEL_LABELS[parseLevel(command.level)]}`;
    case 'hit':
      return `${command.dice} of radiation`;
    case 'cast':
      return SPELL_LABELS[command.spell];
    case 'sequence':
      return command.title;
    default:
      return TITLES[command.do];
  }
}
