import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import stubborn from 'stubborn-fs';
import { LIMITS } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { replaceFile } from '../server/disk.ts';

export interface Overwriting {
  /** The files being read. */
  inputs: readonly string[];
  /** Whether the user said to replace what is there. */
  force?: boolean | undefined;
  /** Whether a file is an earlier result of the command, which can be made again. */
  isEarlierResult?(held: Buffer): boolean;
}

/** Writes all of a file or none of it, and never over one of `inputs`, by whatever name or link it is reached. */
export function writeOutput(
  path: string,
  content: string | Buffer,
  { inputs, force, isEarlierResult }: Overwriting,
): void {
  try {
    const target = statSync(path, { bigint: true, throwIfNoEntry: false });
    const isTarget = (input: string): boolean => {
      const { dev, ino } = statSync(input, { bigint: true });
      return dev === target?.dev && ino === target.ino;
    };
    if (inputs.some(isTarget))
      throw new Refusal('not-allowed', `${path}: this is the file being read. Give --out another name.`);
    if (target?.isFile() && target.size > 0 && !force) {
      const held = target.size <= LIMITS.fileBytes ? readFileSync(path) : undefined;
      if (!held || !(held.equals(Buffer.from(content)) || isEarlierResult?.(held)))
        throw new Refusal(
          'not-allowed',
          `${path}: this file already exists. Give --out another name, or add --force to replace it.`,
        );
    }
    // A file that is replaced keeps its links, its permissions and its owner.
    const real = target ? realpathSync(path) : path;
    const mode = target && Number(target.mode);
    replaceFile(real, join(dirname(real), `.hotzone-${process.pid}.draft`), content, mode);
    if (!target) return;
    stubborn.attempt.chownSync(real, Number(target.uid), Number(target.gid));
    stubborn.attempt.chmodSync(real, mode!);
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause ? new Refusal('not-allowed', `${path}: it cannot be written (${cause})`) : error;
  }
}
