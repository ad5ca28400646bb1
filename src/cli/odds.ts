import { within } from '../base/refusal.ts';
import { withPlan } from '../formats/plan-file.ts';
import { chanceText } from '../odds/chance.ts';
import { type CharacterOdds, oddsOfPlan } from '../odds/plan-odds.ts';
import { hpRanges } from '../odds/wording.ts';
import { withProgress } from './progress.ts';
import { readInput } from './read-file.ts';
import { colours, print, printable } from './terminal.ts';

const BAR_LENGTH = 30;
const HP_ROWS = 10;

export async function runOdds(path: string, { json }: { json?: boolean }): Promise<void> {
  const bytes = readInput(path);
  const odds = await withProgress('Working out the odds', () =>
    within(path, () => withPlan(bytes, oddsOfPlan)),
  );
  const text = json ? JSON.stringify(odds) : odds.characters.map(characterText).join('\n\n');
  print(`${text || 'This plan has no characters.'}\n`);
}

function row(label: string, chance: number, ink: (text: string) => string = colours.dim): string {
  const bar = '█'.repeat(Math.round(chance * BAR_LENGTH));
  return `  ${label.padEnd(22)}${chanceText(chance).padStart(7)}${bar && `  ${ink(bar)}`}`;
}

function characterText({
  name,
  standing,
  unconscious,
  dead,
  collapsed,
  hp,
  sickness,
}: CharacterOdds): string {
  const ranges = hpRanges(hp, HP_ROWS).reverse();
  return [
    colours.bold(printable(name)),
    row(sickness ? 'Alive' : 'Standing', standing, colours.green),
    ...(sickness ? [] : [row('Unconscious', unconscious, colours.yellow)]),
    row('Dead', dead, colours.red),
    ...(sickness ? [] : [row('Down at some time', collapsed)]),
    ...(ranges.length > 0 ? [colours.dim('  Alive with')] : []),
    ...(sickness ?? []).flatMap((chance, level) =>
      chance > 0 ? [row(level === 0 ? '  no sickness' : `  sickness ${level}`, chance)] : [],
    ),
    ...ranges.map(({ label, chance }) => row(`  ${label} HP`, chance)),
  ].join('\n');
}
