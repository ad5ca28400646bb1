#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { Command } from 'commander';
import { Refusal } from '../base/refusal.ts';
import { addFieldCommand } from './field-command.ts';
import { addOddsCommand } from './odds-command.ts';
import { addPartyCommand } from './party-command.ts';
import { addPlayCommand } from './play-command.ts';
import { addRouteCommand } from './route-command.ts';
import { addServeCommand } from './serve-command.ts';
import { printable } from './terminal.ts';

function messageOf(error: NodeJS.ErrnoException): string {
  if (error instanceof Refusal) return error.message;
  const cause = getSystemErrorMap().get(error.errno ?? 0)?.[1];
  if (cause) return error.path ? `${error.path}: ${cause}` : cause;
  return `something went wrong that should not have: ${error.message}`;
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
const program = new Command('hotzone')
  .description('Radiation for tabletop role-playing games. With no command, it opens the app.')
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError('Add --help to see how it is used.');

// Each command loads its work only when it runs, so that none pays for the others' libraries.
addFieldCommand(program);
addPlayCommand(program);
addOddsCommand(program);
addRouteCommand(program);
addPartyCommand(program);
addServeCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  const lines = messageOf(error as Error).split('\n');
  process.stderr.write(`hotzone: ${lines.map(printable).join('\n')}\n`);
  process.exitCode = 1;
}
