import { type Command, Option } from 'commander';
import type { PartyOptions } from './party.ts';
import type { LoadedRules } from './rule-modules.ts';

function helpFor({ games }: LoadedRules): string {
  const headings = games.flatMap(({ label, partyExample }) =>
    partyExample ? [`  ${label}: ${partyExample.split('\n')[0]}`] : [],
  );
  return `
A spreadsheet needs a row of headings and a row for each character.
${headings.join('\n')}
Other attributes, Max HP and Immune are read too, and short headings such as DEX.

Examples:
  hotzone party party.csv > plan.yaml
  hotzone party fvtt-Actor-draax.json --out draax.csv`;
}

export function addPartyCommand(program: Command, rules: LoadedRules): void {
  program
    .command('party')
    .description('read characters from a spreadsheet or a Foundry actor, ready for a plan')
    .argument('<file>', 'CSV, TSV, a Markdown table, or an actor exported from Foundry')
    .addOption(
      new Option('--rules <rules>', 'the rule set, if the headings leave it open').choices(
        rules.games.map(({ id }) => id),
      ),
    )
    .addOption(new Option('--json', 'print JSON in place of YAML').conflicts('out'))
    .option('-o, --out <file.csv>', 'write the party as CSV')
    .option('--force', 'let --out replace a file that is already there')
    .addHelpText('after', () => helpFor(rules))
    .action(async (path: string, options: PartyOptions) => {
      const { runParty } = await import('./party.ts');
      runParty(path, options);
    });
}
