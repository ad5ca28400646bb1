import { type Command, Option } from 'commander';
import { readNumber } from '../base/typed-number.ts';
import { MOST_STAY, USUAL_LIMIT } from '../routes/outing-limits.ts';
import type { DeadlyFlags } from './deadly.ts';
import { onMap } from './field-command.ts';
import { readBy, repeated, square, whole } from './flag-values.ts';

const HELP = `
The party goes together by the safest way to a goal, stays there, and comes back.
It shows each one's chance to collapse and to die by the end of each stage and of
the weeks after, what it is likely to cost, and the longest stay within a risk.

Give a campaign that was exported from the app; or a map, with its sources as in
"hotzone field" and the party from a plan, whose steps are ignored.

Examples:
  hotzone deadly tomb.hotzone --to 20,14 --rounds 5 --compare
  hotzone deadly tomb.hotzone --map Crypt --from 2,3 --to 20,14 --who Mara --who Tobin
  hotzone deadly mine.txt --source 9,4:high --plan party.yaml --from 1,1 --to 8,4 --limit 10`;

const percent = readBy(
  (text) => readNumber(text.replace(/%$/, ''), { min: 0, max: 100, isDecimal: true }) / 100,
);

export function addDeadlyCommand(program: Command): void {
  const command = onMap(program.command('deadly'), 'a campaign, or a map file');
  const mapFlags = [...command.options, new Option('--plan <file>', 'with a map: the rules and the party')];
  command
    .description('is tonight too deadly? The odds of going somewhere, staying and coming back')
    .addOption(mapFlags.at(-1)!)
    .option('--map <name>', "with a campaign: which of its maps (default: the party's)")
    .requiredOption('--to <X,Y>', 'the goal', square)
    .option('--from <X,Y>', 'where they set out from (default: where the first of them stands)', square)
    .option('--rounds <rounds>', 'how long they stay there', whole(0, MOST_STAY), 1)
    .option('--who <name>', 'one who goes; repeat it for more (default: the party)', repeated)
    .option('--gear <item>', 'an item that all put on; repeat it for more', repeated)
    .option('--treatment <name>', 'a cure that all are given on coming out')
    .option('--secret-doors', 'let them use secret doors')
    .addOption(
      new Option('--risk <of>', 'what the longest stay limits the chance of')
        .choices(['death', 'collapse'])
        .default('death'),
    )
    .option('--limit <percent>', `the most that this chance may be (default: ${100 * USUAL_LIMIT})`, percent)
    .option('--compare', 'also show each item and each cure, side by side')
    .option('--json', 'print all of it as JSON')
    .addHelpText('after', HELP)
    .action(async (path: string, flags: DeadlyFlags) => {
      const { runDeadly } = await import('./deadly.ts');
      const isGiven = (name: string): boolean => command.getOptionValueSource(name) === 'cli';
      await runDeadly(path, {
        ...flags,
        setsDiagonals: isGiven('diagonals'),
        mapFlag: mapFlags.find((option) => isGiven(option.attributeName()))?.long,
      });
    });
}
