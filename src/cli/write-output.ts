import { statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { Refusal } from '../base/refusal.ts';

/** Writes all of a file or none of it, and never over one of `inputs`, by whatever name or link it is reached. */
export function writeOutput(path: string, content: string | Buffer, inputs: readonly string[]): void {
  try {
    const target = statSync(path, { bigint: true, throwIfNoEntry: false });
    const isTarget = (input: string): boolean => {
      const { dev, ino } = statSync(input, { bigint: true });
      return dev === target?.dev && ino === target.ino;
    };
    if (inputs.some(isTarget))
      throw new Refusal('not-allowed', `${path}: this is the file being read. Give --out another name.`);
    writeFileAtomic.sync(path, content);
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause ? new Refusal('not-allowed', `${path}: it cannot be written (${cause})`) : error;
  }
}
