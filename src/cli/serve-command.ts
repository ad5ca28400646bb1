import { type Command, InvalidArgumentError } from 'commander';
import type { LoadedRules } from './rule-modules.ts';
import type { ServeOptions } from './serve.ts';

function portOf(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
  return Number(text);
}

/** Adds what `hotzone` does with no command, and `hotzone static`. Call it after adding all other commands. */
export function addServeCommand(program: Command, { modules }: LoadedRules): void {
  program
    .command('static')
    .description(
      'write the app to a folder, for any web host; it then saves in the browser and works offline',
    )
    .argument('<folder>', 'a new or empty folder, or one that holds an earlier copy')
    .action(async (folder: string) => {
      const { writeStaticApp } = await import('./serve-static.ts');
      writeStaticApp(folder);
    });
  program
    .option('--port <number>', 'the port to listen on, or 0 for any free one', portOf)
    .option('--data <folder>', 'where campaigns are kept')
    .option('--no-open', 'do not open the browser')
    .option('--share', 'let phones and other devices on the local network connect')
    .helpCommand(true)
    .allowExcessArguments()
    .action(async (options: ServeOptions) => {
      const [word] = program.args;
      if (word !== undefined) {
        const { quote, suggest } = await import('../base/words.ts');
        const names = program.commands.map((command) => command.name());
        program.error(`error: there is no command ${quote(word)}. ${suggest(word, names)}`);
      }
      const { serve } = await import('./serve.ts');
      await serve(
        options,
        modules.map(({ source }) => source),
      );
    });
}
