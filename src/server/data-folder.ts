import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../base/refusal.ts';
import { type Listing, listingOf } from '../campaign/save/listing.ts';
import { readSave } from '../campaign/save/read-save.ts';
import { ID_PATTERN } from '../campaign/save/schema.ts';
import { MissingRuleSet } from '../rules/registry.ts';
import { backupAhead, backupsIn, dismissBackup } from './backups.ts';
import { CampaignFolder } from './campaign-folder.ts';
import { PRIVATE_FOLDER, rename, stampOf, syncFolder, writeWhole } from './disk.ts';
import { OpenCampaign } from './open-campaign.ts';

/** All the campaigns under one folder. */
export class DataFolder {
  readonly path: string;
  readonly #campaigns: string;
  readonly #open = new Map<string, OpenCampaign>();
  /** Spares a list from reading every save each time. */
  readonly #listed = new Map<string, { stamp: string; listing: Listing }>();

  constructor(path: string) {
    this.path = path;
    this.#campaigns = join(path, 'campaigns');
    mkdirSync(this.#campaigns, PRIVATE_FOLDER);
  }

  folderOf(id: string): CampaignFolder {
    return new CampaignFolder(this.#campaigns, id);
  }

  ids(): string[] {
    return readdirSync(this.#campaigns).filter((id) => ID_PATTERN.test(id) && this.folderOf(id).exists);
  }

  list(): Listing[] {
    return this.ids().map((id) => {
      const folder = this.folderOf(id);
      const stamp = [folder.stamp(), ...backupsIn(folder.backups).map(stampOf)].join(' ');
      if (this.#listed.get(id)?.stamp !== stamp)
        this.#listed.set(id, { stamp, listing: this.#listingOf(id) });
      return this.#listed.get(id)!.listing;
    });
  }

  /** The same object for as long as the campaign exists. A missing, damaged or newer one throws a `Refusal`. */
  open(id: string): OpenCampaign {
    const open = this.#open.get(id) ?? new OpenCampaign(this.folderOf(id));
    open.refresh();
    this.#open.set(id, open);
    return open;
  }

  /** Reads a save afresh, and throws a `Refusal` if it does not open. */
  check(id: string): void {
    this.#listed.delete(id);
    this.#open.get(id)?.distrust();
    this.open(id);
  }

  /** The save as it is on the disk, upgraded first if need be. Any other is sent without being read through. */
  stream(id: string): ReadableStream {
    const folder = this.folderOf(id);
    if (folder.needsUpgrade) this.open(id);
    return folder.stream();
  }

  create(id: string, given: Uint8Array): void {
    const folder = this.folderOf(id);
    const { changes, upgraded: bytes = given } = readSave(given);
    if (folder.exists) throw new Refusal('not-allowed', 'There is already a campaign with that id.');
    mkdirSync(folder.path, PRIVATE_FOLDER);
    writeWhole(folder.save, bytes);
    syncFolder(this.#campaigns);
    folder.backUp(() => ({ bytes, changes }));
  }

  dismissBackup(id: string, name: string): void {
    dismissBackup(this.folderOf(id).backups, name);
    this.#listed.delete(id);
  }

  /** Moves a campaign to the trash folder, which Hotzone never empties. */
  remove(id: string): void {
    const folder = this.folderOf(id);
    this.#open.get(id)?.backUp();
    if (!folder.exists) return;
    const trash = join(this.path, 'trash');
    mkdirSync(trash, PRIVATE_FOLDER);
    rename(folder.path, join(trash, `${id}-${Date.now()}`));
    this.#open.delete(id);
  }

  backUpAll(): void {
    for (const open of this.#open.values()) open.backUp();
  }

  #listingOf(id: string): Listing {
    const folder = this.folderOf(id);
    const savedAt = (statSync(folder.save, { throwIfNoEntry: false }) ?? statSync(folder.path)).mtimeMs;
    try {
      const { campaign, changes } = this.#open.has(id) ? this.open(id) : folder.read();
      return { ...listingOf(id, campaign.state, savedAt), backupAhead: backupAhead(folder.backups, changes) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error instanceof MissingRuleSet)
        return { id, name: error.campaign ?? id, system: error.system, savedAt, problem: error.message };
      const state = folder.latestGood()?.campaign.state;
      const known = state ? listingOf(id, state, savedAt) : { id, name: id, savedAt };
      return { ...known, problem: error.message, canRecover: state !== undefined };
    }
  }
}
