const KEY = 'hotzone-theme';
const root = document.documentElement;

type Theme = 'dark' | 'light';

function currentTheme(): Theme {
  return localStorage.getItem(KEY) === 'light' ? 'light' : 'dark';
}

/** Sets `data-theme` on the page, which is what a canvas should watch to redraw. */
export function applyTheme(): void {
  root.dataset.theme = currentTheme();
}

export function switchTheme(): void {
  localStorage.setItem(KEY, currentTheme() === 'dark' ? 'light' : 'dark');
  applyTheme();
}
