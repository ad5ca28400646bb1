const DARK = {
  floor: '#484c55',
  grid: '#ffffff1c',
  rock: '#17181c',
  hatch: '#272a30',
  rockEdge: '#b4b9c3',
  veil: '#c9ced873',
  fog: '#0b0c0e',
  remembered: '#0b0c0e80',
  sheerFog: '#08090b52',
  fogEdge: '#f7f8fa80',
};

export type Palette = typeof DARK;

const LIGHT: Palette = {
  floor: '#fdfdfc',
  grid: '#16181c24',
  rock: '#cfd1d7',
  hatch: '#b4b7bf',
  rockEdge: '#2a2d33',
  veil: '#4a4f5980',
  fog: '#5f6570',
  remembered: '#5f657073',
  sheerFog: '#3a404c38',
  fogEdge: '#16181c99',
};

export function currentPalette(): Palette {
  return document.documentElement.dataset.theme === 'light' ? LIGHT : DARK;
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

export function font(size: number): string {
  return `650 ${size}px Inter, system-ui, sans-serif`;
}
