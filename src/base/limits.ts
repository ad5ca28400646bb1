import { Refusal } from './refusal.ts';

/** The largest input that Hotzone accepts. docs/limits.md states these for users. */
export const LIMITS = {
  mapSide: 4000,
  mapSquares: 2100 * 2100,
  wallSegments: 200_000,
  /** The squares that each wall passes through, added up. */
  wallSquares: 2 ** 23 - 1,
  /** Where a space between walls that holds no square's centre passes from one square to the next. */
  slits: 250_000,
  floors: 200,
  /** The scenes and other entries in one Foundry pack or adventure. */
  packDocuments: 50_000,
  fileBytes: 250 * 1024 * 1024,
  /** Of a map's or a party's file, or one entry of a pack, without its pictures, long passages and indents. */
  textBytes: 64 * 1024 * 1024,
  /** The rectangles that make up the rock, or the field, in a drawing of a map. */
  drawnRects: 200_000,
  /** All of a campaign's pictures. In base64, and with a long history, they must still fit a file that imports. */
  pictureBytes: 300 * 1024 * 1024,
  creatures: 2000,
  creatureSize: 12,
  sources: 1000,
  wornItems: 50,
  /** The GM's notes on one creature. */
  notes: 20,
  /** Treatments in one day of a wait. */
  dailyCare: 20,
  ownItems: 500,
  /** In one rule set, besides the clear. */
  levels: 10,
  diceInRoll: 1000,
  dieSides: 1000,
  /** HP, scores, bonuses and the like, either side of zero. */
  number: 1_000_000,
  waitSeconds: 100 * 366 * 86_400,
  /** A wait that never settles, such as years in a level that cannot hit, ends here. */
  eventsInAction: 200_000,
  /** All of a plan's log is held until it has been played. */
  eventsInPlan: 250_000,
  nameLength: 200,
} as const;

export function refuseAbove(limit: number, found: number, what: string): void {
  if (found > limit) {
    const show = (count: number): string => count.toLocaleString('en');
    throw new Refusal('too-large', `${show(found)} ${what} is more than the limit of ${show(limit)}`);
  }
}
