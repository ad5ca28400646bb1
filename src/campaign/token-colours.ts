const [DARK, LIGHT] = ['#121316', '#ffffff'];

export interface TokenColours {
  /** A hero's token, and the colour of letters on it. */
  fill: string;
  ink: string;
  /** A monster's token is dark, with a rim and letters of this. */
  bright: string;
}

/** None is on the levels' ramp, which runs from yellow through red to purple. The first five differ the most. */
export const COLOUR_NAMES = [
  'blue',
  'green',
  'cyan',
  'white',
  'pink',
  'brown',
  'navy',
  'lime',
  'teal',
  'slate',
] as const;

export type TokenColour = (typeof COLOUR_NAMES)[number];

export const TOKEN_COLOURS: Record<TokenColour, TokenColours> = {
  blue: { fill: '#1f6feb', ink: LIGHT, bright: '#6cabff' },
  green: { fill: '#12853f', ink: LIGHT, bright: '#45d67f' },
  cyan: { fill: '#5cdcf2', ink: DARK, bright: '#5cdcf2' },
  white: { fill: '#f2f4f7', ink: DARK, bright: '#f2f4f7' },
  lime: { fill: '#9be564', ink: DARK, bright: '#b4f07e' },
  brown: { fill: '#80522e', ink: LIGHT, bright: '#d6ae88' },
  navy: { fill: '#1b3480', ink: LIGHT, bright: '#a3b1ff' },
  pink: { fill: '#ffc2da', ink: DARK, bright: '#ffc2da' },
  teal: { fill: '#0a7a80', ink: LIGHT, bright: '#2fd0bb' },
  slate: { fill: '#5b6678', ink: LIGHT, bright: '#aab4c4' },
};
