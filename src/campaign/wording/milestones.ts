import type { State } from '../state.ts';
import { afflictionsOf } from './status.ts';

/** A moment worth skipping to, and the seconds until it. */
export interface Milestone {
  label: string;
  left: number;
}

/** The next waking, the next recovery and the last one, for those of them that are to come. */
export function milestonesOf({ creatures, rules, clock }: State): Milestone[] {
  const timers = creatures
    .flatMap((creature) =>
      afflictionsOf(creature, rules, clock).flatMap(({ kind, timer, recovery }) =>
        timer ? [{ name: creature.name, kind, recovery, left: timer.left }] : [],
      ),
    )
    .sort((a, b) => a.left - b.left);
  const waking = timers.find(({ kind }) => kind === 'unconscious');
  const recoveries = timers.filter(({ recovery }) => recovery);
  const [next] = recoveries;
  const last = Math.max(0, ...recoveries.map(({ left, recovery }) => recovery!.overIn ?? left));
  const isEndKnown = recoveries.every(({ recovery }) => recovery!.overIn !== null);
  return [
    ...(waking ? [{ label: `${waking.name} wakes`, left: waking.left }] : []),
    ...(next ? [{ label: `${next.name}'s ${next.recovery!.label}`, left: next.left }] : []),
    ...(next && isEndKnown && last > next.left ? [{ label: 'Everyone is well', left: last }] : []),
  ];
}
