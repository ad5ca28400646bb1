import { closeSync, fdatasyncSync, fstatSync, ftruncateSync, openSync, writeSync } from 'node:fs';
import { Refusal } from '../base/refusal.ts';
import { applyChange, type Campaign } from '../campaign/journal/campaign.ts';
import { countAt, writeCount } from '../campaign/save/header.ts';
import { joined } from '../campaign/save/line.ts';
import type { Save } from '../campaign/save/read-save.ts';
import { refuseUnsavable } from '../campaign/save/schema.ts';
import type { Offer, Step } from '../campaign/save/step.ts';
import { linesFor } from '../campaign/save/write-save.ts';
import { backUp } from './backups.ts';
import type { CampaignFolder } from './campaign-folder.ts';

const BACKUP_DELAY_MS = 2 * 60_000;
const LINE_BREAK = Uint8Array.of(10);

/**
 * A campaign in memory, and the only writer of its save. Appending is synchronous, so nothing can come between
 * reading `campaign`, deciding a change and saving it.
 */
export class OpenCampaign {
  readonly folder: CampaignFolder;
  readonly #listeners = new Set<() => void>();
  #save!: Save & { bytes: Uint8Array };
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

  /** Calls `listener` after each saved change. Gives the function that stops this. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Reads the save again if something else has touched it, so that a damaged or newer one is never added to. */
  refresh(): void {
    const stamp = this.folder.stamp();
    if (stamp === this.#stamp) return;
    this.#save = this.folder.read();
    this.#stamp = stamp;
    for (const listener of this.#listeners) listener();
  }

  /** Has the next use read the save again, for damage that leaves no trace but in its bytes. */
  distrust(): void {
    this.#stamp = undefined;
  }

  /** Saves an offer that builds on the latest revision. To any other, it gives the steps that were missed. */
  exchange({ revision, after, steps }: Offer): Step[] {
    this.refresh();
    if (revision > this.revision || (this.#save.steps[revision - 1]?.id ?? null) !== after) {
      const advice = 'Export to keep what is on this screen, or reload to see what is saved.';
      throw new Refusal('not-allowed', `The saved campaign has been replaced by another copy. ${advice}`);
    }
    const missed = this.#save.steps.slice(revision);
    if (missed.length === 0 && steps.length > 0) this.append(steps);
    return missed;
  }

  /** Returns once the steps are on the disk. If it throws, nothing has changed. */
  append(steps: readonly Step[]): void {
    const before = this.#save;
    this.refresh();
    if (this.#save !== before) throw new Refusal('not-allowed', 'The campaign has just changed. Try again.');
    const campaign = steps.reduce((current, { change }) => applyChange(current, change), before.campaign);
    refuseUnsavable(before.campaign.state, campaign.state);
    const { bytes, tally } = linesFor(before.tally, steps, campaign.state);
    this.#write(bytes, tally.lines);
    for (const step of steps) before.steps.push(step);
    this.#save = { ...before, campaign, tally, end: before.end + bytes.length };
    this.#backupTimer ??= setTimeout(() => this.backUp(), BACKUP_DELAY_MS).unref();
    for (const listener of this.#listeners) listener();
  }

  /** Copies the save, if it has changed since the last copy and still opens. */
  async backUp(): Promise<void> {
    if (!this.#backupTimer) return;
    clearTimeout(this.#backupTimer);
    this.#backupTimer = undefined;
    try {
      await backUp(this.folder.backups, this.folder.read().bytes);
    } catch (error) {
      console.error(`No backup was made of ${this.folder.save}: ${(error as Error).message}`);
    }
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
