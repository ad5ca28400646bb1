import type { ExampleCampaign } from '../rule-set.ts';

const BARROW = `
############################
###...############.....#####
##.....##########.......####
##.....'.....###....#....###
##.....#####.###.........###
###...######.....+.......###
####.#######.###....#....###
####.#######.####.......####
###...######.#####.....#####
##.....###.....#####+#######
##.....+...#.#..####.#######
##.....###.....'.......#####
###...####.....#####...#####
############################`;

/** The idol's radiation goes through the rock, into the passages around it. */
export const example: ExampleCampaign = {
  name: 'Barrow of the Green Idol',
  characters: [
    { name: 'Aldric', hp: 67, fortitude: 9, level: 7, attributes: { strength: 18, constitution: 16 } },
    { name: 'Sefa', hp: 52, fortitude: 7, level: 7, attributes: { strength: 12, constitution: 14 } },
    { name: 'Nim', hp: 37, fortitude: 3, level: 7, attributes: { strength: 8, constitution: 12 } },
  ],
  map: { name: 'The barrow', text: BARROW },
  commands: [
    { do: 'add-source', name: 'Green idol', level: 'high', band: 4, at: { x: 22, y: 4 } },
    { do: 'add-source', name: 'Grave goods', level: 'low', band: 1, at: { x: 3, y: 11 } },
    { do: 'place', who: 'Aldric', at: { x: 14, y: 5 } },
    { do: 'place', who: 'Sefa', at: { x: 12, y: 4 } },
    { do: 'place', who: 'Nim', at: { x: 6, y: 3 } },
  ],
};
