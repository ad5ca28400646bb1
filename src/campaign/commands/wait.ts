import { parseDuration } from '../../dice/duration.ts';
import { nextDue, resolveRound } from '../../rules/body.ts';
import type { Exposure } from '../../rules/turn.ts';
import type { GameEvent } from '../event.ts';
import { Gauge } from '../exposure.ts';
import type { Creature } from '../state.ts';
import type { Table } from '../table.ts';
import type { CommandOf } from './schema.ts';

export const ONE_ROUND = { do: 'wait', for: '1 round' } as const;

interface Waiter {
  creature: Creature;
  exposure: Exposure;
  due: number;
}

function stopsTheWait(event: GameEvent, command: CommandOf<'wait'>): boolean {
  if (event.type === 'death' || event.type === 'collapse') return true;
  if (event.type === 'bleed-check') return event.bleeds && command.mendAfter === undefined;
  if (!command.untilSomething || event.type === 'immune') return false;
  return event.type !== 'attack' || event.hit;
}

export function wait(table: Table, command: CommandOf<'wait'>): void {
  const { state, events } = table;
  const { rules } = state;
  const end = state.clock + parseDuration(command.for, rules.numbers.roundSeconds);
  // Nobody moves during a wait, so one reading of the field serves all of it.
  const gauge = new Gauge(state);
  const waiters: Waiter[] = state.creatures
    .filter(({ dead }) => !dead)
    .map((creature) => ({ creature, exposure: gauge.exposure(creature), due: 0 }));
  let due = state.clock + rules.numbers.roundSeconds;
  while (due <= end) {
    state.clock = due;
    due = Infinity;
    const told = events.length;
    for (const waiter of waiters) {
      const { creature } = waiter;
      if (waiter.due <= state.clock) {
        table.inRound(creature, (body, turn) => resolveRound(body, waiter.exposure, command, turn));
        if (waiter.due === 0) settle(table, waiter, gauge);
        waiter.due = creature.dead
          ? Infinity
          : nextDue(creature, waiter.exposure.level, command, state.clock, rules);
      }
      due = Math.min(due, waiter.due);
    }
    if (table.isWaiting) return;
    if (events.slice(told).some((event) => stopsTheWait(event, command))) {
      table.interrupted = true;
      return;
    }
  }
  state.clock = end;
}

/** After the first round, what a creature crossed on its way no longer counts. */
function settle(table: Table, waiter: Waiter, gauge: Gauge): void {
  const { creature } = waiter;
  creature.steppedUp = 0;
  waiter.exposure = gauge.exposure(creature);
  const shrugged =
    waiter.exposure.level === 0 && creature.immune.includes('radiation') ? gauge.around(creature) : 0;
  if (shrugged !== 0 && shrugged !== creature.shrugged)
    table.tell({ type: 'immune', level: shrugged }, creature);
  creature.shrugged = shrugged;
}
