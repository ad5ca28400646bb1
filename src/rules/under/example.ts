import type { ExampleCampaign } from '../rule-set.ts';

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

/** A shut door holds the worst of the radiation in. */
export const example: ExampleCampaign = {
  name: 'The Glowing Seam',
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
  map: { name: 'Old silver mine', text: MINE },
  commands: [
    { do: 'add-source', name: 'Cracked vein', level: 'severe', band: 4, at: { x: 20, y: 3 } },
    { do: 'set-door', door: 2, open: false },
    { do: 'add-source', name: 'Ore cart', level: 'low', band: 2, at: { x: 10, y: 8 } },
    { do: 'place', who: 'Mara', at: { x: 11, y: 6 } },
    { do: 'place', who: 'Tobin', at: { x: 8, y: 4 } },
    { do: 'place', who: 'Ilse', at: { x: 6, y: 3 } },
  ],
};
