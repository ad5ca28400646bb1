import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { listOf } from '../../base/words.ts';
import { thosePresent } from '../../campaign/absence.ts';
import type { Command } from '../../campaign/commands/schema.ts';
import { offersFor } from '../../campaign/offers.ts';
import type { Creature, State } from '../../campaign/state.ts';
import { afflictionsOf } from '../../campaign/wording/status.ts';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';

/** Something that should be done before any more time passes, and everyone who needs it. */
export interface Care {
  label: string;
  patients: Creature[];
  command: Command;
}

export function urgentCareIn(state: State): Care[] {
  const byKind = new Map<string, Care>();
  for (const creature of thosePresent(state)) {
    for (const { label, command } of offersFor(creature, state.rules).filter(({ urgent }) => urgent)) {
      const kind = JSON.stringify({ ...command, who: null });
      const patients = [...(byKind.get(kind)?.patients ?? []), creature];
      byKind.set(kind, {
        label,
        patients,
        command: { ...command, who: patients.map(({ id }) => id) } as Command,
      });
    }
  }
  return [...byKind.values()];
}

/** A wait stops when an urgent affliction starts, and not again while it goes on. So this says who has one. */
export function UrgentCare(): ReactNode {
  const { state, run } = useTable();
  const ailmentOf = (creature: Creature): string =>
    `${creature.name}: ${afflictionsOf(creature, state.rules, state.clock)[0]?.label ?? 'in danger'}`;
  return urgentCareIn(state).map(({ label, patients, command }) => (
    <div key={label} className="warning with-button">
      <TriangleAlert />
      <p className="grow">{listOf(patients.map(ailmentOf))}. A wait will not stop for this.</p>
      <Button onClick={() => run(command)}>{label}</Button>
    </div>
  ));
}
