import './no-eval.ts';
import font from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url';
import { preload } from 'react-dom';
import { createRoot } from 'react-dom/client';
import './ui/theme.css';
import './ui/controls.css';
import { App } from './app.tsx';
import { applyTheme } from './ui/theme.ts';

/**
 * The second half of a double tap must not press what the first half uncovered: on a phone, Apply lies right over
 * Next round. Tapping one button quickly, to run several rounds or make several copies, still counts every tap.
 */
function ignoreStrayTaps(): void {
  let previous: Element | undefined;
  const onClick = (event: MouseEvent): void => {
    const target = event.target as Element;
    const control = target.closest('button, a, label, summary') ?? target;
    if (event.detail > 1 && control !== previous) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    previous = control;
  };
  addEventListener('click', onClick, true);
}

/** The browser's own words for code that is gone, as after an update, name a file and no remedy. */
function explainMissingCode(): void {
  addEventListener('vite:preloadError', ({ payload }) => {
    payload.message = `Part of Hotzone would not load. Check that it is running, and reload the page. (${payload.message})`;
  });
}

preload(font, { as: 'font', type: 'font/woff2', crossOrigin: '' });
ignoreStrayTaps();
explainMissingCode();
const root = document.getElementById('root')!;
// In a browser that will not do, public/browser-check.js has already filled the page.
if (!root.hasAttribute('data-refused')) {
  applyTheme();
  createRoot(root).render(<App />);
}
