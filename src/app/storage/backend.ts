import type { Listing } from '../../campaign/save/listing.ts';
import type { Save } from '../../campaign/save/read-save.ts';
import type { Offer, SavedChange } from '../../campaign/save/saved-change.ts';
import type { State } from '../../campaign/state.ts';
import type { Library } from './library.ts';

/** Somewhere to keep saves. Whatever fails throws a `Refusal` that says why. */
export interface Backend
  extends Pick<Library, 'kind' | 'where' | 'remove' | 'backupAhead' | 'dismissBackup'> {
  list(): Promise<Listing[]>;
  create(id: string, save: Uint8Array<ArrayBuffer>): Promise<void>;
  read(id: string): Promise<Save>;
  /** The backup that is named, or else the furthest that a damaged campaign can be brought back to. */
  readBackup(id: string, backup?: string): Promise<Save>;
  /**
   * Gives the changes that have been saved since the offer's revision. Only if there are none are its own changes,
   * which lead to `state`, saved.
   */
  exchange(id: string, offer: Offer, state: State): Promise<SavedChange[]>;
  /** Reports the latest revision when it may have moved. Gives the function that stops this. */
  watch(id: string, listener: (revision: number) => void): () => void;
  pictureIds(id: string): Promise<string[]>;
  picture(id: string, pictureId: string): Promise<Blob>;
  addPicture(id: string, pictureId: string, picture: Blob): Promise<void>;
}

/** The first screen reads no save, and the reader brings every command with it, so it loads on first use. */
export function saveReader(): Promise<typeof import('../../campaign/save/read-save.ts')> {
  return import('../../campaign/save/read-save.ts');
}
