import { useSyncExternalStore } from 'react';

/** How a big screen is laid out. The browser keeps it, so the GM's window can set it for a second screen on a TV. */

export const FOLLOWED = [
  ['party', 'Follow the party'],
  ['gm', 'Follow the GM’s view'],
  ['all', 'Show all that is explored'],
] as const;

export type Followed = (typeof FOLLOWED)[number][0];

/** Other windows hear of a change from the browser. This one must be told. */
function store(item: string, value: string): void {
  localStorage.setItem(item, value);
  dispatchEvent(new StorageEvent('storage'));
}

function subscribe(listener: () => void): () => void {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

function useStored(item: string): [string | null, (value: string) => void] {
  return [useSyncExternalStore(subscribe, () => localStorage.getItem(item)), (value) => store(item, value)];
}

export function useMapOnly(): [boolean, (isMapOnly: boolean) => void] {
  const [stored, set] = useStored('hotzone-screen-map-only');
  return [stored === 'true', (isMapOnly) => set(String(isMapOnly))];
}

export function useFollowed(): [Followed, (followed: string) => void] {
  const [stored, set] = useStored('hotzone-screen-follows');
  return [FOLLOWED.find(([key]) => key === stored)?.[0] ?? 'party', set];
}
