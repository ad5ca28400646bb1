import type { Library } from './library.ts';
import { serverBackend } from './server-backend.ts';
import { libraryOn } from './stored-library.ts';

/** The server's campaigns when the server gave us this page, and otherwise this browser's. Never a mix. */
export async function openLibrary(): Promise<Library> {
  if (document.querySelector('meta[name="hotzone-server"]')) return libraryOn(await serverBackend());
  // The app works without it, though not offline. A page on plain http has none.
  if (import.meta.env.PROD) navigator.serviceWorker?.register('sw.js').catch(console.warn);
  const { browserBackend } = await import('./browser-backend.ts');
  return libraryOn(await browserBackend());
}
