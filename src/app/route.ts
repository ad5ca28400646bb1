import { useSyncExternalStore } from 'react';
import type { Session } from './storage/library.ts';

export const HOME = '#/';

export function campaignLink(id: string): string {
  return `#/c/${id}`;
}

/** Goes to a campaign that has just been made. The screen there opens a session of its own. */
export function showCampaign(session: Session): void {
  session.close();
  location.hash = campaignLink(session.id);
}

/** A window of its own can be dragged to a TV, and its name brings it back rather than opening another. */
export function openSecondScreen({ id }: Session): void {
  window.open(`#/screen/${id}`, 'hotzone-screen', 'popup,width=1280,height=720')?.focus();
}

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** `screen/` and a campaign's id, or `play/` and the key of the players' link. */
export function usePlayersRoute(): string | undefined {
  return useSyncExternalStore(onHashChange, () => /^#\/((screen|play)\/[\w-]+)/.exec(location.hash)?.[1]);
}

export function useCampaignId(): string | undefined {
  return useSyncExternalStore(onHashChange, () => /^#\/c\/([\w-]+)/.exec(location.hash)?.[1]);
}
