import { readFileSync, statSync } from 'node:fs';
import { LIMITS, refuseAbove } from '../base/limits.ts';
import { Refusal, within } from '../base/refusal.ts';

/** The bytes of a file that the user named. `main` words the system's errors. */
export function readInput(path: string): Uint8Array {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Refusal('bad-input', `${path}: this is a folder, not a file`);
  within(path, () => refuseAbove(LIMITS.fileBytes, stats.size, 'bytes'));
  return readFileSync(path);
}
