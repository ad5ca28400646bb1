import { within } from '../base/refusal.ts';
import { openPlan } from '../campaign/plan.ts';
import { withPlan } from '../formats/plan-file.ts';
import { chanceText } from '../odds/chance.ts';
import { type CharacterOdds, oddsOfPlan } from '../odds/plan-odds.ts';
import { hpRanges } from '../odds/wording.ts';
import { canCollapse } from '../rules/character.ts';
import { ruleSetOf } from '../rules/registry.ts';
import type { Rules } from '../rules/types.ts';
import { withProgress } from './progress.ts';
import { readInput } from './read-file.ts';
import { colours, print, printable } from './terminal.ts';

const BAR_LENGTH = 30;
const HP_ROWS = 10;

export async function runOdds(path: string, { json }: { json?: boolean }): Promise<void> {
  const bytes = readInput(path);
  const { odds, rules } = await withProgress('Working out the odds', () =>
    within(path, () =>
      withPlan(bytes, (plan) => ({ odds: oddsOfPlan(plan), rules: openPlan(plan, 0).state.rules })),
    ),
  );
  const text = json
    ? JSON.stringify(odds)
    : odds.characters.map((each) => characterText(each, rules)).join('\n\n');
  print(`${text || 'This plan has no characters.'}\n`);
}

function row(label: string, chance: number, ink: (text: string) => string = colours.dim): string {
  const bar = '█'.repeat(Math.round(chance * BAR_LENGTH));
  return `  ${label.padEnd(22)}${chanceText(chance).padStart(7)}${bar && `  ${ink(bar)}`}`;
}

function characterText(odds: CharacterOdds, rules: Rules): string {
  const { forecasts } = ruleSetOf(rules);
  const mayFall = canCollapse(rules);
  const { name, standing, unconscious, dead, collapsed, hp } = odds;
  const ranges = hpRanges(hp, HP_ROWS).reverse();
  return [
    colours.bold(printable(name)),
    row(mayFall ? 'Standing' : 'Alive', standing, colours.green),
    ...(mayFall ? [row('Unconscious', unconscious, colours.yellow)] : []),
    row('Dead', dead, colours.red),
    ...(mayFall ? [row('Down at some time', collapsed)] : []),
    ...(ranges.length > 0 ? [colours.dim('  Alive with')] : []),
    ...Object.entries(forecasts?.tracks ?? {}).flatMap(([key, track]) =>
      odds[key]!.flatMap((chance, step) =>
        chance > 0 ? [row(`  ${printable(track.label(step))}`, chance)] : [],
      ),
    ),
    ...ranges.map(({ label, chance }) => row(`  ${label} HP`, chance)),
  ].join('\n');
}
