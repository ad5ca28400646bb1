import type { Campaign } from '../../campaign/journal/campaign.ts';
import type { Intent } from '../../campaign/journal/intent.ts';
import type { Listing } from '../../campaign/save/listing.ts';
import type { State } from '../../campaign/state.ts';

export type { Listing };

export type Saving = { status: 'saved' | 'saving' } | { status: 'failed'; reason: string };

export interface Snapshot {
  campaign: Campaign;
  saving: Saving;
  /** Which actions another tab has held up or made impossible before they were saved, and why. */
  conflict?: string;
}

export interface Exported {
  file: Blob;
  /** The names of any maps whose pictures could not be had. */
  withoutPicture: string[];
}

/** One open campaign. */
export interface Session {
  readonly id: string;
  /** The same object until something changes, as `useSyncExternalStore` needs. */
  snapshot(): Snapshot;
  subscribe(listener: () => void): () => void;
  /** Takes effect before it returns, and is saved straight after. Bad input throws a `Refusal`. */
  send(intent: Intent): void;
  /** Gives the id for a map to name a picture by. While saving is failing, the picture waits as an action does. */
  addPicture(picture: Blob): Promise<string>;
  picture(id: string): Promise<Blob>;
  /** The whole campaign in one file. This works while saving is failing. */
  exportFile(): Promise<Exported>;
  close(): void;
}

/** Where campaigns are kept: in a folder behind the server, or in this browser. */
export interface Library {
  readonly kind: 'server' | 'browser';
  /** The data folder, or a few words about the browser's storage. */
  readonly where: string;
  list(): Promise<Listing[]>;
  create(state: State): Promise<Session>;
  open(id: string): Promise<Session>;
  /** Always adds a campaign, and never replaces one. */
  importFile(file: Blob): Promise<Session>;
  /** Opens the latest good backup of a damaged campaign as a new one. The damaged one is left as it is. */
  recover(id: string): Promise<Session>;
  remove(id: string): Promise<void>;
}
