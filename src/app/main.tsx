import { createRoot } from 'react-dom/client';
import './ui/theme.css';
import './ui/controls.css';
import { App } from './app.tsx';
import { applyTheme } from './ui/theme.ts';

applyTheme();
createRoot(document.getElementById('root')!).render(<App />);
