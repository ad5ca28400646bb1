/** What has been typed into a roll's field but not entered, kept so that even that survives a closed tab. */

function storageKey(campaignId: string): string {
  return `hotzone-drafts-${campaignId}`;
}

function draftsOf(campaignId: string): Record<string, string> {
  return JSON.parse(localStorage.getItem(storageKey(campaignId)) ?? '{}');
}

export function draftOf(campaignId: string, field: string): string {
  return draftsOf(campaignId)[field] ?? '';
}

export function keepDraft(campaignId: string, field: string, text: string): void {
  localStorage.setItem(storageKey(campaignId), JSON.stringify({ ...draftsOf(campaignId), [field]: text }));
}

export function forgetDrafts(campaignId: string): void {
  localStorage.removeItem(storageKey(campaignId));
}
