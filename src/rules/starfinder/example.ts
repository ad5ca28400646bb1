import type { ExampleCampaign } from '../rule-set.ts';

const FREIGHTER = `
##############################
#######.....#....#....########
#######.....#....#....#......#
####..#.....##+####'###......#
##....###'###.........+......#
#.....'...............+......#
#.....'.........#######......#
##....###+###...#.....#......#
####..#.....#...+.....###+####
#######.....#...#.....#....###
#######.....#...#.....#....###
##############################`;

/** The leak goes through the bulkheads, so only distance and armor help. */
export const example: ExampleCampaign = {
  name: 'The Drifting Freighter',
  characters: [
    { name: 'Vesna', hp: 46, fortitude: 7, level: 6 },
    { name: 'Okoro', hp: 40, fortitude: 5, level: 6 },
    { name: 'Pim', hp: 32, fortitude: 2, level: 5 },
  ],
  map: { name: 'Engine deck', text: FREIGHTER },
  commands: [
    { do: 'add-source', name: 'Cracked reactor', level: 'severe', band: 4, at: { x: 26, y: 4 } },
    { do: 'add-source', name: 'Spent fuel', level: 'low', band: 1, at: { x: 8, y: 10 } },
    { do: 'wear', who: 'Okoro', item: 'armor' },
    { do: 'place', who: 'Vesna', at: { x: 12, y: 5 } },
    { do: 'place', who: 'Okoro', at: { x: 13, y: 6 } },
    { do: 'place', who: 'Pim', at: { x: 5, y: 5 } },
  ],
};
