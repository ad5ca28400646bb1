import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pngHeader, UNIVERSAL_VTT } from '../tests/support/map-files.ts';
import { HOTZONE } from '../tests/support/server.ts';
import { beside, figure, type Row } from './measure.ts';
import { peakMegabytes, timeProcesses, withScratchFile } from './process.ts';

const BARE_FIELD = join(import.meta.dirname, 'formats/bare-field.mjs');
const SIDE = 1801;
const MIDDLE = 900;

function fieldRow(path: string, rockShare: number, band: number): Row {
  let state = 7;
  const isRock = (x: number): boolean => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return x !== MIDDLE && state / 2 ** 32 < rockShare;
  };
  const row = (): string => `${Array.from({ length: SIDE }, (_, x) => (isRock(x) ? '#' : '.')).join('')}\n`;
  writeFileSync(path, Array.from({ length: SIDE }, row).join(''));
  const [ours, bare] = timeProcesses([
    [HOTZONE, 'field', path, '--source', `${MIDDLE},${MIDDLE}:severe:${band}`, '--json'],
    [BARE_FIELD, path, `${MIDDLE}`, `${MIDDLE}`, `${band}`],
  ]);
  const work = `\`hotzone field --json\`, ${SIDE} x ${SIDE}, ${rockShare * 100}% rock, band ${band}`;
  if (ours!.stdout !== bare!.stdout) throw new Error(`${work}: the bare script gives another answer`);
  return beside(work, ours!.ms, 'a bare script', bare!.ms, 0.5);
}

function universalVttRows(path: string, megabytes: number): Row[] {
  const image = Buffer.from(pngHeader(9000, 6000, megabytes * 750_000)).toString('base64');
  writeFileSync(path, JSON.stringify({ ...UNIVERSAL_VTT, image }));
  const words = [HOTZONE, 'field', path, '--source', '0,0:low'];
  const { ms, stdout } = timeProcesses([words], 3)[0]!;
  const work = `\`hotzone field\`, a ${megabytes} MB Universal VTT file`;
  if (!stdout.includes('9000 by 6000 pixels')) throw new Error(`${work}: the picture was not read`);
  return [figure(work, ms), figure(`${work}: peak memory`, peakMegabytes(words), 500, 'MB')];
}

export async function run(): Promise<Row[]> {
  return withScratchFile((path) => [
    fieldRow(path, 0, 225),
    fieldRow(path, 0.3, 225),
    fieldRow(path, 0.3, 8),
    ...universalVttRows(path, 20),
    ...universalVttRows(path, 200),
  ]);
}
