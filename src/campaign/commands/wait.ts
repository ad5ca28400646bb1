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

/** Whether an event is one that any wait stops for. */
export function needsTheGm(event: GameEvent, command: CommandOf<'wait'>): boolean {
  if (event.type === 'death' || event.type === 'collapse') return true;
  return event.type === 'bleed-check' && event.bleeds && command.mendAfter === undefined;
}

function stopsTheWait(event: GameEvent, command: CommandOf<'wait'>): boolean {
  if (needsTheGm(event, command)) return true;
  if (!command.untilSomething || event.type === 'immune' || event.type === 'bleed-check') return false;
  return event.type !== 'attack' || event.hit;
}

export function wait(context: CommandContext, command: CommandOf<'wait'>): void {
  const { state, events } = context;
  const { rules } = state;
  const { endsAt } = context.replay;
  const end = Math.min(
    state.clock + parseDuration(command.for, rules.numbers.roundSeconds),
    endsAt ?? Infinity,
  );
  if (end > state.clock) delete state.departed;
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
    const stops = events.slice(told).filter((event) => stopsTheWait(event, command));
    if (stops.length > 0 && endsAt === undefined) {
      context.interrupted = true;
      return;
    }
    for (const event of stops) if (needsTheGm(event, command)) context.passedStops.push(event);
  }
  state.clock = end;
}

/** After the first round, what a creature crossed on its way no longer counts. */
function settle(context: CommandContext, waiter: Waiter, exposures: ExposureReader): void {
  const { creature } = waiter;
  creature.steppedUp = 0;
  waiter.exposure = exposures.exposure(creature);
  const immuneTo =
    waiter.exposure.level === 0 && creature.immune.includes('radiation') ? exposures.around(creature) : 0;
  if (immuneTo !== 0 && immuneTo !== creature.immunityLogged)
    context.tell({ type: 'immune', level: immuneTo }, creature);
  creature.immunityLogged = immuneTo;
}
