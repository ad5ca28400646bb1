import { Refusal } from '../base/refusal.ts';
import { validate } from '../base/validate.ts';
import { blast } from './commands/blast.ts';
import * as care from './commands/care.ts';
import * as maps from './commands/maps.ts';
import { carry, expose, flee, move, place } from './commands/movement.ts';
import { add, copy, remove, revive } from './commands/party.ts';
import { type Command, type CommandOf, commandSchema } from './commands/schema.ts';
import { set } from './commands/set.ts';
import { rules, settings } from './commands/settings.ts';
import { addPreset, addSource, removeSource, setSource } from './commands/sources.ts';
import { wait } from './commands/wait.ts';
import { CommandContext, workingCopy } from './context.ts';
import { applyDelta, type Delta, deltaOf } from './delta.ts';
import { type Answers, type Ask, DiceSource } from './dice-source.ts';
import type { GameEvent } from './event.ts';
import { creatureNamed } from './lookup.ts';
import type { State } from './state.ts';

const HANDLERS: { [Name in Command['do']]: (context: CommandContext, command: CommandOf<Name>) => void } = {
  ...{
    expose,
    wait,
    blast,
    flee,
    add,
    copy,
    remove,
    set,
    revive,
    place,
    move,
    carry,
    rules,
    settings,
    sequence,
  },
  ...care,
  'add-map': maps.addMap,
  'show-map': maps.showMap,
  'remove-map': maps.removeMap,
  'edit-map': maps.editMap,
  rock: maps.rock,
  paint: maps.paint,
  'add-walls': maps.addWalls,
  'set-walls': maps.setWalls,
  'remove-walls': maps.removeWalls,
  'add-door': maps.addDoor,
  'set-door': maps.setDoor,
  'remove-door': maps.removeDoor,
  'add-source': addSource,
  'set-source': setSource,
  'remove-source': removeSource,
  'add-preset': addPreset,
};

export function handle(context: CommandContext, command: Command): void {
  (HANDLERS[command.do] as (context: CommandContext, command: Command) => void)(context, command);
}

function sequence(context: CommandContext, { steps }: CommandOf<'sequence'>): void {
  if (steps.some(({ rolls }) => rolls))
    throw new Refusal('bad-roll', 'give rolls for the whole sequence, not a step');
  for (const step of steps) {
    handle(context, step);
    if (context.interrupted || context.isWaiting) return;
  }
}

export interface Outcome {
  /** The state after the command; or the one before it, while `asks` has anything in it. */
  state: State;
  events: GameEvent[];
  /** Real dice that are still needed. Run the command again with them among its `rolls`. */
  asks: Ask[];
}

/** Runs a command that is known to be well formed, with dice from `cup`. */
export function run(state: State, command: Command, dice: DiceSource): Outcome & { delta: Delta } {
  const context = new CommandContext(workingCopy(state), dice);
  handle(context, command);
  const delta = context.isWaiting ? undefined : deltaOf(state, context.state);
  // Going through the delta makes play agree with redo, and lets all that is unchanged keep its identity.
  const after = delta ? applyDelta(state, delta, 'forward') : state;
  return { state: after, events: context.events, asks: dice.asks, delta: delta ?? {} };
}

/** A command's `rolls`, by character id. */
export function answersIn(state: State, { rolls = {} }: Command): Answers {
  return Object.fromEntries(
    Object.entries(rolls).map(([who, given]) => [
      creatureNamed(state, who).id,
      Object.fromEntries(Object.entries(given).map(([purpose, shown = []]) => [purpose, [shown].flat()])),
    ]),
  );
}

/** Carries out one command. `state` is left as it was, and bad input throws a `Refusal`. */
export function execute(state: State, command: Command): Outcome {
  const checked = validate(commandSchema, command);
  const dice = new DiceSource(state.seed, answersIn(state, checked), true);
  const { delta: _, ...outcome } = run(state, checked, dice);
  if (outcome.asks.length === 0) dice.refuseUnused(state.creatures);
  return outcome;
}
