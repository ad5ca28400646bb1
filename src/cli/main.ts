#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { getSystemErrorMap, parseArgs } from 'node:util';
import { Command } from 'commander';
import { Refusal } from '../base/refusal.ts';
import { printable } from '../base/words.ts';
import { addDeadlyCommand } from './deadly-command.ts';
import { addFieldCommand } from './field-command.ts';
import { addOddsCommand } from './odds-command.ts';
import { addPartyCommand } from './party-command.ts';
import { addPlayCommand } from './play-command.ts';
import { addRouteCommand } from './route-command.ts';
import type { LoadedRules } from './rule-modules.ts';
import { addServeCommand } from './serve-command.ts';

const TAKE_RULES = ['play', 'odds', 'route', 'deadly', 'party'];

function messageOf(error: NodeJS.ErrnoException): string {
  // The engine turns an error in a rule set's code into a refusal. Only the first error knows the line.
  const thrown = (error instanceof Refusal ? error.cause : error) as Error | undefined;
  const [, ruleLine] = /rule-module:(\S+?:\d+):\d+/.exec(thrown?.stack ?? '') ?? [];
  if (ruleLine) return `${decodeURI(ruleLine)}: the rule set's own code failed: ${thrown!.message}`;
  if (error instanceof Refusal) return error.message;
  const cause = getSystemErrorMap().get(error.errno ?? 0)?.[1];
  if (cause) return error.path ? `${error.path}: ${cause}` : cause;
  return `something went wrong that should not have: ${error.message}`;
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

/**
 * The rule sets give some commands their flags and help, so they are loaded before the arguments are parsed. They
 * take longer to load than `field` takes to run, so it goes without.
 */
async function rulesFor(args: string[]): Promise<LoadedRules> {
  const options = { 'rules-module': { type: 'string', multiple: true } } as const;
  const { values, positionals } = parseArgs({ args, options, strict: false });
  const paths = values['rules-module']?.filter((path) => typeof path === 'string') ?? [];
  if (paths.length === 0 && !positionals.some((word) => TAKE_RULES.includes(word)))
    return { games: [], commonSteps: [], modules: [] };
  return (await import('./rule-modules.ts')).loadRules(paths);
}

function programFor(rules: LoadedRules): Command {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  const program = new Command('hotzone')
    .description(
      'Radiation and other hazards for tabletop role-playing games. With no command, it opens the app.',
    )
    .version(version)
    .enablePositionalOptions()
    .showHelpAfterError('Add --help to see how it is used.');

  // Each command loads its work only when it runs, so that none pays for the others' libraries.
  addFieldCommand(program);
  addPlayCommand(program, rules);
  addOddsCommand(program, rules);
  addRouteCommand(program, rules);
  addDeadlyCommand(program);
  addPartyCommand(program, rules);
  addServeCommand(program, rules);
  const withRules = program.commands.filter((command) => TAKE_RULES.includes(command.name()));
  for (const command of [program, ...withRules])
    command.option('--rules-module <file>', 'bring in a rule set of your own; repeat it for more');
  return program.hook('preSubcommand', (_, command) => {
    if (rules.modules.length > 0 && !withRules.includes(command))
      program.error(`error: "${command.name()}" does not take --rules-module`);
  });
}

try {
  const program = programFor(await rulesFor(process.argv.slice(2)));
  await program.parseAsync();
} catch (error) {
  const lines = messageOf(error as Error).split('\n');
  process.stderr.write(`hotzone: ${lines.map(printable).join('\n')}\n`);
  process.exitCode = 1;
}
