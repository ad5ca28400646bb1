import { TOKEN_COLOURS } from '../campaign/token-colours.ts';
import type { TokenLook } from '../campaign/token-looks.ts';

/** How tokens and health look, on the screen and in every export. Lengths are shares of a token's radius. */

const ROUND = 'M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0z';
const SIX_SIDED = 'M0-1.1L.96-.55V.55L0 1.1L-.96.55V-.55z';

export interface TokenArt {
  /** An SVG path round 0, 0. Heroes and monsters differ by shape, which also shows in black and white. */
  outline: string;
  rim: string;
  fill: string;
  ink: string;
  /** How much of the outline the face takes, inside the rim. */
  face: number;
  letterSize: number;
}

export function tokenArt({ colour, isMonster, initials }: TokenLook, hasPortrait: boolean): TokenArt {
  const { fill, ink, bright } = TOKEN_COLOURS[colour];
  const sizes = { face: hasPortrait ? 0.82 : 0.87, letterSize: Math.min(0.88, 2 / [...initials].length) };
  if (isMonster) return { outline: SIX_SIDED, rim: bright, fill: '#16171b', ink: bright, ...sizes };
  return { outline: ROUND, rim: hasPortrait ? fill : '#ffffff', fill, ink, ...sizes };
}

export type HealthState = 'well' | 'hurt' | 'critical';

export const HEALTH_COLOURS: Record<HealthState, string> = {
  well: '#3ecf7a',
  hurt: '#ffb020',
  critical: '#ff4d4d',
};

/** Hurt is half of its HP or less, and critical a quarter or less. */
export function healthState(health: number): HealthState {
  return health > 0.5 ? 'well' : health > 0.25 ? 'hurt' : 'critical';
}

/** Where the health bar lies. */
export const HEALTH_BAR = { x: -0.8, y: 0.72, width: 1.6, height: 0.24 } as const;
