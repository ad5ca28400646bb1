import { parseDuration } from '../../dice/duration.ts';
import { nextDue, resolveRound } from '../../rules/body.ts';
import type { Exposure } from '../../rules/turn.ts';
import type { CommandContext } from '../context.ts';
import type { GameEvent } from '../event.ts';
import { ExposureReader } from '../exposure.ts';
import type { Creature } from '../state.ts';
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

export function wait(context: CommandContext, command: CommandOf<'wait'>): void {
  const { state, events } = context;
  const { rules } = state;
  const end = state.clock + parseDuration(command.for, rules.numbers.roundSeconds);
  // Nobody moves during a wait, so one reading of the field serves all of it.
  const exposures = new ExposureReader(state);
  const waiters: Waiter[] = state.creatures
    .filter(({ dead }) => !dead)
    .map((creature) => ({ creature, exposure: exposures.exposure(creature), due: 0 }));
  let due = state.clock + rules.numbers.roundSeconds;
  while (due <= end) {
    state.clock = due;
    due = Infinity;
    const told = events.length;
    for (const waiter of waiters) {
      const { creature } = waiter;
      if (waiter.due <= state.clock) {
        context.inRound(creature, (body, turn) => resolveRound(body, waiter.exposure, command, turn));
        if (waiter.due === 0) settle(context, waiter, exposures);
        waiter.due = creature.dead
          ? Infinity
          : nextDue(creature, waiter.exposure.level, command, state.clock, rules);
      }
      due = Math.min(due, waiter.due);
    }
    if (context.isWaiting) return;
    if (events.slice(told).some((event) => stopsTheWait(event, command))) {
      context.interrupted = true;
      return;
    }
  }
  state.clock = end;
}

/** After the first round, what a creature crossed on its way no longer counts. */
function settle(context: CommandContext, waiter: Waiter, exposures: ExposureReader): void {
  const { creature } = waiter;
  creature.steppedUp = 0;
  waiter.exposure = exposures.exposure(creature);
  const shrugged =
    waiter.exposure.level === 0 && creature.immune.includes('radiation') ? exposures.around(creature) : 0;
  if (shrugged !== 0 && shrugged !== creature.shrugged)
    context.tell({ type: 'immune', level: shrugged }, creature);
  creature.shrugged = shrugged;
}
