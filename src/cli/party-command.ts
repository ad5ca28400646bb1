import { type Command, Option } from 'commander';
import type { PartyOptions } from './party.ts';

const HELP = `
A spreadsheet needs a row of headings and a row for each character.
  Under:           Name, HP, Bodily Defense, Physique, Dexterity
  Labyrinth Lord:  Name, HP, and Save or else Class and Level
Other attributes, Max HP and Immune are read too, and short headings such as DEX.

Examples:
  hotzone party party.csv > plan.yaml
  hotzone party fvtt-Actor-draax.json --out party.csv`;

export function addPartyCommand(program: Command): void {
  program
    .command('party')
    .description('read characters from a spreadsheet or a Foundry actor, ready for a plan')
    .argument('<file>', 'CSV, TSV, or an Old-School Essentials actor exported from Foundry')
    .addOption(
      new Option('--rules <rules>', 'the rule set, if the headings leave it open').choices([
        'under',
        'labyrinth-lord',
      ]),
    )
    .addOption(new Option('--json', 'print JSON in place of YAML').conflicts('out'))
    .option('-o, --out <file.csv>', 'write the party as CSV')
    .addHelpText('after', HELP)
    .action(async (path: string, options: PartyOptions) => {
      const { runParty } = await import('./party.ts');
      runParty(path, options);
    });
}
