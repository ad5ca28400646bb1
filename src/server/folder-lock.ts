import fs, { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { Refusal } from '../base/refusal.ts';
import { PRIVATE_FILE } from './disk.ts';

const BEAT_MS = 1000;
const STALE_MS = 6000;

/** Keeps other servers out of a folder. Gives the function that lets them in again. */
export async function lockFolder(folder: string, onLost: () => void): Promise<() => Promise<void>> {
  const lockfilePath = join(folder, 'server.lock');
  const pidPath = join(folder, 'server.pid');
  let firstBeat: number | undefined;
  for (;;) {
    try {
      const options = {
        lockfilePath,
        update: BEAT_MS,
        stale: STALE_MS,
        onCompromised: onLost,
        fs: exactTimes(),
      };
      const release = await lockfile.lock(folder, options);
      writeFileSync(pidPath, String(process.pid), { mode: PRIVATE_FILE });
      return () => {
        rmSync(pidPath, { force: true });
        return release();
      };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    }
    const pid = existsSync(pidPath) ? Number(readFileSync(pidPath, 'utf8')) : 0;
    if (pid > 0 && hasEnded(pid)) {
      for (const path of [pidPath, lockfilePath]) rmSync(path, { recursive: true, force: true });
      continue;
    }
    // A process id may have gone to another program. Only a lock that is being kept fresh proves a live server.
    const beat = statSync(lockfilePath, { throwIfNoEntry: false })?.mtimeMs;
    firstBeat ??= beat;
    if (beat && (beat !== firstBeat || beat > Date.now() + STALE_MS)) {
      const advice = 'Use the address that it printed, stop it, or give this one another folder with --data.';
      throw new Refusal(
        'not-allowed',
        `another Hotzone (process ${pid}) is already using ${folder}. ${advice}`,
      );
    }
    await sleep(100);
  }
}

/**
 * The lock counts as lost once its time is not the one last set, and FAT32 rounds that to two seconds. This is the
 * file system, but for giving back the time that was set while the disk still holds what it made of that time.
 */
function exactTimes(): object {
  let last: { set: Date; kept: number } | undefined;
  return {
    ...fs,
    utimes(path: string, accessed: Date, set: Date, done: fs.NoParamCallback): void {
      fs.utimes(path, accessed, set, (error) => {
        if (error) return done(error);
        fs.stat(path, (failure, stats) => {
          if (!failure) last = { set, kept: stats.mtimeMs };
          done(failure);
        });
      });
    },
    stat(path: string, done: (error: Error | null, stats?: { mtime: Date }) => void): void {
      fs.stat(path, (error, stats) =>
        done(error, last && stats?.mtimeMs === last.kept ? { mtime: last.set } : stats),
      );
    },
  };
}

function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}
