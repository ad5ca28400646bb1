import {
  createReadStream,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { Refusal } from '../base/refusal.ts';
import { needsUpgrade, readHeader, SAVE_EXTENSION } from '../campaign/save/header.ts';
import { readSave, type Save } from '../campaign/save/read-save.ts';
import { ID_PATTERN } from '../campaign/save/schema.ts';
import { MissingRuleSet } from '../rules/registry.ts';
import { backUp, backupsIn, freeName, readCopy, undecidedIn } from './backups.ts';
import { PRIVATE_FOLDER, readPart, stampOf, systemCause, unlessDiskRefuses, writeWhole } from './disk.ts';

const PIECE_BYTES = 1024 * 1024;
const HEADER_BYTES = 256;
const OUTDATED_COPY = /^campaign\.version-\d+(_\d+)?\.hotzone$/;

/** Every name that comes from outside passes through here, so no path leads out of the data folder. */
function inside(folder: string, id: string): string {
  if (!ID_PATTERN.test(id)) throw new Refusal('bad-input', 'That is not the id of a campaign or a picture.');
  return join(folder, id);
}

export interface SaveFile extends Save {
  /** In the present format. */
  bytes: Uint8Array;
  stamp: string;
  /** The file's own bytes, while it is still in an earlier format. Nothing may be added to it until `upgrade`. */
  outdated?: Uint8Array | undefined;
}

function furthestOf(paths: readonly string[]): Save | undefined {
  let best: Save | undefined;
  for (const path of paths) {
    const save = readCopy(path);
    if (save && save.tally.revision > (best?.tally.revision ?? -1)) best = save;
  }
  return best;
}

/** The files of one campaign: its save, its backups and its pictures. They need not exist yet. */
export class CampaignFolder {
  readonly path: string;
  readonly save: string;
  readonly backups: string;
  readonly #pictures: string;

  constructor(campaigns: string, id: string) {
    this.path = inside(campaigns, id);
    this.save = join(this.path, `campaign${SAVE_EXTENSION}`);
    this.backups = join(this.path, 'backups');
    this.#pictures = join(this.path, 'pictures');
  }

  /** A campaign whose save has gone is still there to be recovered, if it has backups. */
  get exists(): boolean {
    return existsSync(this.save) || existsSync(this.backups);
  }

  /** Differs whenever anything has written, replaced or removed the save. */
  stamp(): string {
    return stampOf(this.save);
  }

  /**
   * The save as it is on the disk, unchecked, and sent while it is still being read. Its header is read first
   * and counts only lines that are already there, so an action saved meanwhile cannot make it look cut short.
   */
  stream(): ReadableStream {
    const fd = this.#explained(() => openSync(this.save, 'r'));
    return Readable.toWeb(createReadStream(this.save, { fd, highWaterMark: PIECE_BYTES })) as ReadableStream;
  }

  get needsUpgrade(): boolean {
    return unlessDiskRefuses(() => needsUpgrade(readPart(this.save, 'start', HEADER_BYTES))) ?? false;
  }

  /** A save in an earlier format is upgraded on the way. It opens even if that cannot be written. */
  read(): SaveFile {
    const stamp = this.stamp();
    const bytes = this.#explained(() => readFileSync(this.save));
    const save = this.#explained(() => readSave(bytes));
    if (!save.upgraded) return { ...save, bytes, stamp };
    const file = { ...save, bytes: save.upgraded, stamp, outdated: bytes };
    try {
      return this.upgrade(file);
    } catch (error) {
      if (error instanceof Refusal || systemCause(error)) return file;
      throw error;
    }
  }

  /** Copies an outdated save aside for good, and only then replaces it. A kill at any point leaves it whole. */
  upgrade(file: SaveFile): SaveFile {
    const { outdated } = file;
    if (!outdated) return file;
    const stem = join(this.path, `campaign.version-${readHeader(outdated).version}`);
    // A sync tool may put back another old save after the first has been upgraded.
    const copy = freeName(stem, (path) => readFileSync(path).equals(outdated));
    if (!existsSync(copy)) writeWhole(copy, outdated);
    if (this.stamp() !== file.stamp)
      throw new Refusal('not-allowed', 'The campaign has just changed. Try again.');
    const { atime, mtime } = statSync(this.save);
    writeWhole(this.save, file.bytes);
    // The list of campaigns is in the order of their last play.
    unlessDiskRefuses(() => utimesSync(this.save, atime, mtime));
    return { ...file, stamp: this.stamp(), outdated: undefined };
  }

  #explained<T>(reading: () => T): T {
    if (!this.exists)
      throw new Refusal('unknown-name', 'That campaign is not here. It may have been removed.');
    try {
      return reading();
    } catch (error) {
      if (error instanceof MissingRuleSet) {
        error.message = `This campaign will not open: ${error.message}. It has been left as it is.`;
        throw error;
      }
      const cause = error instanceof Refusal ? error.message : systemCause(error);
      if (!cause) throw error;
      const places = `It has been left as it is, at ${this.save}. Its backups are in ${this.backups}.`;
      const code = error instanceof Refusal ? error.code : 'damaged-save';
      throw new Refusal(code, `This campaign will not open: ${cause}. ${places}`);
    }
  }

  /** Whichever reaches furthest, of the sound part of the save and of each backup. */
  latestGood(): Save | undefined {
    // Play that the GM has turned down, or that is from before an upgrade, is the last resort however far it went.
    const undecided = undecidedIn(this.backups).map(({ path }) => path);
    const names = unlessDiskRefuses(() => readdirSync(this.path)) ?? [];
    const outdated = names.filter((name) => OUTDATED_COPY.test(name)).map((name) => join(this.path, name));
    return furthestOf([this.save, ...undecided]) ?? furthestOf([...backupsIn(this.backups), ...outdated]);
  }

  /** A campaign is saved whether or not it could be backed up, so a failure is only reported. */
  backUp(read: () => Pick<SaveFile, 'bytes' | 'changes'>): void {
    try {
      const { bytes, changes } = read();
      backUp(this.backups, bytes, changes);
    } catch (error) {
      console.error(`No backup was made of ${this.save}: ${(error as Error).message}`);
    }
  }

  pictureIds(): string[] {
    return existsSync(this.#pictures) ? readdirSync(this.#pictures).filter((id) => ID_PATTERN.test(id)) : [];
  }

  picturePath(id: string): string {
    const path = inside(this.#pictures, id);
    if (!existsSync(path)) throw new Refusal('unknown-name', 'That picture is missing.');
    return path;
  }

  addPicture(id: string, bytes: Uint8Array): void {
    const path = inside(this.#pictures, id);
    mkdirSync(this.#pictures, PRIVATE_FOLDER);
    // An id stands for its content, so only a picture that has been cut short is written again.
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? -1) < bytes.length) writeWhole(path, bytes);
  }
}
