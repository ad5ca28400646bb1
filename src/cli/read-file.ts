import { readFileSync, statSync } from 'node:fs';
import { LIMITS, refuseAbove } from '../base/limits.ts';
import { within } from '../base/refusal.ts';

/** The bytes of a file that the user named. `main` words the system's errors. */
export function readInput(path: string): Uint8Array {
  within(path, () => refuseAbove(LIMITS.fileBytes, statSync(path).size, 'bytes'));
  return readFileSync(path);
}
