import type { LabyrinthLordHappening } from './labyrinth-lord/body.ts';
import type { CommonHappening } from './types.ts';
import type { UnderHappening } from './under/body.ts';

export type HarmCause = string;
export type HealingCause = string;
export type DeathCause = string;

export type Happening = CommonHappening | UnderHappening | LabyrinthLordHappening;
