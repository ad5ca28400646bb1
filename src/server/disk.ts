import { closeSync, fstatSync, fsyncSync, openSync, readSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import crc from 'crc-32';
import stubborn from 'stubborn-fs';

/** Campaigns hold the GM's secrets, so other users of the machine get no access. */
export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = { recursive: true, mode: 0o700 } as const;

/** How long a virus scanner or a sync tool may hold a file that it has just noticed. */
const HELD_FOR = { timeout: 3000 };

/** Enough of a save's end to hold the ids of its last changes. */
const STAMPED_BYTES = 64 * 1024;

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'it is read-only',
  EACCES: 'it is read-only, or belongs to another user',
  EPERM: 'it is read-only, or belongs to another user',
  EEXIST: 'a file is in the way',
};

/** Why the system refused, in plain words. Nothing, for any other kind of error. */
export function systemCause(error: unknown): string | undefined {
  const { code = '', errno = 0 } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? getSystemErrorMap().get(errno)?.[1];
}

/** Makes a folder's list of files survive a power cut. Windows neither needs nor allows it. */
export function syncFolder(path: string): void {
  if (process.platform === 'win32') return;
  const folder = openSync(path, 'r');
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}

export function rename(from: string, to: string): void {
  stubborn.retry.renameSync(HELD_FOR)(from, to);
}

/**
 * Fills `draft` and then puts it in the place of `path`, so that a failure leaves the old file as it was.
 * Node's own `writeFileSync` is used because the atomic-write packages take a short write for a whole one.
 */
export function replaceFile(path: string, draft: string, content: Uint8Array | string, mode?: number): void {
  try {
    const file = openSync(draft, 'w', mode);
    try {
      writeFileSync(file, content);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    rename(draft, path);
  } catch (error) {
    stubborn.attempt.unlinkSync(draft);
    throw error;
  }
}

/** Writes all of a private file or none of it, and returns once it is on the disk. */
export function writeWhole(path: string, content: Uint8Array | string): void {
  // The draft's name is always the same, so the next try clears away what a kill has left.
  replaceFile(path, `${path}.draft`, content, PRIVATE_FILE);
  syncFolder(dirname(path));
}

/** Up to `length` bytes of a file, from its start or its end. */
export function readPart(path: string, part: 'start' | 'end', length: number): Buffer {
  const file = openSync(path, 'r');
  try {
    const { size } = fstatSync(file);
    const bytes = Buffer.allocUnsafe(Math.min(size, length));
    const read = readSync(file, bytes, 0, bytes.length, part === 'start' ? 0 : size - bytes.length);
    return bytes.subarray(0, read);
  } finally {
    closeSync(file);
  }
}

/** Gives nothing if the system refuses `work`, as it does a file that is missing or unreadable. */
export function unlessDiskRefuses<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (systemCause(error)) return undefined;
    throw error;
  }
}

/** Differs whenever a file has changed. Its last bytes count too, as FAT32 keeps time only to two seconds. */
export function stampOf(path: string): string {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  const end = unlessDiskRefuses(() => crc.buf(readPart(path, 'end', STAMPED_BYTES)));
  return [stats?.ino, stats?.size, stats?.ctimeNs, stats?.mtimeNs, end].join();
}
