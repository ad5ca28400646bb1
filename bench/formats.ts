import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pngHeader, UNIVERSAL_VTT } from '../tests/support/map-files.ts';

interface Row {
  work: string;
  ms: number;
  bareMs?: number;
  peakMegabytes?: number;
}

const HOTZONE = join(import.meta.dirname, '../dist/cli/main.js');
const BARE_FIELD = join(import.meta.dirname, 'formats/bare-field.mjs');
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const SIDE = 1801;
const MIDDLE = 900;

/** The best of a few runs of a whole Node process, and what it printed. */
function timeProcess(words: string[]): { ms: number; stdout: string; stderr: string } {
  const runs = Array.from({ length: 5 }, () => {
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(process.execPath, words, {
      encoding: 'utf8',
      maxBuffer: 2 ** 26,
    });
    if (status !== 0) throw new Error(stderr);
    return { ms: performance.now() - start, stdout, stderr };
  });
  return runs.sort((a, b) => a.ms - b.ms)[0]!;
}

function fieldRow(path: string, rockShare: number, band: number): Row {
  let state = 7;
  const isRock = (x: number): boolean => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return x !== MIDDLE && state / 2 ** 32 < rockShare;
  };
  const row = (): string => `${Array.from({ length: SIDE }, (_, x) => (isRock(x) ? '#' : '.')).join('')}\n`;
  writeFileSync(path, Array.from({ length: SIDE }, row).join(''));
  const ours = timeProcess([
    HOTZONE,
    'field',
    path,
    '--source',
    `${MIDDLE},${MIDDLE}:severe:${band}`,
    '--json',
  ]);
  const bare = timeProcess([BARE_FIELD, path, `${MIDDLE}`, `${MIDDLE}`, `${band}`]);
  const work = `hotzone field --json, ${SIDE} x ${SIDE}, ${rockShare * 100}% rock, band ${band}`;
  if (ours.stdout !== bare.stdout) throw new Error(`${work}: the bare script gives another answer`);
  return { work, ms: ours.ms, bareMs: bare.ms };
}

function universalVttRow(path: string, megabytes: number): Row {
  const image = Buffer.from(pngHeader(9000, 6000, megabytes * 750_000)).toString('base64');
  writeFileSync(path, JSON.stringify({ ...UNIVERSAL_VTT, image }));
  const { ms, stdout, stderr } = timeProcess([
    '--import',
    REPORT_MEMORY,
    HOTZONE,
    'field',
    path,
    '--source',
    '0,0:low',
  ]);
  const work = `hotzone field, a ${megabytes} MB Universal VTT file`;
  if (!stdout.includes('9000 by 6000 pixels')) throw new Error(`${work}: the picture was not read`);
  return { work, ms, peakMegabytes: Number(stderr) / 1024 };
}

export async function run(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), 'hotzone-bench-'));
  const path = join(folder, 'map');
  try {
    return [
      fieldRow(path, 0, 225),
      fieldRow(path, 0.3, 225),
      fieldRow(path, 0.3, 8),
      universalVttRow(path, 100),
      universalVttRow(path, 200),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
