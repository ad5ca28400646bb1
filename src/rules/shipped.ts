import type { HazardHappening } from './custom/body.ts';
import { custom } from './custom/index.ts';
import type { LabyrinthLordHappening } from './labyrinth-lord/body.ts';
import { labyrinthLord } from './labyrinth-lord/index.ts';
import type { PathfinderHappening } from './pathfinder/body.ts';
import { pathfinder } from './pathfinder/index.ts';
import type { RuleSet } from './rule-set.ts';
import type { StarfinderHappening } from './starfinder/body.ts';
import { starfinder } from './starfinder/index.ts';
import type { UnderHappening } from './under/body.ts';
import { under } from './under/index.ts';

/** The rule sets that come with Hotzone. The first is the default. No other code outside their folders names one. */
export const SHIPPED: readonly RuleSet[] = [under, labyrinthLord, starfinder, pathfinder, custom];

/** The names of their actions, with which TypeScript tells one command from another. */
export type ShippedActionName = 'blast' | 'flee' | 'hit' | 'cast' | 'mend' | 'symptom' | 'cure';

/** What their rules report. */
export type ShippedHappening =
  UnderHappening | LabyrinthLordHappening | StarfinderHappening | PathfinderHappening | HazardHappening;

export type { LabyrinthLordSheet } from './labyrinth-lord/sheet.ts';
export type { UnderSheet } from './under/sheet.ts';
