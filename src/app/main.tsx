import './no-eval.ts';
import font from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url';
import { preload } from 'react-dom';
import { createRoot } from 'react-dom/client';
import './ui/theme.css';
import './ui/controls.css';
import { App } from './app.tsx';
import { ignoreStrayTaps } from './ui/stray-taps.ts';
import { applyTheme } from './ui/theme.ts';

preload(font, { as: 'font', type: 'font/woff2', crossOrigin: '' });
applyTheme();
ignoreStrayTaps();
createRoot(document.getElementById('root')!).render(<App />);
