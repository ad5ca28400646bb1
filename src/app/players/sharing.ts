import type { SharingStatus } from '../../campaign/players/phone.ts';
import { askAsGm } from '../storage/server-backend.ts';

/** The GM's controls for the players' link. Each gives how it now stands, or null if Hotzone is not shared. */
type Status = Promise<SharingStatus | null>;

export async function sharingStatus(path: string = '', init: RequestInit = {}): Status {
  return (await askAsGm(`sharing${path}`, init)).json();
}

/** Without `isFirm`, another campaign that is on show stays there. */
export function putOnShow(campaign: string, isFirm: boolean): Status {
  return sharingStatus('/show', { method: 'POST', body: JSON.stringify({ campaign, isFirm }) });
}

/** Asking for it with a campaign open is asking to show that campaign. */
export async function startSharing(campaign: string): Status {
  await sharingStatus('', { method: 'PUT' });
  return putOnShow(campaign, true);
}

export function stopSharing(): Status {
  return sharingStatus('', { method: 'DELETE' });
}

export function revokeLink(): Status {
  return sharingStatus('/revoke', { method: 'POST' });
}

export function freeSeat(who: string): Status {
  return sharingStatus(`/seats/${encodeURIComponent(who)}`, { method: 'DELETE' });
}
