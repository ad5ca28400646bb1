import type { Library } from '../storage/library.ts';

export function whereSaved({ kind, where }: Library): string {
  if (kind === 'server') return `Every change is saved at once, in ${where}`;
  return `Every change is saved at once, in ${where}. Clearing the browser's data would erase it, so export a copy after each game.`;
}

export function whenSaved(savedAt: number): string {
  return new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
