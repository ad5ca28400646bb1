import type { StartingPoint } from '../rule-set.ts';
import type { HazardNumbers } from './numbers.ts';

const CLASSES = Array.from({ length: 10 }, (_, place) => ({
  name: `Class ${place + 1}`,
  difficulty: 10 + place,
  damage: `${place + 1}d4`,
  points: '1',
}));

/** Hazards for a GM to start from. They are Hotzone's own, and follow no game. */
export const STARTING_POINTS: readonly (StartingPoint & { numbers: HazardNumbers })[] = [
  {
    name: 'Ten classes',
    description: 'A save for half damage, and a mutation for every four that fail.',
    numbers: {
      hazard: 'radiation',
      save: { dice: '1d20', kind: 'add', onPass: 'half' },
      levels: CLASSES,
      track: {
        name: 'Dose',
        steps: [{ name: 'Mutation', at: 4, note: 'Roll on your own table', resets: true }],
      },
      restHeals: '1d4',
    },
  },
  {
    name: 'Rads',
    description: 'No save and no damage, but every rad eats a point of maximum HP.',
    numbers: {
      hazard: 'radiation',
      levels: [
        { name: 'Trace', every: '1 hour', points: '1' },
        { name: 'Warm', every: '1 minute', points: '1' },
        { name: 'Hot', points: '1d3' },
        { name: 'Searing', points: '2d4' },
      ],
      track: { name: 'Rads', lowersMaxHp: true, recovers: { points: 1, every: '1 day' } },
      restHeals: '1d4',
    },
  },
  {
    name: 'Hourly exhaustion',
    description: 'A save each hour in heat or cold, and a step wearier for each failure.',
    numbers: {
      hazard: 'heat',
      save: { dice: '1d20', kind: 'add' },
      levels: [
        { name: 'Heavy', every: '1 hour', difficulty: 8, points: '1' },
        { name: 'Fierce', every: '1 hour', difficulty: 12, points: '1' },
        { name: 'Killing', every: '1 hour', difficulty: 16, points: '1d2' },
      ],
      track: {
        name: 'Exhaustion',
        recovers: { points: 1, every: '8 hours' },
        steps: [
          { name: 'Weary', at: 1, note: 'Cannot run' },
          { name: 'Flagging', at: 3, saves: -1, note: 'Cannot run, and drops any heavy load' },
          { name: 'Staggering', at: 5, saves: -3, note: 'Needs a shoulder to walk' },
          { name: 'Spent', at: 6, saves: -3, down: true },
          { name: 'Gone', at: 8, dead: true },
        ],
      },
      restHeals: '1d4',
    },
  },
  {
    name: 'Poison gas',
    description: 'A save each round. It chokes quickly, and clears in minutes of fresh air.',
    numbers: {
      hazard: 'gas',
      save: { dice: '1d20', kind: 'add' },
      levels: [
        { name: 'Faint', difficulty: 9, points: '1' },
        { name: 'Thick', difficulty: 13, damage: '1d4', points: '1' },
        { name: 'Choking', difficulty: 17, damage: '2d4', points: '1d2' },
      ],
      track: {
        name: 'Poison',
        recovers: { points: 1, every: '10 minutes' },
        steps: [
          { name: 'Streaming eyes', at: 1, note: 'Cannot see far' },
          { name: 'Retching', at: 3, saves: -2, note: 'Can move or act, but not both' },
          { name: 'Overcome', at: 6, saves: -2, down: true },
          { name: 'Suffocated', at: 10, dead: true },
        ],
      },
      restHeals: '1d4',
    },
  },
  {
    name: 'From scratch',
    description: 'One level that does damage, and nothing else.',
    numbers: { hazard: 'fumes', levels: [{ name: 'Light', damage: '1d4' }] },
  },
];
