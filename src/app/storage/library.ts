import type { Campaign } from '../../campaign/journal/campaign.ts';
import type { Intent } from '../../campaign/journal/intent.ts';
import type { BackupAhead, Listing } from '../../campaign/save/listing.ts';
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
  /** The names of any maps and creatures whose pictures could not be had. */
  withoutPicture: string[];
}

/** A campaign's file, checked and taken apart. */
export interface UnpackedCampaign {
  name: string;
  save: Uint8Array<ArrayBuffer>;
  pictures: [id: string, picture: Blob][];
  /** The ids of the pictures that it uses but does not hold. */
  lacking: string[];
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
  /** If its name is taken, it gets a number after that. */
  create(state: State): Promise<Session>;
  open(id: string): Promise<Session>;
  /** Always adds a campaign, and never replaces one. */
  importFile(file: UnpackedCampaign): Promise<Session>;
  /**
   * Opens a backup as a new campaign: the one named, or else the latest good one of a damaged campaign. The
   * campaign that it belongs to is left as it is.
   */
  recover(id: string, backup?: string): Promise<Session>;
  /** A backup that holds play which the save lacks, until it has been recovered or dismissed. */
  backupAhead(id: string): Promise<BackupAhead | undefined>;
  dismissBackup(id: string, backup: string): Promise<void>;
  remove(id: string): Promise<void>;
}
