import type { Command } from '../../campaign/commands/schema.ts';
import { execute } from '../../campaign/execute.ts';
import { newState, type State } from '../../campaign/state.ts';
import { readTextMap } from '../../formats/text-map.ts';
import type { System } from '../../rules/rules.ts';

/** A ready game for each rule set, on maps of our own. In each, a shut door holds the worst of the radiation in. */

const MINE = `
############################
##.....#########.....#######
#.......#######........#####
#...#...#######.........####
#.........####...........###
##.........###...##......###
###..###.....+...##.......##
###..####...##............##
###..####..####..........###
##....###..#####........####
#......##..#######....######
#......'....#######'########
#..#...##....######.########
##....####..............####
####.#######.......##....###
############################`;

const SHRINE = `
########################
#......####............#
#......####..#..#..#...#
#...................####
#......####.........####
#......####..#..#..#...#
###'#######............#
###.############+#######
###.##########.....#####
#.......#####.......####
#..#.#..#####.......####
#.......+...+.......####
#.......#####.......####
##############.....#####
########################`;

const EXAMPLES: Record<System, { name: string; commands: Command[] }> = {
  under: {
    name: 'The Glowing Seam',
    commands: [
      {
        do: 'add',
        characters: [
          {
            name: 'Mara',
            hp: 110,
            bodilyDefense: 16,
            attributes: { physique: 3, dexterity: 7, intellect: 5, wisdom: 4, charisma: 6 },
          },
          {
            name: 'Tobin',
            hp: 150,
            bodilyDefense: 20,
            attributes: { physique: 9, dexterity: 5, intellect: 3, wisdom: 5, charisma: 4 },
          },
          {
            name: 'Ilse',
            hp: 90,
            bodilyDefense: 14,
            attributes: { physique: 4, dexterity: 5, intellect: 9, wisdom: 7, charisma: 5 },
          },
        ],
      },
      { do: 'add-map', name: 'Old silver mine', map: readTextMap(MINE) },
      { do: 'add-source', name: 'Cracked vein', level: 'severe', band: 4, at: { x: 20, y: 3 } },
      { do: 'set-door', door: 2, open: false },
      { do: 'add-source', name: 'Ore cart', level: 'low', band: 2, at: { x: 10, y: 8 } },
      { do: 'place', who: 'Mara', at: { x: 11, y: 6 } },
      { do: 'place', who: 'Tobin', at: { x: 8, y: 4 } },
      { do: 'place', who: 'Ilse', at: { x: 6, y: 3 } },
    ],
  },
  'labyrinth-lord': {
    name: 'Shrine of the Fallen Star',
    commands: [
      {
        do: 'add',
        characters: [
          {
            ...{ name: 'Hild', hp: 38, class: 'fighter', level: 6 },
            attributes: {
              strength: 16,
              dexterity: 11,
              constitution: 14,
              intelligence: 9,
              wisdom: 10,
              charisma: 12,
            },
          },
          {
            ...{ name: 'Osric', hp: 19, class: 'magic-user', level: 6, spellSlots: [2, 2, 2] },
            attributes: {
              strength: 8,
              dexterity: 13,
              constitution: 10,
              intelligence: 17,
              wisdom: 12,
              charisma: 10,
            },
          },
          {
            ...{ name: 'Brann', hp: 34, class: 'dwarf', level: 5 },
            attributes: {
              strength: 14,
              dexterity: 9,
              constitution: 16,
              intelligence: 10,
              wisdom: 13,
              charisma: 8,
            },
          },
        ],
      },
      { do: 'add-map', name: 'The shrine', map: readTextMap(SHRINE) },
      { do: 'add-source', name: 'Fallen star', level: 'severe', band: 2, at: { x: 16, y: 11 } },
      { do: 'add-source', name: 'Shard', level: 'moderate', band: 2, at: { x: 15, y: 3 } },
      { do: 'place', who: 'Hild', at: { x: 11, y: 3 } },
      { do: 'place', who: 'Osric', at: { x: 6, y: 2 } },
      { do: 'place', who: 'Brann', at: { x: 9, y: 3 } },
    ],
  },
};

export function exampleState(system: System, seed: number): State {
  const { name, commands } = EXAMPLES[system];
  return commands.reduce(
    (state, command) => execute(state, command).state,
    newState({ rules: system, seed, name }),
  );
}
