import { closeSync, fsyncSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import writeFileAtomic from 'write-file-atomic';

/** Campaigns hold the GM's secrets, so other users of the machine get no access. */
export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = { recursive: true, mode: 0o700 } as const;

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

/** Writes all of a file or none of it, and returns once it is on the disk. */
export async function writeWhole(path: string, content: Uint8Array | string): Promise<void> {
  await writeFileAtomic(path, content as Buffer, { mode: PRIVATE_FILE });
  syncFolder(dirname(path));
}
