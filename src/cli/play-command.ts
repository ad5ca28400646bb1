import { type Command, InvalidArgumentError } from 'commander';
import { listOf } from '../base/words.ts';
import type { PlayOptions } from './play.ts';
import type { LoadedRules } from './rule-modules.ts';

/** The start of a plan under the default rule set, for a command's help. */
export function samplePlan({ games: [game] }: LoadedRules): string {
  const sheet = JSON.stringify({ ...game?.example?.characters[0], name: 'Mara' })
    .replaceAll('"', '')
    .replace(/[,:{]/g, '$& ')
    .replaceAll('}', ' }')
    .replace(/, (\w+: \{)/g, ',\n        $1');
  return `  rules: ${game?.id}\n  characters:\n    - ${sheet}\n  steps:`;
}

function helpFor(rules: LoadedRules): string {
  const ownSteps = rules.games.map(({ id, actions }) => {
    const names = Object.keys(actions).filter((name) => !actions[name]!.notInPlans);
    return `  ${id}: ${names.join(', ') || 'none'}`;
  });
  return `
A plan, in YAML or JSON:

${samplePlan(rules)}
    - { do: expose, who: Mara, level: moderate }
    - { do: wait, for: 1 round }
    - { do: expose, who: Mara, level: none }
    - { do: wait, for: 2 hours }

The steps are ${listOf(rules.commonSteps)},
and each rule set's own:
${ownSteps.join('\n')}

A step may give what dice showed, as rolls: { Mara: { damage: [9] } }. The rest
are rolled. docs/plans.md has every field.`;
}

function seedOf(text: string): number {
  if (!/^-?\d{1,15}$/.test(text))
    throw new InvalidArgumentError('It must be a whole number of up to 15 digits.');
  return Number(text);
}

export function addPlayCommand(program: Command, rules: LoadedRules): void {
  program
    .command('play')
    .description('play a plan, and tell what happened')
    .argument('<plan>', 'the plan file')
    .option('--seed <n>', 'the same seed gives the same dice (default: a random one)', seedOf)
    .option('--working', 'show the dice and the rule behind each line')
    .option('--json', 'print only the end state, as JSON')
    .addHelpText('after', () => helpFor(rules))
    .action(async (path: string, options: PlayOptions) => {
      const { runPlay } = await import('./play.ts');
      await runPlay(path, options);
    });
}
