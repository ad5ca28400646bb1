import { within } from '../base/refusal.ts';
import { spanText } from '../base/time.ts';
import { printable } from '../base/words.ts';
import { openPlan, type Plan, type PlanStep } from '../campaign/plan.ts';
import { parseDuration } from '../dice/duration.ts';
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
import { colours, print } from './terminal.ts';

const BAR_LENGTH = 30;
const HP_ROWS = 10;
const ESTIMATE_WIDTH = 'about 100%, give or take 10'.length;

export interface OddsFlags {
  json?: boolean;
  compareGear?: boolean;
}

export async function runOdds(path: string, { json, compareGear }: OddsFlags): Promise<void> {
  const bytes = readInput(path);
  const oddsOf: (plan: Plan) => { characters: CharacterOdds[]; withoutGear?: CharacterOdds[] } = compareGear
    ? compareGearInPlan
    : oddsOfPlan;
  const { odds, rules, seconds } = await withProgress('Working out the odds', () =>
    within(path, () =>
      withPlan(bytes, (plan) => {
        const odds = oddsOf(plan);
        const { state, steps } = openPlan(plan, 0);
        return { odds, rules: state.rules, seconds: secondsIn(steps, state.rules) };
      }),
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
  if (json) print(`${JSON.stringify(odds)}\n`);
  else if (sections.length === 0) print('This plan has no characters.\n');
  else {
    const after = seconds > 0 ? `, after ${spanText(seconds)}` : '';
    const heading = `The chances at the end of the plan${after}. Nothing later is counted.`;
    print(`${[heading, ...sections.map((each) => characterText(each, rules))].join('\n\n')}\n`);
  }
}

function secondsIn(steps: readonly PlanStep[], { numbers }: Rules): number {
  const waits = steps.filter((step) => step.do === 'wait');
  return waits.reduce((sum, wait) => sum + parseDuration(wait.for, numbers.roundSeconds), 0);
}

function characterText(odds: CharacterOdds, rules: Rules): string {
  const { forecasts } = ruleSetOf(rules);
  const mayFall = canCollapse(rules);
  const { name, standing, unconscious, dead, collapsed, hp } = odds;
  const ranges = hpRanges(hp, HP_ROWS).reverse();
  const row = (label: string, chance: number, ink: (text: string) => string = colours.dim): string => {
    const bar = '█'.repeat(Math.round(chance * BAR_LENGTH));
    const figure = chanceText(chance, odds).padStart(odds.exact ? 7 : ESTIMATE_WIDTH);
    return `  ${label.padEnd(22)}${figure}${bar && `  ${ink(bar)}`}`;
  };
  return [
    colours.bold(printable(name)) + (odds.exact ? '' : ' (estimated by play: too large to work out exactly)'),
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
