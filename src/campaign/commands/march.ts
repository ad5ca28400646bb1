import { Refusal } from '../../base/refusal.ts';
import { spanText } from '../../base/time.ts';
import { parseDuration } from '../../dice/duration.ts';
import type { Square } from '../../map/game-map.ts';
import type { Rules } from '../../rules/types.ts';
import type { CommandContext } from '../context.ts';
import { creaturesNamed } from '../lookup.ts';
import { canWalk, takingUpTheFallen } from '../travel.ts';
import { carry, move } from './movement.ts';
import type { CommandOf } from './schema.ts';
import { wait } from './wait.ts';

type March = CommandOf<'march'>;

function timesOf({ every, halt = '0 rounds' }: March, { numbers }: Rules): { pace: number; halt: number } {
  return {
    pace: parseDuration(every, numbers.roundSeconds),
    halt: parseDuration(halt, numbers.roundSeconds),
  };
}

export function marchLength(command: March, rules: Rules): number {
  const { pace, halt } = timesOf(command, rules);
  return halt + pace * command.legs.length;
}

/** A wait's standing orders, for those who are not resting. */
export function ordersOnTheMarch<Order>({
  rest: _,
  ...orders
}: Record<string, Order> = {}): Record<string, Order> {
  return orders;
}

/** What is left of a march that has stopped with so many seconds to go. */
export function restOfMarch(command: March, left: number, rules: Rules): March {
  const { pace } = timesOf(command, rules);
  const count = Math.min(command.legs.length, Math.floor(left / pace));
  const legs = command.legs.slice(command.legs.length - count);
  return { ...command, legs, halt: spanText(left - count * pace) };
}

/** A move and a wait for each leg. It stops as a wait does. */
export function march(context: CommandContext, command: March): void {
  const { state, replay } = context;
  const { who, legs, every, halt = '0 rounds', map: _, ...orders } = command;
  // Refuses a march that is longer than any wait may be.
  parseDuration(`${marchLength(command, state.rules)} seconds`, state.rules.numbers.roundSeconds);
  const scene = context.scene();
  const marchers = creaturesNamed(state, who);
  wait(context, { ...orders, do: 'wait', for: halt });
  for (const [place, path] of legs.entries()) {
    if (context.interrupted || context.isWaiting || state.clock >= (replay.endsAt ?? Infinity)) return;
    const [{ x, y }] = path as [Square];
    const walkers = marchers
      .filter(({ token }) => token?.scene === scene.id && token.x === x && token.y === y)
      .filter((each) => canWalk(state, each));
    // In a correction the time passes all the same, as it did.
    if (walkers.length === 0 && place === 0 && replay.endsAt === undefined)
      throw new Refusal('not-allowed', `none of those who march is on their feet at square ${x},${y}`);
    for (const step of walkers[0] ? takingUpTheFallen(state, walkers[0]) : []) carry(context, step);
    if (path.length > 1) for (const { id } of walkers) move(context, { do: 'move', who: id, path });
    wait(context, { ...orders, do: 'wait', for: every });
  }
}
