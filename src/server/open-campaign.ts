import { closeSync, fdatasyncSync, fstatSync, ftruncateSync, openSync, writeSync } from 'node:fs';
import { Refusal } from '../base/refusal.ts';
import { applyChange, type Campaign } from '../campaign/journal/campaign.ts';
import { countAt, writeCount } from '../campaign/save/header.ts';
import { joined } from '../campaign/save/line.ts';
import { lightChange, type Offer, type SavedChange } from '../campaign/save/saved-change.ts';
import { refuseUnsavable } from '../campaign/save/schema.ts';
import { linesFor } from '../campaign/save/write-save.ts';
import type { CampaignFolder, SaveFile } from './campaign-folder.ts';

const BACKUP_DELAY_MS = 2 * 60_000;
const LINE_BREAK = Uint8Array.of(10);

/**
 * A campaign in memory, and the only writer of its save. Appending is synchronous, so nothing can come between
 * reading `campaign`, deciding a change and saving it.
 */
export class OpenCampaign {
  readonly folder: CampaignFolder;
  readonly #listeners = new Set<() => void>();
  #save!: SaveFile;
  /** All the lines that have been added since the save was read. */
  #added: Uint8Array[] = [];
  /** Whether there is nothing in memory that `#rescue` has not had. */
  #isRescued = true;
  #stamp: string | undefined;
  #backupTimer: NodeJS.Timeout | undefined;

  constructor(folder: CampaignFolder) {
    this.folder = folder;
    this.refresh();
  }

  get campaign(): Campaign {
    return this.#save.campaign;
  }

  get revision(): number {
    return this.#save.tally.revision;
  }

  get changes(): readonly SavedChange[] {
    return this.#save.changes;
  }

  /** Calls `listener` after each saved change. Gives the function that stops this. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Reads the save again if something else has touched it, so that a damaged or newer one is never added to. */
  refresh(): void {
    if (this.folder.stamp() === this.#stamp) return;
    let read: SaveFile | undefined;
    try {
      read = this.folder.read();
    } finally {
      if (!this.#isRescued && read?.changes[this.revision - 1]?.id !== this.changes.at(-1)?.id)
        this.#rescue();
    }
    [this.#save, this.#added, this.#isRescued, this.#stamp] = [read, [], false, read.stamp];
    for (const listener of this.#listeners) listener();
  }

  /** Has the next use read the save again, for damage that leaves no trace but in its bytes. */
  distrust(): void {
    this.#stamp = undefined;
  }

  /** Saves an offer that builds on the latest revision. To any other, it gives the changes that were missed. */
  exchange({ revision, after, changes }: Offer): SavedChange[] {
    this.refresh();
    if (revision > this.revision || (this.#save.changes[revision - 1]?.id ?? null) !== after) {
      const advice = 'Export to keep what is on this screen, or reload to see what is saved.';
      throw new Refusal('not-allowed', `The saved campaign has been replaced by another copy. ${advice}`);
    }
    const missed = this.#save.changes.slice(revision);
    if (missed.length === 0 && changes.length > 0) this.append(changes);
    return missed;
  }

  /** Returns once the changes are on the disk. If it throws, nothing has changed. */
  append(given: readonly SavedChange[]): void {
    const changes = given.map(({ id, change }) => ({ id, change: lightChange(change) }));
    const known = this.#save;
    this.refresh();
    if (this.#save !== known) throw new Refusal('not-allowed', 'The campaign has just changed. Try again.');
    if (known.outdated) {
      this.#save = this.folder.upgrade(known);
      this.#stamp = this.#save.stamp;
    }
    const before = this.#save;
    const campaign = changes.reduce((current, { change }) => applyChange(current, change), before.campaign);
    refuseUnsavable(before.campaign.state, campaign.state);
    const { bytes, tally } = linesFor(before.tally, changes, campaign.state);
    this.#write(bytes, tally.lines);
    this.#added.push(bytes);
    this.#isRescued = false;
    for (const sent of changes) before.changes.push(sent);
    this.#save = { ...before, campaign, tally, end: before.end + bytes.length };
    this.#backupTimer ??= setTimeout(() => this.backUp(), BACKUP_DELAY_MS).unref();
    for (const listener of this.#listeners) listener();
  }

  /** Copies the save, if it has changed since the last copy and still opens. */
  backUp(): void {
    if (!this.#backupTimer) return;
    clearTimeout(this.#backupTimer);
    this.#backupTimer = undefined;
    this.folder.backUp(() => {
      this.refresh();
      return this.folder.read();
    });
  }

  /** Backs up what is in memory, which may be the only copy once the save is damaged or an older one is put back. */
  #rescue(): void {
    this.#isRescued = true;
    if (!this.folder.exists) return;
    const { bytes, end, changes } = this.#save;
    const endAsRead = this.#added.reduce((at, lines) => at - lines.length, end);
    this.folder.backUp(() => ({
      changes,
      bytes: joined([bytes.subarray(0, endAsRead), LINE_BREAK, ...this.#added]),
    }));
  }

  #write(lines: Uint8Array, count: number): void {
    const { end } = this.#save;
    const file = openSync(this.folder.save, 'r+');
    try {
      // Starting at the last line's break also mends a file that an editor left without one.
      const bytes = joined([LINE_BREAK, lines]);
      for (let done = 0; done < bytes.length; ) done += writeSync(file, bytes, done, undefined, end + done);
      ftruncateSync(file, end + bytes.length);
      fdatasyncSync(file);
      // The header promises only what is already safe, so it can wait for the next flush.
      writeSync(file, writeCount(count), countAt(this.#save.bytes));
    } catch (error) {
      ftruncateSync(file, Math.min(fstatSync(file).size, end + 1));
      throw error;
    } finally {
      closeSync(file);
      this.#stamp = this.folder.stamp();
    }
  }
}
