import { Refusal } from '../base/refusal.ts';
import { act, damage, heal } from './commands/actions.ts';
import { checkedCommand } from './commands/check-command.ts';
import { hide, reveal } from './commands/fog.ts';
import { forgetItem, takeOff, wear } from './commands/gear.ts';
import * as maps from './commands/maps.ts';
import { march } from './commands/march.ts';
import { carry, expose, move, place } from './commands/movement.ts';
import { addNote, removeNote } from './commands/notes.ts';
import { add, addMonster, copy, remove, revive } from './commands/party.ts';
import { withIdsResolved } from './commands/references.ts';
import { noWayOut, runOn } from './commands/run-on.ts';
import {
  type Command,
  type CommandOf,
  type CoreCommand,
  isAction,
  type SingleCommand,
} from './commands/schema.ts';
import { set } from './commands/set.ts';
import { setToken } from './commands/set-token.ts';
import { rules, settings } from './commands/settings.ts';
import { addPreset, addSource, removeSource, setSource } from './commands/sources.ts';
import { clearTurnOrder, endTurn, keepTurn, setInitiative } from './commands/turns.ts';
import { update } from './commands/update.ts';
import { wait } from './commands/wait.ts';
import { CommandContext, type Replay, workingCopy } from './context.ts';
import { applyDelta, type Delta, deltaOf } from './delta.ts';
import { type Ask, DiceSource } from './dice-source.ts';
import type { GameEvent } from './event.ts';
import { lookAround } from './players/fog.ts';
import { RollQueue } from './roll-queue.ts';
import type { State } from './state.ts';
import { isBreak } from './turn-order.ts';
import { refuseUnfit } from './unfit-outcome.ts';

const HANDLERS: {
  [Name in CoreCommand['do']]: (context: CommandContext, command: CommandOf<Name>) => void;
} = {
  ...{
    expose,
    wait,
    damage,
    heal,
    add,
    copy,
    remove,
    set,
    update,
    revive,
    place,
    move,
    march,
    carry,
    rules,
    settings,
  },
  'add-monster': addMonster,
  'add-note': addNote,
  'remove-note': removeNote,
  'start-fight': clearTurnOrder,
  'end-fight': clearTurnOrder,
  'set-initiative': setInitiative,
  'end-turn': endTurn,
  wear,
  'set-token': setToken,
  'run-on': runOn,
  'no-way-out': noWayOut,
  'take-off': takeOff,
  'forget-item': forgetItem,
  'add-map': maps.addMap,
  'show-map': maps.showMap,
  'remove-map': maps.removeMap,
  'edit-map': maps.editMap,
  reveal,
  hide,
  look: ({ state }) => lookAround(state),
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

export function handle(context: CommandContext, command: SingleCommand): void {
  context.map = 'map' in command && typeof command.map === 'string' ? command.map : undefined;
  if (isAction(command)) act(context, command);
  else (HANDLERS[command.do] as (context: CommandContext, command: SingleCommand) => void)(context, command);
}

/** The steps of a sequence, or a single command as its own one step. */
export function stepsOf(command: Command): SingleCommand[] {
  return command.do === 'sequence' ? command.steps : [command];
}

export function withSteps(command: Command, steps: SingleCommand[]): Command {
  return command.do === 'sequence' ? { ...command, steps } : steps[0]!;
}

/** Gives the steps that it got to, with their ids resolved. It goes no further than a wait that stops early. */
function playSteps(context: CommandContext, command: Command): SingleCommand[] {
  if (command.do === 'sequence' && command.steps.some(({ rolls }) => rolls))
    throw new Refusal('bad-roll', 'give rolls for the whole sequence, not a step');
  const played: SingleCommand[] = [];
  for (const step of stepsOf(command)) {
    played.push(withIdsResolved(context.state, step));
    const { clock } = context.state;
    handle(context, played.at(-1)!);
    if (isBreak(context.state.clock - clock, context.state.rules)) clearTurnOrder(context);
    if (context.interrupted || context.isWaiting) break;
  }
  return played;
}

export interface Outcome {
  /** The state after the command; or the one before it, while `asks` has anything in it. */
  state: State;
  events: GameEvent[];
  /** Real dice that are still needed. Run the command again with them among its `rolls`. */
  asks: Ask[];
}

/** An outcome, with all that the log needs of it. */
export interface Played extends Outcome, Pick<CommandContext, 'choices' | 'passedStops'> {
  steps: SingleCommand[];
  delta: Delta;
}

/** Runs a command that is known to be well formed. */
export function run(state: State, command: Command, dice: DiceSource, replay?: Replay): Played {
  const context = new CommandContext(workingCopy(state), dice, replay);
  // Looking only between commands keeps the steps of a sequence, such as adding a thing and then hiding it, unseen.
  if (!context.isUnseen) lookAround(context.state);
  const steps = playSteps(context, command);
  keepTurn(state, context.state);
  if (!context.isUnseen && !context.isWaiting) lookAround(context.state);
  const { events, choices, passedStops } = context;
  const delta = context.isWaiting ? undefined : deltaOf(state, context.state);
  // Going through the delta makes play agree with redo, and lets all that is unchanged keep its identity.
  const after = delta ? applyDelta(state, delta, 'forward') : state;
  refuseUnfit(after, events);
  return { state: after, events, asks: dice.asks, steps, choices, passedStops, delta: delta ?? {} };
}

/** Carries out one command. `state` is left as it was, and bad input throws a `Refusal`. */
export function execute(state: State, command: Command): Outcome {
  const checked = checkedCommand(state.rules, command);
  const given = new RollQueue(state, checked);
  const { state: after, events, asks } = run(state, checked, new DiceSource(state.seed, given.asRealDice));
  if (asks.length === 0) given.refuseUnused();
  return { state: after, events, asks };
}
