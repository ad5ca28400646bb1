import { stripVTControlCharacters } from 'node:util';
import { Command } from 'commander';
import { vi } from 'vitest';
import { type LoadedRules, loadRules } from '../../src/cli/rule-modules.ts';

/** Gives a way to run some of `hotzone`'s commands in this process, and read what they print. */
export function programWith(...adders: ((program: Command, rules: LoadedRules) => void)[]) {
  return async (...words: string[]) => {
    const program = new Command().exitOverride();
    const rules = await loadRules([]);
    for (const add of adders) add(program, rules);
    const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
    try {
      await program.parseAsync(words, { from: 'user' });
      return stripVTControlCharacters(write.mock.calls.map(([text]) => text).join(''));
    } finally {
      write.mockRestore();
    }
  };
}
