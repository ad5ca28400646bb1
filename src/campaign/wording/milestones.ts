import { cleanAt } from '../../rules/labyrinth-lord/body.ts';
import type { LabyrinthLordRules } from '../../rules/labyrinth-lord/numbers.ts';
import type { State } from '../state.ts';
import { type Affliction, afflictionsOf } from './status.ts';

/** A moment worth skipping to, and the seconds until it. */
export interface Milestone {
  label: string;
  left: number;
}

const RECOVERIES: Partial<Record<Affliction['kind'], string>> = {
  penalty: 'penalty ends',
  conditions: 'illness ends',
  weakened: 'scores are back',
  sickness: 'sickness eases',
};

/** The next waking, the next recovery and the last one, for those of them that are to come. */
export function milestonesOf({ creatures, rules, clock }: State): Milestone[] {
  const timers = creatures
    .flatMap((creature) =>
      afflictionsOf(creature, rules, clock).flatMap(({ kind, timer }) =>
        timer ? [{ name: creature.name, kind, left: timer.left }] : [],
      ),
    )
    .sort((a, b) => a.left - b.left);
  const waking = timers.find(({ kind }) => kind === 'unconscious');
  const recoveries = timers.filter(({ kind }) => kind in RECOVERIES);
  const [next] = recoveries;
  const wellIn = creatures.map((creature) =>
    creature.system === 'under' || creature.dead
      ? 0
      : (cleanAt(creature, rules as LabyrinthLordRules) ?? 0) - clock,
  );
  const last = Math.max(recoveries.at(-1)?.left ?? 0, ...wellIn);
  return [
    ...(waking ? [{ label: `${waking.name} wakes`, left: waking.left }] : []),
    ...(next ? [{ label: `${next.name}'s ${RECOVERIES[next.kind]}`, left: next.left }] : []),
    ...(next && last > next.left ? [{ label: 'Everyone is well', left: last }] : []),
  ];
}
