import { within } from '../base/refusal.ts';
import { openPlan, type Plan } from '../campaign/plan.ts';
import { withPlan } from '../formats/plan-file.ts';
import { chanceText } from '../odds/chance.ts';
import { compareGearInPlan } from '../odds/gear-comparison.ts';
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

export interface OddsFlags {
  json?: boolean;
  compareGear?: boolean;
}

export async function runOdds(path: string, { json, compareGear }: OddsFlags): Promise<void> {
  const bytes = readInput(path);
  const oddsOf: (plan: Plan) => { characters: CharacterOdds[]; withoutGear?: CharacterOdds[] } = compareGear
    ? compareGearInPlan
    : oddsOfPlan;
  const { odds, rules } = await withProgress('Working out the odds', () =>
    within(path, () =>
      withPlan(bytes, (plan) => ({ odds: oddsOf(plan), rules: openPlan(plan, 0).state.rules })),
    ),
  );
  const sections = odds.characters.flatMap((each, place) => {
    const bare = odds.withoutGear?.[place];
    return bare
      ? [
          { ...each, name: `${each.name}, with gear` },
          { ...bare, name: `${each.name}, without gear` },
        ]
      : [each];
  }) as CharacterOdds[];
  const text = json ? JSON.stringify(odds) : sections.map((each) => characterText(each, rules)).join('\n\n');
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
