import { Refusal } from '../../base/refusal.ts';
import type { CommandContext } from '../context.ts';
import type { TableHappening } from '../event.ts';
import { creatureNamed, creaturesNamed } from '../lookup.ts';
import type { State } from '../state.ts';
import { everyoneInOrder, stillToAct } from '../turn-order.ts';
import type { CommandOf } from './schema.ts';

/** Starting a fight and ending one both leave nobody in the order. The log then counts rounds from 1. */
export function clearTurnOrder({ state }: CommandContext): void {
  for (const creature of state.creatures) if (creature.turnSlot) delete creature.turnSlot;
}

export function setInitiative(context: CommandContext, { who, score }: CommandOf<'set-initiative'>): void {
  const { state } = context;
  if (score === null) {
    for (const creature of creaturesNamed(state, who)) {
      delete creature.turnSlot;
      context.tell({ type: 'initiative-set', score }, creature);
    }
    return;
  }
  const isUnderWay = state.creatures.some(({ turnSlot }) => turnSlot?.isOver);
  const [acting] = stillToAct(state);
  context.toLiving(who, (creature, turn) => {
    const total = typeof score === 'number' ? score : turn.roll('initiative', score);
    const isNew = creature.turnSlot?.score === undefined;
    creature.turnSlot = {
      ...creature.turnSlot,
      score: total,
      ...(typeof score === 'string' && { dice: score }),
    };
    const happening: TableHappening = { type: 'initiative-set', score: total };
    turn.tell(happening);
    if (!isNew || !isUnderWay || !acting) return;
    // A newcomer whose place has gone by waits for the next round, and takes nobody's turn away.
    const order = everyoneInOrder(state);
    if (order.indexOf(creature) < order.indexOf(acting)) creature.turnSlot.isOver = true;
  });
}

export function endTurn({ state }: CommandContext, { who }: CommandOf<'end-turn'>): void {
  const creature = creatureNamed(state, who);
  if (!creature.turnSlot) throw new Refusal('not-allowed', `${creature.name} is not in the turn order`);
  creature.turnSlot.isOver = true;
  // The fallen who are passed over lose this round's turn, even if they are on their feet again before its end.
  const [next] = stillToAct(state);
  for (const passed of everyoneInOrder(state)) {
    if (passed === next) break;
    passed.turnSlot!.isOver = true;
  }
}

/** Someone who is back on their feet after their place has gone by waits for the next round, and cuts no turn short. */
export function keepTurn(before: State, after: State): void {
  const [acting] = stillToAct(before);
  if (!acting || after.clock !== before.clock) return;
  const order = everyoneInOrder(before);
  const passed = order.slice(0, order.indexOf(acting)).filter(({ turnSlot }) => !turnSlot!.isOver);
  for (const creature of stillToAct(after))
    if (passed.some(({ id }) => id === creature.id)) creature.turnSlot!.isOver = true;
}

/** Once a round has passed, everyone has a turn again. */
export function renewTurns({ creatures }: State): void {
  for (const { turnSlot } of creatures) if (turnSlot?.isOver) delete turnSlot.isOver;
}
