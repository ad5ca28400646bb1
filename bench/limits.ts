import { execFileSync } from 'node:child_process';
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../src/base/limits.ts';
import { sheet } from '../tests/support/arbitraries.ts';
import { UNIVERSAL_VTT } from '../tests/support/map-files.ts';
import { HOTZONE } from '../tests/support/server.ts';
import { figure, type Row } from './measure.ts';
import { timeProcesses, withScratchFile } from './process.ts';

const HEAP_CAP = '--max-old-space-size=256';
const FIELD = ['field', '--source', '0,0:low'];

function plan(
  steps: object[],
  count: number = 1,
  extra: object = {},
  rules: string = 'labyrinth-lord',
): string {
  const characters = Array.from({ length: count }, (_, nth) => sheet(rules, `M${nth}`, extra));
  return JSON.stringify({
    rules,
    rulings: rules === 'under' ? { escalation: 'flat' } : {},
    characters,
    steps,
  });
}

function universalVtt(changes: object): string {
  return JSON.stringify({ ...UNIVERSAL_VTT, ...changes });
}

const inLow = { do: 'expose', who: 'M0', level: 'low' };
const zigzag = Array.from({ length: LIMITS.wallSegments + 2 }, (_, nth) => ({
  x: 1 + (nth % 2),
  y: 1 + nth / 1e6,
}));

/** The input, the command that is given it, and its text or else its size in bytes. */
const CASES: [string, string[], string | number][] = [
  ['a text map of 3,000 x 3,000', FIELD, `${'.'.repeat(3000)}\n`.repeat(3000)],
  [
    'a map that claims a billion squares a side',
    FIELD,
    universalVtt({ resolution: { map_size: { x: 1e9, y: 1e9 } } }),
  ],
  ['200,001 wall segments', FIELD, universalVtt({ line_of_sight: [zigzag] })],
  ['a 2 GB file', FIELD, 2 ** 31],
  ['2,001 creatures', ['play'], plan([], LIMITS.creatures + 1)],
  ['a billion dice', ['play'], plan([{ do: 'hit', who: 'M0', dice: '1000000000d6' }])],
  ['a wait of 101 years', ['play'], plan([{ do: 'wait', for: '101 years' }])],
  [
    'a century of misses',
    ['play'],
    plan([inLow, { do: 'wait', for: '100 years' }], 1, { bodilyDefense: 99 }, 'under'),
  ],
  ['a plan of 5 MB', ['play'], plan(Array(160_000).fill({ do: 'wait', for: '1 round' }))],
  [
    'the log of 30 weeks of misses',
    ['play'],
    plan([inLow, ...Array(30).fill({ do: 'wait', for: '1 week' })], 1, { bodilyDefense: 99 }, 'under'),
  ],
  [
    'odds too long even to estimate',
    ['odds'],
    plan([inLow, { do: 'wait', for: '1 year' }], 1, { hp: 900_000 }, 'under'),
  ],
];

function weeksRow(): Row {
  const script = join(import.meta.dirname, 'limits/thirty-weeks.mjs');
  const ms = Number(execFileSync(process.execPath, [HEAP_CAP, script], { encoding: 'utf8' }));
  return figure('Playing, saving and opening 30 weeks of misses in a campaign', ms);
}

/** Each input past a limit must be refused by name, with the heap capped. */
export async function run(): Promise<Row[]> {
  const refusals = withScratchFile((path) =>
    CASES.map(([input, words, content]) => {
      writeFileSync(path, typeof content === 'string' ? content : '');
      if (typeof content === 'number') truncateSync(path, content);
      const { ms, stderr } = timeProcesses([[HEAP_CAP, HOTZONE, ...words, path]], 3, 1)[0]!;
      if (!/^hotzone: .*(limit|more than|too )/.test(stderr)) throw new Error(`${input}: ${stderr}`);
      return figure(`Refusing ${input}`, ms);
    }),
  );
  return [...refusals, weeksRow()];
}
