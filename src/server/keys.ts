import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import stubborn from 'stubborn-fs';
import { PRIVATE_FILE, writeWhole } from './disk.ts';

/** 144 random bits, in characters that are safe in an address. */
export function newKey(): string {
  return randomBytes(18).toString('base64url');
}

/** Takes the same time wherever the two differ. */
export function isSameKey(given: string, key: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(key));
}

/** The key in a file, which is made if it is missing or holds anything but a key. */
export function keyIn(path: string): string {
  const kept = existsSync(path) ? readFileSync(path, 'utf8').trim() : '';
  if (/^[\w-]{24,}$/.test(kept)) {
    // A FAT32 stick has no permissions to set.
    stubborn.attempt.chmodSync(path, PRIVATE_FILE);
    return kept;
  }
  const key = newKey();
  writeWhole(path, key);
  return key;
}
