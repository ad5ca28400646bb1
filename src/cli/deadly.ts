import { Refusal, within } from '../base/refusal.ts';
import { printable } from '../base/words.ts';
import type { State } from '../campaign/state.ts';
import { readCampaign } from '../formats/campaign-file.ts';
import { kindOfFile } from '../formats/file-kind.ts';
import { squareText } from '../map/square-text.ts';
import { chanceText, marginText, shortChanceText } from '../odds/chance.ts';
import { type Risks, STAGES, type Stage } from '../routes/outing-fates.ts';
import {
  compareHelp,
  type HelpedOdds,
  type OutingOdds,
  type OutingQuestion,
  oddsOfOuting,
} from '../routes/outing-odds.ts';
import * as words from '../routes/outing-wording.ts';
import type { Rules } from '../rules/types.ts';
import type { MapInput } from './field.ts';
import { startOfPlan, withMapFrom } from './map-state.ts';
import { withProgress } from './progress.ts';
import { readInput } from './read-file.ts';
import { colours, print } from './terminal.ts';

export interface DeadlyFlags extends MapInput, OutingQuestion {
  plan?: string;
  /** A flag that was given and that only a map file takes. */
  mapFlag?: string | undefined;
  compare?: boolean;
  json?: boolean;
}

const BAR_LENGTH = 20;

async function stateFrom(path: string, flags: DeadlyFlags): Promise<State> {
  const bytes = readInput(path);
  if (kindOfFile(bytes) === 'campaign') {
    if (flags.mapFlag)
      throw new Refusal('bad-input', `${flags.mapFlag} is for a map file, and ${path} is a campaign`);
    return within(path, () => readCampaign(bytes)).campaign.state;
  }
  if (flags.map !== undefined)
    throw new Refusal('bad-input', `--map is for a campaign, and ${path} is not one`);
  if (flags.plan === undefined || !flags.source || !flags.from)
    throw new Refusal('bad-input', `${path} is not a campaign, so it needs --plan, --source and --from`);
  return withMapFrom(startOfPlan(flags.plan), path, flags);
}

export async function runDeadly(path: string, flags: DeadlyFlags): Promise<void> {
  const state = await stateFrom(path, flags);
  const { odds, compared } = await withProgress('Working out the odds', () => ({
    odds: oddsOfOuting(state, flags),
    compared: flags.compare ? compareHelp(state, flags) : undefined,
  }));
  if (flags.json) print(`${JSON.stringify({ ...odds, compared })}\n`);
  else {
    const sections = [
      ...oddsText(odds, flags, state.rules),
      ...(compared ? [helpText(compared, odds, state.rules)] : []),
    ];
    print(`${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`);
  }
}

/** The first column is set left, and the rest right. */
function table(title: string, rows: readonly string[][]): string[] {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  const lineOf = (row: string[]): string =>
    row
      .map((cell, column) => (column === 0 ? cell.padEnd(widths[0]!) : cell.padStart(widths[column]!)))
      .join('  ');
  return [colours.bold(title), ...rows.map((row) => `  ${printable(lineOf(row)).trimEnd()}`)];
}

function oddsText(odds: OutingOdds, flags: DeadlyFlags, rules: Rules): string[][] {
  const { characters, anyone, there, margin } = odds;
  const risks = words.risksIn(rules);
  const names = words.stageNames(odds);
  const byStage = (risk: keyof Risks): string[] => {
    const row = (name: string, each: Record<Stage, Risks>): string[] => [
      name,
      ...STAGES.map((stage) => shortChanceText(each[stage][risk], odds)),
    ];
    return table(
      `${risk === 'death' ? 'Dead' : 'Has collapsed or died'} by the end of each stage${margin ? `, ${marginText(margin)}` : ''}`,
      [
        ...[0, 1].map((part) => ['', ...STAGES.map((stage) => names[stage][part]!)]),
        ...characters.map((each) => row(each.name, each)),
        row('Anyone', anyone),
      ],
    );
  };
  const start = there[0]?.[0] ?? flags.to;
  return [
    [
      printable(
        `From ${squareText(start)} to ${squareText(flags.to)} and back: ${words.helpText(rules, flags)}`,
      ),
      ...risks.map(
        (risk) =>
          `Anyone ${words.RISK_VERBS[risk]}, ${words.wholeTimeText(odds)}: ${colours.bold(chanceText(anyone.after[risk], odds))}`,
      ),
      `${words.longestStayLabel(odds)}${odds.longestStay.rounds === null ? '' : `: ${colours.bold(words.longestStayText(odds))}`}`,
    ],
    ...risks.map(byStage),
    table('The cost, for those who live', [
      ['', 'HP lost', 'HP lost', 'Recovers in'],
      ['', 'likely', '1 night in 10', 'HP and lasting harm aside'],
      ...characters.map((each) => [each.name, ...words.hpLostText(each), words.recoveryText(each.recovery)]),
    ]),
    words.assumptions(odds, rules).map((line) => colours.dim(printable(line))),
  ];
}

function helpText(compared: readonly HelpedOdds[], odds: OutingOdds, rules: Rules): string[] {
  const risks = words.risksIn(rules);
  return table(`Each item or cure alone, for everyone, ${words.wholeTimeText(odds)}`, [
    ['', ...risks.map((risk) => `Anyone ${words.RISK_VERBS[risk]}`), 'Slowest recovery', ''],
    ...compared.map((each) => [
      words.helpText(rules, each.help),
      ...risks.map((risk) => chanceText(each.anyone.after[risk], each)),
      words.recoveryText(words.slowestRecovery(each.characters)),
      '█'.repeat(Math.round(BAR_LENGTH * each.anyone.after.death)).padEnd(BAR_LENGTH),
    ]),
  ]);
}
