import { writeFileSync } from 'node:fs';
import type { Command } from '../src/campaign/commands/schema.ts';
import { execute } from '../src/campaign/execute.ts';
import { openPlan, type Plan, type PlanStep } from '../src/campaign/plan.ts';
import type { System } from '../src/rules/rules.ts';
import { after, sheet } from '../tests/support/arbitraries.ts';
import { HOTZONE } from '../tests/support/server.ts';
import { figure, median, type Row } from './measure.ts';
import { peakMegabytes, timeProcesses, withScratchFile } from './process.ts';

/** Each character is put in a level by a step of its own, and then `steps` follow. */
function planOf(rules: System, count: number, steps: PlanStep[]): Plan {
  const characters = Array.from({ length: count }, (_, nth) => sheet(rules, `Miner ${nth}`, { hp: 900 }));
  const exposures = characters.map(({ name }): PlanStep => ({ do: 'expose', who: name, level: 'moderate' }));
  return { rules, characters, steps: [...exposures, ...steps] };
}

function actionRow(
  work: string,
  rules: System,
  count: number,
  before: (who: string[]) => Command,
  command: Command,
): Row {
  const { state } = openPlan(planOf(rules, count, []), 1);
  const ready = after(state, before(state.creatures.map(({ id }) => id)));
  return figure(
    `${work}, ${count} creatures`,
    median(() => execute(ready, command), 3),
  );
}

function commandRows(path: string, count: number): Row[] {
  writeFileSync(path, JSON.stringify(planOf('under', count, [{ do: 'wait', for: '3 rounds' }])));
  const words = (verb: string): string[] => [HOTZONE, verb, path, '--json'];
  const [play, odds] = timeProcesses([words('play'), words('odds')], 3);
  return [
    figure(`\`hotzone play\`, ${count} creatures and as many steps`, play!.ms),
    figure('The same: peak memory', peakMegabytes(words('play')), undefined, 'MB'),
    figure('`hotzone odds` on that plan', odds!.ms),
  ];
}

export async function run(): Promise<Row[]> {
  const inModerate = (who: string[]): Command => ({ do: 'expose', who, level: 'moderate' });
  const sickened = (who: string[]): Command => ({ do: 'hit', who, dice: '4d6' });
  const inClear = (who: string[]): Command => ({ do: 'expose', who, level: 'none' });
  const dailyInLow = (who: string[]): Command => ({
    do: 'sequence',
    title: 'Sturdy enough for a year',
    steps: [
      { do: 'set', who, to: { maxHp: 9000, hp: 9000 } },
      { do: 'expose', who, level: 'low', every: '1 day' },
    ],
  });
  const convalescence: Command = { do: 'wait', for: '6 weeks', rest: true, mendAfter: 1 };
  return [
    ...[6, 100, 1000].map((count) =>
      actionRow('A round', 'under', count, inModerate, { do: 'wait', for: '1 round' }),
    ),
    ...[6, 100, 1000].map((count) =>
      actionRow('Six weeks of sickness', 'labyrinth-lord', count, sickened, convalescence),
    ),
    actionRow('A year in Low at a day’s pace', 'under', 6, dailyInLow, { do: 'wait', for: '1 year' }),
    actionRow('A quiet century', 'under', 1000, inClear, { do: 'wait', for: '100 years' }),
    ...withScratchFile((path) => [6, 100, 1000].flatMap((count) => commandRows(path, count))),
  ];
}
