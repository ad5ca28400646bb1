import { execute } from '../src/campaign/execute.ts';
import type { State } from '../src/campaign/state.ts';
import { oddsAfter } from '../src/odds/plan-odds.ts';
import { endurance } from '../src/odds/questions.ts';
import { levelsOf } from '../src/rules/levels.ts';
import { SHIPPED } from '../src/rules/shipped.ts';
import { figure, median, type Row } from './measure.ts';
import { partyOfSix } from './party-of-six.ts';

/** The same questions for each rule set. A row is its slowest case, over every level. */

function inEachLevel(state: State): { label: string; state: State }[] {
  const who = state.creatures.map(({ id }) => id);
  return levelsOf(state.rules)
    .slice(1)
    .map(({ name, label }) => ({
      label,
      state: execute(state, { do: 'expose', who, level: name, every: '1 round' }).state,
    }));
}

function slowest(work: string, most: number, cases: { label: string; job: () => unknown }[]): Row {
  const timed = cases.map(({ label, job }) => ({ label, time: median(job, 3, 50) }));
  const { label, time } = timed.reduce((worst, each) => (each.time > worst.time ? each : worst));
  return figure(`${work} (slowest: ${label})`, time, most);
}

function rowsFor(game: string, party: State): Row[] {
  const levels = inEachLevel(party);
  const risks = levels.map(({ label, state }) => ({
    label,
    job: () => state.creatures.map((creature) => endurance(state, creature.id)),
  }));
  const months = levels.flatMap(({ label, state }) =>
    state.creatures.flatMap(({ id: who, name }) =>
      [false, true].map((rest) => ({
        label: `${name} in ${label}${rest ? ', resting' : ''}`,
        job: () =>
          oddsAfter(
            state,
            [
              { do: 'wait', for: '10 rounds' },
              { do: 'expose', who, level: 'none' },
              { do: 'wait', for: '30 days', rest },
            ],
            who,
          ),
      })),
    ),
  );
  return [
    slowest(`${game}: the risks on six cards`, 50, risks),
    slowest(`${game}: the odds of ten rounds and the month after`, 200, months),
  ];
}

export async function run(): Promise<Row[]> {
  return SHIPPED.flatMap(({ id, label, builder }) => [
    ...rowsFor(label, partyOfSix(id)),
    ...(builder?.startingPoints ?? []).flatMap(({ name, numbers }) =>
      rowsFor(`${label}, ${name}`, execute(partyOfSix(id), { do: 'rules', replace: true, numbers }).state),
    ),
  ]);
}
