import type { ExampleCampaign } from '../rule-set.ts';
import type { HazardNumbers } from './numbers.ts';

const CELLARS = `
##########################
#.......#######..........#
#.......#######..##..##..#
#.......'.....#..........#
#.......#####.#..........#
####'########.+..##..##..#
####.########.#..........#
####.########.#######'####
##.......####.#######.####
##.......####..........###
##.......'.............###
##.......####..........###
##########################`;

const SPORES: HazardNumbers = {
  hazard: 'spores',
  save: { dice: '1d20', kind: 'add', onPass: 'half' },
  levels: [
    { name: 'Thin', every: '10 minutes', difficulty: 11, points: '1' },
    { name: 'Thick', difficulty: 13, damage: '1d4', points: '1' },
    { name: 'Billowing', difficulty: 15, damage: '2d6', points: '1d2' },
  ],
  track: {
    name: 'Spore load',
    recovers: { points: 1, every: '1 day' },
    steps: [
      { name: 'Coughing', at: 1, note: 'Cannot sneak' },
      { name: 'Wheezing', at: 3, saves: -2 },
      { name: 'Choking', at: 5, saves: -2, down: true },
      { name: 'Overgrown', at: 7, dead: true },
    ],
  },
  restHeals: '1d3',
};

/** A shut door holds in the worst of the spores. */
export const example: ExampleCampaign = {
  name: 'The Blighted Cellars',
  numbers: SPORES,
  characters: [
    { name: 'Ysolde', hp: 28, save: 3 },
    { name: 'Bram', hp: 40, save: 5 },
    { name: 'Pip', hp: 18, save: 1 },
  ],
  map: { name: 'Brewery cellars', text: CELLARS },
  commands: [
    { do: 'add-source', name: 'Great puffball', level: 'billowing', band: 4, at: { x: 20, y: 3 } },
    { do: 'add-source', name: 'Mouldy casks', level: 'thick', band: 2, at: { x: 3, y: 10 } },
    { do: 'place', who: 'Ysolde', at: { x: 13, y: 5 } },
    { do: 'place', who: 'Bram', at: { x: 4, y: 8 } },
    { do: 'place', who: 'Pip', at: { x: 6, y: 3 } },
  ],
};
