import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { middleOf } from './measure.ts';

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

export interface Finished {
  ms: number;
  status: number | null;
  stdout: string;
  stderr: string;
}

function once(words: string[]): Finished {
  const start = performance.now();
  const ended = spawnSync(process.execPath, words, { encoding: 'utf8', maxBuffer: 2 ** 28, timeout: 30_000 });
  return { ...ended, ms: performance.now() - start };
}

/** The median time of each whole Node process, run by turns so that all meet the same noise. */
export function timeProcesses(commands: string[][], runs: number = 7, status: number = 0): Finished[] {
  const rounds = Array.from({ length: runs }, () => commands.map(once));
  return rounds[0]!.map((first, index) => {
    if (first.status !== status) throw new Error(`${commands[index]!.join(' ')}: ${first.stderr}`);
    return { ...first, ms: middleOf(rounds.map((round) => round[index]!.ms)) };
  });
}

export function peakMegabytes(words: string[]): number {
  return (
    Number(
      once(['--import', REPORT_MEMORY, ...words])
        .stderr.trim()
        .split('\n')
        .at(-1),
    ) / 1024
  );
}

/** Gives `work` the path of a file to write, and clears up after it. */
export function withScratchFile<T>(work: (path: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'hotzone-bench-'));
  try {
    return work(join(folder, 'input'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
