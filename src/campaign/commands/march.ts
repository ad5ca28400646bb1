import { Refusal } from '../../base/refusal.ts';
import { spanText } from '../../base/time.ts';
import { parseDuration } from '../../dice/duration.ts';
import type { Square } from '../../map/game-map.ts';
import type { Orders, Rules } from '../../rules/types.ts';
import type { CommandContext } from '../context.ts';
import { creaturesNamed } from '../lookup.ts';
import type { Creature, Scene, State } from '../state.ts';
import { canWalk, takingUpTheFallen } from '../travel.ts';
import { setDoor } from './maps.ts';
import { carry, move } from './movement.ts';
import { runOn } from './run-on.ts';
import { CORE_COMMANDS, type CommandOf } from './schema.ts';
import { wait } from './wait.ts';

type March = CommandOf<'march'>;

const MARCH_KEYS = Object.keys(CORE_COMMANDS.find(({ shape }) => shape.do.value === 'march')!.shape);
/** A door, by its id, and the step that goes through it. */
export type Opening = NonNullable<March['opens']>[number];

/** One round of a way. */
export interface Move {
  /** From the square where the round starts to the one where it ends. */
  path: Square[];
  /** The doors that are opened on it. */
  opens?: Opening[];
  /** The squares that are then run past the edge of the map, by distance. */
  beyond?: number;
}

/** The doors that are opened for the step to `path[place]`. */
export function openingsAt(
  opens: readonly Opening[] | undefined,
  path: readonly Square[],
  place: number,
): Opening[] {
  const isAt = (square: Square | undefined, { x, y }: Square): boolean => square?.x === x && square.y === y;
  return opens?.filter(({ at, to }) => isAt(path[place - 1], at) && isAt(path[place], to)) ?? [];
}

/** The commands for a move that some make together. They walk up to each door before it opens. */
export function stepsOfMove(
  who: readonly string[],
  { path, opens, beyond }: Move,
): (CommandOf<'move'> | CommandOf<'set-door'> | CommandOf<'run-on'>)[] {
  const steps: ReturnType<typeof stepsOfMove> = [];
  let start = 0;
  const walkTo = (end: number): void => {
    if (end > start)
      for (const id of who) steps.push({ do: 'move', who: id, path: path.slice(start, end + 1) });
    start = end;
  };
  for (let place = 1; opens && place < path.length; place++) {
    for (const { door } of openingsAt(opens, path, place)) {
      walkTo(place - 1);
      steps.push({ do: 'set-door', door, open: true });
    }
  }
  walkTo(path.length - 1);
  if (beyond) for (const id of who) steps.push({ do: 'run-on', who: id, squares: beyond });
  return steps;
}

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

/** A march with these orders in place of its own, so that one which has been switched off is gone. */
export function withOrders(command: March, orders: Orders | undefined): March {
  if (!orders) return command;
  const own = Object.entries(command).filter(([key]) => MARCH_KEYS.includes(key));
  return { ...ordersOnTheMarch(orders), ...Object.fromEntries(own) } as March;
}

/** What is left of a march that has stopped with so many seconds to go. */
export function restOfMarch(command: March, left: number, rules: Rules): March {
  const { pace } = timesOf(command, rules);
  const count = Math.min(command.legs.length, Math.floor(left / pace));
  const legs = command.legs.slice(command.legs.length - count);
  return { ...command, legs, halt: spanText(left - count * pace) };
}

/** Those of a march, given by id, who can set out on one of its legs: they are at its start, or already past the edge of the map. */
export function walkersOn(
  state: State,
  { who, legs, beyond = [] }: March,
  leg: number,
  scene: Scene['id'],
): Creature[] {
  const { x, y } = legs[leg]![0]!;
  const runsOn = legs.length - leg <= beyond.length;
  const isThere = ({ token, fallout }: Creature): boolean =>
    token ? token.scene === scene && token.x === x && token.y === y : runsOn && fallout.length > 0;
  const marchers = [who].flat().flatMap((id) => state.creatures.filter((each) => each.id === id));
  return marchers.filter((each) => isThere(each) && canWalk(state, each));
}

/** A move and a wait for each leg. It stops as a wait does. */
export function march(context: CommandContext, command: March): void {
  const { state, replay } = context;
  const {
    who,
    legs,
    every,
    halt = '0 rounds',
    opens,
    beyond = [],
    title: _title,
    map: _,
    ...orders
  } = command;
  // Refuses a march that is longer than any wait may be.
  parseDuration(`${marchLength(command, state.rules)} seconds`, state.rules.numbers.roundSeconds);
  const scene = context.scene();
  const ids = creaturesNamed(state, who).map(({ id }) => id);
  wait(context, { ...orders, do: 'wait', for: halt });
  for (const [place, path] of legs.entries()) {
    if (context.interrupted || context.isWaiting || state.clock >= (replay.endsAt ?? Infinity)) return;
    const squaresBeyond = beyond[beyond.length - legs.length + place];
    const walkers = walkersOn(state, { ...command, who: ids }, place, scene.id);
    // In a correction the time passes all the same, as it did.
    if (walkers.length === 0 && place === 0 && replay.endsAt === undefined)
      throw new Refusal(
        'not-allowed',
        `none of those who march is on their feet at square ${path[0]!.x},${path[0]!.y}`,
      );
    for (const step of walkers[0] ? takingUpTheFallen(state, walkers[0]) : []) carry(context, step);
    const going = walkers.map(({ id }) => id);
    for (const step of going.length > 0 ? stepsOfMove(going, { path, opens, beyond: squaresBeyond }) : []) {
      if (step.do === 'move') move(context, step);
      else if (step.do === 'set-door') setDoor(context, step);
      else runOn(context, step);
    }
    wait(context, { ...orders, do: 'wait', for: every });
  }
}
