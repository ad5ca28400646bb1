import { setOptional } from '../../base/optional.ts';
import { isDawnRound, nextDawn, roundedUp } from '../../base/time.ts';
import { parseDuration } from '../../dice/duration.ts';
import { nextDue, radiationFelt, resolveRound } from '../../rules/character.ts';
import { countedLevel, countingOf, endGear, worseFor } from '../../rules/gear.ts';
import { betweenActs } from '../../rules/pace.ts';
import type { Exposure, Orders } from '../../rules/types.ts';
import { standStill, standsStill } from '../absence.ts';
import type { CommandContext } from '../context.ts';
import type { GameEvent } from '../event.ts';
import { ExposureReader } from '../exposure.ts';
import { noteEndsAt } from '../notes.ts';
import { PlayedTurn } from '../played-turn.ts';
import type { Creature } from '../state.ts';
import { stopsWait, wordingOf } from '../wording/events.ts';
import { dailyCarer } from './daily-care.ts';
import { endDueNotes } from './notes.ts';
import { ordersFor } from './party-orders.ts';
import type { CommandOf } from './schema.ts';
import { renewTurns } from './turns.ts';

export const ONE_ROUND = { do: 'wait', for: '1 round' } as const;

interface Waiter {
  creature: Creature;
  orders: Orders;
  exposure: Exposure;
  /** Which radiation reached the creature when `exposure` was read. A round may change that. */
  felt?: ReturnType<typeof radiationFelt>;
  due: number;
  /** The moment up to which its time in slow radiation has been counted. */
  countedTo: number;
  /** Whether its last round between two slow acts looked at the clock. */
  readsClock?: boolean;
}

export function stopsTheWait(event: GameEvent, command: CommandOf<'wait' | 'march'>): boolean {
  return (
    stopsWait(event, command) ||
    (command.do === 'wait' && command.untilSomething === true && !wordingOf(event, 'routine'))
  );
}

export function wait(context: CommandContext, command: CommandOf<'wait'>): void {
  const { state, events } = context;
  const { rules } = state;
  const { endsAt } = context.replay;
  let end = Math.min(
    state.clock + parseDuration(command.for, rules.numbers.roundSeconds),
    endsAt ?? Infinity,
  );
  if (end > state.clock) {
    delete state.departed;
    for (const creature of state.creatures) if (creature.moved) delete creature.moved;
    renewTurns(state);
  }
  const { roundSeconds } = rules.numbers;
  const giveCare = command.dailyCare && dailyCarer(context, command.dailyCare);
  const start = state.clock;
  // Nobody moves during a wait, so one reading of the field serves all of it.
  const exposures = new ExposureReader(state);
  const living = state.creatures.filter(({ dead }) => !dead);
  const absent = new Set(living.filter((creature) => standsStill(state, creature)));
  const waiters: Waiter[] = living
    .filter((creature) => !absent.has(creature))
    .map((creature) => ({
      creature,
      orders: ordersFor(creature, command),
      exposure: exposures.exposure(creature),
      due: 0,
      countedTo: start,
    }));
  let due = state.clock + roundSeconds;
  while (due <= end) {
    state.clock = due;
    due = giveCare ? due + roundedUp(nextDawn(due) - due, roundSeconds) : Infinity;
    const told = events.length;
    if (giveCare && isDawnRound(state.clock, roundSeconds)) {
      const treated = giveCare();
      if (context.isWaiting) return;
      // A treatment changes what is due.
      for (const waiter of waiters)
        if (treated.includes(waiter.creature)) waiter.due = waiter.creature.dead ? Infinity : state.clock;
    }
    for (const waiter of waiters) {
      if (waiter.due <= state.clock) playRound(context, waiter, exposures);
      due = Math.min(due, waiter.due);
    }
    if (context.isWaiting) return;
    const stops = events.slice(told).filter((event) => stopsTheWait(event, command));
    if (stops.length > 0 && endsAt === undefined) {
      context.interrupted = true;
      end = state.clock;
      break;
    }
    for (const event of stops) if (stopsWait(event, command)) context.passedStops.push(event);
  }
  state.clock = end;
  for (const waiter of waiters) if (!waiter.creature.dead) countTime(waiter, end);
  for (const creature of absent) standStill(creature, end - start);
}

function playRound(context: CommandContext, waiter: Waiter, exposures: ExposureReader): void {
  const { clock, rules } = context.state;
  const { creature, orders } = waiter;
  countTime(waiter, clock);
  let { exposure } = waiter;
  if (exposure.pace) {
    if ((creature.paceCount ?? 0) >= exposure.pace) delete creature.paceCount;
    else exposure = betweenActs(exposure);
  }
  if (creature.steppedUp > 0 && exposure.level > 0) explainLevelLeft(context, creature, exposure, exposures);
  const told = context.events.length;
  const isBetweenActs = exposure.level === 0 && exposure.pace !== undefined;
  const before = isBetweenActs && !waiter.readsClock && JSON.stringify(creature);
  context.inRound(creature, (body, turn) => {
    resolveRound(body, exposure, orders, turn);
    if (isBetweenActs) waiter.readsClock = !(turn instanceof PlayedTurn) || turn.hasReadClock;
  });
  // A round between two acts that did nothing, without a look at the clock, would do nothing again until dawn.
  const isIdle =
    before &&
    !waiter.readsClock &&
    context.events.length === told &&
    !isDawnRound(clock, rules.numbers.roundSeconds) &&
    before === JSON.stringify(creature);
  if (creature.gear && exposure.level > 0) showCounting(creature, context.events.slice(told), exposures);
  if (creature.dead) delete creature.steppedFor;
  const hasArrived = creature.steppedUp > 0 && !creature.steppedFor;
  if (hasArrived || waiter.felt !== radiationFelt(creature, rules)) settle(context, waiter, exposures);
  runOut(context, waiter, exposures);
  if (!creature.dead) endDueNotes(context, creature);
  const idleUntil =
    isIdle && waiter.exposure.pace && context.events.length === told ? nextDawn(clock) : clock;
  waiter.due = creature.dead
    ? Infinity
    : Math.min(
        nextDue(creature, waiter.exposure, creature.paceCount ?? 0, orders, clock, rules, idleUntil),
        clock + (creature.steppedFor ?? Infinity),
        clock + roundedUp(noteEndsAt(creature) - clock, rules.numbers.roundSeconds),
      );
}

/** Says why a level acts on someone who is no longer in it. */
function explainLevelLeft(
  context: CommandContext,
  creature: Creature,
  { level, pace }: Exposure,
  exposures: ExposureReader,
): void {
  const here = countedLevel(creature, exposures.felt(creature));
  if (level > here)
    context.tell(
      { type: 'level-left', level: creature.steppedUp, endsClear: here === 0, isSlow: pace !== undefined },
      creature,
    );
}

/** Counts the rounds up to `now`, which a wait may have jumped over. */
function countTime(waiter: Waiter, now: number): void {
  const { creature, exposure } = waiter;
  const seconds = now - waiter.countedTo;
  waiter.countedTo = now;
  if (exposure.pace) setOptional(creature, 'paceCount', (creature.paceCount ?? 0) + seconds);
  if (creature.steppedFor) setOptional(creature, 'steppedFor', Math.max(0, creature.steppedFor - seconds));
}

/** Once a move's round or pace is over, what a creature crossed on its way no longer counts. */
function settle(context: CommandContext, waiter: Waiter, exposures: ExposureReader): void {
  const { creature } = waiter;
  if (!creature.steppedFor) creature.steppedUp = 0;
  waiter.felt = radiationFelt(creature, context.state.rules);
  waiter.exposure = exposures.exposure(creature);
  const isSpared = waiter.exposure.level === 0 && (waiter.felt !== 'all' || creature.gear);
  const level = isSpared ? exposures.around(creature) : 0;
  if (level !== 0 && level !== creature.immunityLogged) {
    const item = countingOf(creature, exposures.felt(creature))?.item;
    context.tell(item ? { type: 'gear-shields', item, level } : { type: 'immune', level }, creature);
  }
  creature.immunityLogged = level;
}

/** Adds the item that changed a round's level to the working of the first event that the level brought. */
function showCounting(creature: Creature, events: GameEvent[], exposures: ExposureReader): void {
  const counting = countingOf(creature, worseFor(creature, exposures.felt(creature), creature.steppedUp));
  const event = events.find((each) => each.rolls || 'level' in each) ?? events[0];
  if (event && counting && counting.as !== counting.level) event.gear = [counting, ...(event.gear ?? [])];
}

/** Ends the gear whose last round this was. */
function runOut(context: CommandContext, waiter: Waiter, exposures: ExposureReader): void {
  const { creature } = waiter;
  const ended = endGear(creature, context.state.clock);
  if (ended.length === 0 || creature.dead) return;
  settle(context, waiter, exposures);
  for (const { name } of ended) context.tell({ type: 'gear-ends', item: name }, creature);
  const { level } = waiter.exposure;
  if (level > 0) context.tell({ type: 'unprotected', level }, creature);
}
