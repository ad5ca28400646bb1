import type { Sheet } from '../../src/rules/types.ts';

/** For each game: an ordinary hero for 10 rounds, and a mighty one for the 100 that a card looks ahead. */
export const HEROES: Record<string, { hero: Sheet; rounds: number }[]> = Object.fromEntries(
  Object.entries({
    under: [
      { hp: 60, bodilyDefense: 15, attributes: { physique: 5, dexterity: 5 } },
      { hp: 600, bodilyDefense: 25, attributes: { physique: 12, dexterity: 12 } },
    ],
    'labyrinth-lord': [
      { hp: 40, save: 12 },
      { hp: 100, save: 4 },
    ],
    starfinder: [
      { hp: 46, fortitude: 7, level: 6 },
      { hp: 150, fortitude: 16, level: 20 },
    ],
    pathfinder: [
      { hp: 67, fortitude: 9, level: 7, attributes: { strength: 18, constitution: 16 } },
      { hp: 250, fortitude: 20, level: 20, attributes: { strength: 24, constitution: 24 } },
    ],
  }).map(([system, sheets]) => [
    system,
    sheets.map((sheet, place) => ({ hero: { name: 'Mara', ...sheet }, rounds: place === 0 ? 10 : 100 })),
  ]),
);
