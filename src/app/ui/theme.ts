import { HOT_LEVELS, LEVEL_COLOURS } from '../../base/level.ts';

const KEY = 'hotzone-theme';
const root = document.documentElement;

type Theme = 'dark' | 'light';

function currentTheme(): Theme {
  return localStorage.getItem(KEY) === 'light' ? 'light' : 'dark';
}

/** Sets `data-theme` on the page, which is what a canvas should watch to redraw. */
export function applyTheme(): void {
  root.dataset.theme = currentTheme();
  for (const level of HOT_LEVELS) root.style.setProperty(`--level-${level}`, LEVEL_COLOURS[level]);
}

export function switchTheme(): void {
  localStorage.setItem(KEY, currentTheme() === 'dark' ? 'light' : 'dark');
  applyTheme();
}
