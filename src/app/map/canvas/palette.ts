const DARK = {
  floor: '#50545e',
  grid: '#00000038',
  rock: '#15161a',
  hatch: '#33373f',
  rockEdge: '#9ba1ad',
  /** How dark the floor is at the foot of a rock wall, and how much its flagstones differ. */
  shadow: 0.75,
  mottle: 0.09,
  /** How strongly the edge of a band shines, and how near to white. */
  glow: 0.62,
  glowWhiteness: 0.5,
  veil: '#eef1f68c',
  veilEdge: '#0b0c0e73',
  fog: '#0b0c0e',
  remembered: '#0b0c0e61',
  sheerRemembered: '#05071130',
  sheerFog: '#05071173',
  fogEdge: '#a9c4ff80',
};

export type Palette = typeof DARK;

const LIGHT: Palette = {
  floor: '#fdfcf9',
  grid: '#16181c24',
  rock: '#dcdde1',
  hatch: '#868b95',
  rockEdge: '#2a2d33',
  shadow: 0.22,
  mottle: 0.035,
  glow: 0.7,
  glowWhiteness: 0,
  veil: '#4a4f5966',
  veilEdge: '#ffffff52',
  fog: '#5f6570',
  remembered: '#5f657073',
  sheerRemembered: '#39445c21',
  sheerFog: '#39445c33',
  fogEdge: '#27407a80',
};

export function currentPalette(): Palette {
  return document.documentElement.dataset.theme === 'light' ? LIGHT : DARK;
}

/** A pale fog is lost on a picture, so there it is dark in either theme. */
export function fogPalette(palette: Palette, picture: unknown): Palette {
  return picture ? DARK : palette;
}

/** Gives the function that stops watching. */
export function watchPalette(onChange: () => void): () => void {
  const theme = new MutationObserver(onChange);
  theme.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => theme.disconnect();
}

/** Whatever lies on the map is light on dark or dark on light in either theme, so that it shows on any picture. */
export const CHALK = '#f7f8fa';
export const SOOT = '#121316';
export const ASH = '#9298a3';

/** The red, green and blue of a colour such as #f7e463. */
export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

export function font(size: number): string {
  return `650 ${size}px Inter, system-ui, sans-serif`;
}
