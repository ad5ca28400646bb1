import { type Command, Option } from 'commander';
import { LIMITS } from '../base/limits.ts';
import { onMap } from './field-command.ts';
import { repeated, square, whole } from './flag-values.ts';
import type { RouteFlags } from './route.ts';
import type { LoadedRules } from './rule-modules.ts';

const HELP = `
It shows two ways, round by round: the shortest, and the safest. That is the one
with the best chance of arriving conscious; then the least lasting harm; then
the fewest rounds. A way may open shut doors, and counts what pours through.

Maps and sources are as in "hotzone field". The walker is a character from
--plan, whose rules and rulings then apply and whose steps are ignored, or else
an ordinary one of 60 HP, with the numbers you give.

Examples:
  hotzone route mine.txt --source 9,4:severe --from 8,4
  hotzone route mine.txt --source 9,4:high --from 1,1 --to 18,7 --hp 45 --speed 8
  hotzone route tomb.dd2vtt --source 20,12:high --from 18,12 --plan party.yaml --who Mara`;

export function addRouteCommand(program: Command, rules: LoadedRules): void {
  const route = onMap(program.command('route'))
    .description('find the safest way across a map, or into the clear')
    .requiredOption('--from <X,Y>', 'where the walker starts (its top left square)', square)
    .option('--to <X,Y>', 'the goal (default: anywhere in the clear)', square)
    .option('--speed <squares>', 'squares a round (default: 6)', whole(1, 1000))
    .option('--size <squares>', 'squares on a side (default: 1)', whole(1, LIMITS.creatureSize))
    .option('--plan <file>', 'take the rules and the walker from a plan')
    .option('--who <name>', "which of the plan's characters walks (default: the first)")
    .addOption(
      new Option('--rules <rules>', 'the rule set (default: the one that the flags belong to)')
        .choices(rules.games.map(({ id }) => id))
        .conflicts('plan'),
    )
    .option('--gear <item>', 'a ready-made item that the walker wears; give it once for each', repeated)
    .addOption(
      new Option('--opens <doors>', 'which shut doors the walker may open; "all" includes secret ones')
        .choices(['none', 'ordinary', 'all'])
        .default('ordinary'),
    )
    .option('--hp <hp>', 'hit points', whole(1));
  const sheetFlags = new Map<string, Option>();
  // Games that share a flag may differ in its least value, so that is checked once the game is known.
  const anyWhole = whole(-LIMITS.number);
  for (const { label: game, walker } of rules.games) {
    for (const [name, { label }] of Object.entries(walker?.flags ?? {})) {
      const earlier = sheetFlags.get(name);
      if (earlier) earlier.description += `; ${label} (${game})`;
      else sheetFlags.set(name, new Option(`--${name} <number>`, `${label} (${game})`).argParser(anyWhole));
    }
  }
  for (const option of sheetFlags.values()) route.addOption(option);
  route
    .option('--json', 'print both ways in full, as JSON')
    .addHelpText('after', HELP)
    .action(async (path: string, flags: RouteFlags, command: Command) => {
      const { runRoute } = await import('./route.ts');
      const given = [...sheetFlags].map(([name, option]) => [
        name,
        command.getOptionValue(option.attributeName()),
      ]);
      await runRoute(path, {
        ...flags,
        rules: flags.rules ?? rules.modules.at(-1)?.id,
        sheetFlags: new Map(given.filter(([, value]) => value !== undefined) as [string, number][]),
        setsDiagonals: command.getOptionValueSource('diagonals') === 'cli',
      });
    });
}
