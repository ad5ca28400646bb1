import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import type { Row } from './measure.ts';

const PARTS = [
  'field',
  'dice',
  'odds',
  'stays',
  'routes',
  'deadly',
  'games',
  'play',
  'formats',
  'limits',
  'files',
  'app',
  'drag',
  'saves',
  'history',
  'players',
  'fog',
];

function shown(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: value < 10 ? 2 : 3 });
}

function lineOf({ work, ours, unit, peer, target, met }: Row): string {
  const ratio = peer && (unit === 'per second' ? ours / peer.value : peer.value / ours);
  const pace = ratio && (ratio >= 1 ? `${shown(ratio)}x as fast` : `${shown(1 / ratio)}x the time`);
  const against = peer ? `${peer.name}: ${shown(peer.value)} ${unit} (${pace})` : '';
  return `| ${work} | ${shown(ours)} ${unit} | ${against} | ${target ? `${target}: ${met ? 'met' : '**missed**'}` : ''} |`;
}

const asked = process.argv.slice(2);
const unknown = asked.find((part) => !PARTS.includes(part));
if (unknown) throw new Error(`There is no part "${unknown}". Use any of: ${PARTS.join(', ')}`);

if (asked.length === 1) {
  const rows: Row[] = await (await import(`./${asked[0]}.ts`)).run();
  const head = [`### ${asked[0]}`, '', '| Work | Hotzone | Beside | Target |', '|---|---|---|---|'];
  console.log([...head, ...rows.map(lineOf), ''].join('\n'));
} else {
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
  // Each part has a process of its own, so that none inherits another's heap or compiled code.
  for (const part of asked.length > 0 ? asked : PARTS) {
    execFileSync(process.execPath, [...process.execArgv, process.argv[1]!, part], { stdio: 'inherit' });
  }
}
