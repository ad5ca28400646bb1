import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import stubborn from 'stubborn-fs';
import { Refusal } from '../base/refusal.ts';
import { SAVE_EXTENSION } from '../campaign/save/header.ts';
import { readLine, splitLines } from '../campaign/save/line.ts';
import type { BackupAhead } from '../campaign/save/listing.ts';
import { type Save, salvageSave } from '../campaign/save/read-save.ts';
import { PRIVATE_FOLDER, readPart, unlessDiskRefuses, writeWhole } from './disk.ts';

const KEPT = 10;
/** Only files with names of our own making are ever deleted. */
const NAME = /^\d{4}-\d\d-\d\dT\d\dZ(_\d+)?\.hotzone$/;
/** Lists, one to a line, the last change of each backup that the GM need not be told of again. */
const DEALT_WITH = 'dealt-with.txt';
const FIRST_LOOK_BYTES = 16 * 1024;

/** A save's changes, in order. */
type Changes = readonly { id: string }[];

/** Ids are random, so a save that has this change at this revision also has all that led to it. */
interface LastChange {
  revision: number;
  id: string;
}

/** The backups in a folder, latest first. */
export function backupsIn(folder: string): string[] {
  const names = (unlessDiskRefuses(() => readdirSync(folder)) ?? []).filter((name) => NAME.test(name));
  return names
    .sort()
    .reverse()
    .map((name) => join(folder, name));
}

/** The sound part of a backup, or of any other copy of a save. */
export function readCopy(path: string): Save | undefined {
  return unlessDiskRefuses(() => salvageSave(readFileSync(path)));
}

/** The first of `stem`, `stem_2` and so on, as a save's name, that is not taken or that `willDo` all the same. */
export function freeName(stem: string, willDo: (path: string) => boolean): string {
  let path = stem + SAVE_EXTENSION;
  for (let nth = 2; existsSync(path) && !willDo(path); nth++) path = `${stem}_${nth}${SAVE_EXTENSION}`;
  return path;
}

/**
 * Keeps one copy for each of the last hours of play. `bytes` must be known to be good. A backup that holds
 * anything more than `changes` is neither replaced nor counted.
 */
export function backUp(folder: string, bytes: Uint8Array, changes: Changes, now: Date = new Date()): void {
  mkdirSync(folder, PRIVATE_FOLDER);
  const isSpare = (path: string): boolean => isAmong(lastChangeIn(path), changes);
  const path = freeName(join(folder, `${now.toISOString().slice(0, 13)}Z`), isSpare);
  writeWhole(path, bytes);
  const spares = backupsIn(folder).filter((other) => other !== path && isSpare(other));
  // One that a scanner is holding can go next time.
  for (const old of spares.slice(KEPT - 1)) stubborn.attempt.unlinkSync(old);
}

/** Of the backups that hold play which `changes` lack, the furthest that the GM has not yet dealt with. */
export function backupAhead(folder: string, changes: Changes): BackupAhead | undefined {
  const ahead = undecidedIn(folder).filter(({ last }) => !isAmong(last, changes));
  for (const { path } of ahead.sort((a, b) => b.last.revision - a.last.revision)) {
    // So far only its end has been read.
    const hasMore = readCopy(path)?.changes.some(({ id }, revision) => changes[revision]?.id !== id);
    if (hasMore) return { name: basename(path), savedAt: statSync(path).mtimeMs };
  }
  return undefined;
}

export function readBackup(folder: string, name: string): Save {
  const save = NAME.test(name) ? readCopy(join(folder, name)) : undefined;
  if (!save) throw new Refusal('unknown-name', 'That backup is not here, or does not open.');
  return save;
}

/** Stops `backupAhead` from giving this backup, or the earlier ones of the same play. They are all still kept. */
export function dismissBackup(folder: string, name: string): void {
  const { changes } = readBackup(folder, name);
  const same = undecidedIn(folder).filter(
    ({ path, last }) => basename(path) === name || isAmong(last, changes),
  );
  const lines = [...dealtWithIn(folder), ...same.map(({ last }) => lineOf(last))];
  writeWhole(join(folder, DEALT_WITH), `${lines.join('\n')}\n`);
}

/** The backups, other than any that the GM has dealt with. */
export function undecidedIn(folder: string): { path: string; last: LastChange }[] {
  const dealtWith = dealtWithIn(folder);
  return backupsIn(folder).flatMap((path) => {
    const last = lastChangeIn(path);
    return last && !dealtWith.includes(lineOf(last)) ? [{ path, last }] : [];
  });
}

function dealtWithIn(folder: string): string[] {
  return unlessDiskRefuses(() => readFileSync(join(folder, DEALT_WITH), 'utf8'))?.match(/.+/g) ?? [];
}

function lineOf({ revision, id }: LastChange): string {
  return `${revision} ${id}`;
}

function isAmong(change: LastChange | undefined, changes: Changes): boolean {
  return change !== undefined && changes[change.revision]?.id === change.id;
}

/** Reads back from the end of a file, as ten whole backups would take ten times as long as the save. */
function lastChangeIn(path: string): LastChange | undefined {
  for (let length = FIRST_LOOK_BYTES; ; length *= 8) {
    const end = unlessDiskRefuses(() => readPart(path, 'end', length));
    if (!end) return undefined;
    for (const line of [...splitLines(end)].reverse()) {
      try {
        const { type, revision, id, changes } = readLine(line).head;
        if (changes?.length) return { revision: revision + changes.length - 1, id: changes.at(-1)![0] };
        // Version 1 had a line for each change.
        if (id !== undefined && type !== 'picture') return { revision, id };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    if (end.length < length) return undefined;
  }
}
