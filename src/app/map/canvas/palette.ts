const DARK = {
  floor: '#484c55',
  grid: '#ffffff1c',
  rock: '#17181c',
  hatch: '#272a30',
  rockEdge: '#b4b9c3',
  veil: '#0b0c0e99',
  veilHatch: '#ffffff14',
};

export type Palette = typeof DARK;

const LIGHT: Palette = {
  floor: '#fdfdfc',
  grid: '#16181c24',
  rock: '#cfd1d7',
  hatch: '#b4b7bf',
  rockEdge: '#2a2d33',
  veil: '#5b606b66',
  veilHatch: '#00000018',
};

export function currentPalette(): Palette {
  return document.documentElement.dataset.theme === 'light' ? LIGHT : DARK;
}

/** Whatever lies on the map is light on dark or dark on light in either theme, so that it shows on any picture. */
export const CHALK = '#f7f8fa';
export const SOOT = '#121316';
export const ASH = '#9298a3';

export function font(size: number): string {
  return `650 ${size}px Inter, system-ui, sans-serif`;
}
