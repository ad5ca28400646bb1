import { type Command, InvalidArgumentError } from 'commander';
import type { PlayOptions } from './play.ts';

const HELP = `
A plan, in YAML or JSON:

  rules: under                  # or labyrinth-lord
  characters:
    - name: Mara
      hp: 60
      bodilyDefense: 14         # Labyrinth Lord: save, or class and level
      attributes: { physique: 3, dexterity: 5 }
  steps:
    - { do: expose, who: Mara, level: moderate }
    - { do: wait, for: 1 round, rolls: { Mara: { attack: [9] } } }
    - { do: expose, who: Mara, level: none }
    - { do: wait, for: 2 hours }

Steps: expose, wait, damage, heal; blast and flee (Under); hit, cast and mend
(Labyrinth Lord). Dice that "rolls" does not give are rolled. docs/plans.md
has every field.`;

function seedOf(text: string): number {
  if (!/^-?\d{1,15}$/.test(text))
    throw new InvalidArgumentError('It must be a whole number of up to 15 digits.');
  return Number(text);
}

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('play a plan, and tell what happened')
    .argument('<plan>', 'the plan file')
    .option('--seed <n>', 'the same seed gives the same dice (default: a random one)', seedOf)
    .option('--working', 'show the dice and the rule behind each line')
    .option('--json', 'print only the end state, as JSON')
    .addHelpText('after', HELP)
    .action(async (path: string, options: PlayOptions) => {
      const { runPlay } = await import('./play.ts');
      await runPlay(path, options);
    });
}
