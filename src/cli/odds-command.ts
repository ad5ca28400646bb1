import type { Command } from 'commander';
import type { OddsFlags } from './odds.ts';
import { samplePlan } from './play-command.ts';
import type { LoadedRules } from './rule-modules.ts';

function helpFor(rules: LoadedRules): string {
  return `
It takes the plans that "hotzone play" does, and follows every way that the dice
can fall. Where that is too much work, it plays the plan many times and gives an
estimate, as in "about 41%, give or take 1". Waits run to their end. A step's
"rolls" fix those dice and leave the rest to chance.

${samplePlan(rules)}
    - { do: expose, who: Mara, level: low }
    - { do: wait, for: 10 rounds }

Only the impossible is shown as 0%, and only the certain as 100%.`;
}

export function addOddsCommand(program: Command, rules: LoadedRules): void {
  program
    .command('odds')
    .description('work out the odds of a plan')
    .argument('<plan>', 'the plan file')
    .option('--json', 'print every chance in full, as JSON')
    .option('--compare-gear', 'also give the odds if nobody wore any gear')
    .addHelpText('after', () => helpFor(rules))
    .action(async (path: string, options: OddsFlags) => {
      const { runOdds } = await import('./odds.ts');
      await runOdds(path, options);
    });
}
