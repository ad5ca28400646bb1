import { within } from '../base/refusal.ts';
import type { SingleCommand } from '../campaign/commands/schema.ts';
import { execute } from '../campaign/execute.ts';
import { openPlan, type Plan } from '../campaign/plan.ts';
import type { State } from '../campaign/state.ts';
import { withPlan } from '../formats/plan-file.ts';
import { checkOnMap } from '../map/size.ts';
import { type MapInput, readMapInput } from './field.ts';
import { readInput } from './read-file.ts';
import { scaleOf } from './source-scale.ts';

/** A plan's rules and characters, before any of its steps. */
export function startOf(plan: Plan): State {
  return openPlan({ ...plan, steps: plan.steps ?? [] }, 0).state;
}

export function startOfPlan(path: string): State {
  const bytes = readInput(path);
  return within(path, () => withPlan(bytes, startOf));
}

/** A campaign with a map file on the table, and the sources that the flags give. */
export async function withMapFrom(state: State, path: string, flags: MapInput): Promise<State> {
  const { diagonals, setsDiagonals } = flags;
  const scale = scaleOf(state.rules);
  const { map, emitters } = await readMapInput(path, flags, scale);
  return within(path, () => {
    for (const emitter of emitters) checkOnMap(map, emitter, 1, 'The source');
    const steps: SingleCommand[] = [
      { do: 'rules', rulings: setsDiagonals ? { diagonals } : {} },
      { do: 'add-map', name: 'Map', map },
      ...emitters.map(
        ({ x, y, level, band, ignoresWalls = false }): SingleCommand => ({
          do: 'add-source',
          at: { x, y },
          level: scale.names[level]!,
          band,
          ignoresWalls,
        }),
      ),
    ];
    return execute(state, { do: 'sequence', title: 'Set up', steps }).state;
  });
}
