import type { ExampleCampaign } from '../rule-set.ts';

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

/** A shut door holds the worst of the radiation in. */
export const example: ExampleCampaign = {
  name: 'Shrine of the Fallen Star',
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
  map: { name: 'The shrine', text: SHRINE },
  commands: [
    { do: 'add-source', name: 'Fallen star', level: 'severe', band: 2, at: { x: 16, y: 11 } },
    { do: 'add-source', name: 'Shard', level: 'moderate', band: 2, at: { x: 15, y: 3 } },
    { do: 'place', who: 'Hild', at: { x: 11, y: 3 } },
    { do: 'place', who: 'Osric', at: { x: 6, y: 2 } },
    { do: 'place', who: 'Brann', at: { x: 9, y: 3 } },
  ],
};
