import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { SAVE_EXTENSION } from '../campaign/save/header.ts';
import { PRIVATE_FOLDER, writeWhole } from './disk.ts';

const KEPT = 10;
/** Only files with names of our own making are ever deleted. */
const NAME = /^\d{4}-\d\d-\d\dT\d\dZ\.hotzone$/;

/** The backups in a folder, latest first. */
export function backupsIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  const names = readdirSync(folder).filter((name) => NAME.test(name));
  return names
    .sort()
    .reverse()
    .map((name) => join(folder, name));
}

/** Keeps one copy for each of the last hours of play. `save` must be known to be good. */
export async function backUp(folder: string, save: Uint8Array, now: Date = new Date()): Promise<void> {
  mkdirSync(folder, PRIVATE_FOLDER);
  const path = join(folder, `${now.toISOString().slice(0, 13)}Z${SAVE_EXTENSION}`);
  writeWhole(path, save);
  const others = backupsIn(folder).filter((other) => other !== path);
  for (const old of others.slice(KEPT - 1)) rmSync(old);
}
