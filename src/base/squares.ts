export const SQUARE_FEET = 5;

/** The ways to count a diagonal step. */
export const DIAGONAL_RULES = ['equal', 'alternating', 'double'] as const;
export type Diagonals = (typeof DIAGONAL_RULES)[number];
