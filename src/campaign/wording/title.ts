import { spanText } from '../../base/time.ts';
import { capitalised, listOf, plural } from '../../base/words.ts';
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
  add: 'New character',
  'add-monster': 'New monster',
  'add-note': 'Note',
  'remove-note': 'Note removed',
  'start-fight': 'Fight begins',
  'end-fight': 'Fight over',
  'set-initiative': 'Initiative',
  'end-turn': 'Next turn',
  look: 'Screens shown',
  update: 'Sheet updated',
  copy: 'Copy',
  remove: 'Character removed',
  'set-token': 'Token changed',
  revive: 'Revival',
  place: 'Placing',
  move: 'Move',
  carry: 'Carrying',
  rules: 'Rules changed',
  'add-map': 'New map',
  'show-map': 'Map changed',
  'remove-map': 'Map removed',
  reveal: 'Ground revealed',
  hide: 'Ground hidden',
  rock: 'Rock edited',
  paint: 'Level painted',
  'add-walls': 'Wall drawn',
  'set-walls': 'Wall changed',
  'remove-walls': 'Wall deleted',
  'add-door': 'Door placed',
  'remove-door': 'Door deleted',
  'add-source': 'New source',
  'add-preset': 'New source',
  'remove-source': 'Source removed',
} as const;

/** For an override of just one of the table's own values. */
const OVERRIDES: Record<string, string> = {
  pace: 'Pace',
  away: 'Absence',
  npc: 'The party',
  realDice: 'Real dice',
  hidden: 'What players see',
  sicknessHidden: 'What players see',
  geiger: 'What players see',
};

/** Its pace, scale and time have lines under the heading. The rest must be said here. */
function mapTitle({ name, picture, fog, sightRange }: CommandOf<'edit-map'>): string {
  const parts = [
    name !== undefined && `map renamed “${name}”`,
    picture !== undefined && (picture ? 'new picture for the map' : 'map’s picture removed'),
    fog !== undefined && `fog switched ${fog ? 'on' : 'off'}`,
    sightRange !== undefined &&
      (sightRange ? `the party sees ${plural(sightRange, 'square')}` : 'no limit to sight'),
  ];
  return capitalised(parts.filter(Boolean).join('; ') || 'map edited');
}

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
    case 'set':
      return OVERRIDES[Object.keys(command.to).join()] ?? 'Override';
    case 'edit-map':
      return mapTitle(command);
    case 'set-source':
      if (command.name !== undefined) return `Source renamed “${command.name}”`;
      if (command.ignoresWalls === undefined) return 'Source changed';
      return command.ignoresWalls ? 'Source passes through walls' : 'Source stopped by walls';
    case 'set-door':
      if (command.seeThrough !== undefined && command.secret === undefined)
        return command.seeThrough ? 'Door made see-through' : 'Door no longer see-through';
      return command.secret === undefined
        ? 'Door'
        : command.secret
          ? 'Door made secret'
          : 'Door no longer secret';
    case 'forget-item':
      return `“${command.item}” taken off your list of gear`;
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
