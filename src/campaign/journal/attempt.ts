import type { Command } from '../commands/schema.ts';
import type { Replay } from '../context.ts';
import { type Answer, type DiceRequest, DiceSource, type KnownDice, rollsByHand } from '../dice-source.ts';
import type { Die, Roll } from '../event.ts';
import { type Played, run, stepsOf, withSteps } from '../execute.ts';
import { RollQueue } from '../roll-queue.ts';
import { lightened } from '../save/long-logs.ts';
import type { State } from '../state.ts';
import type { Campaign, LogChange } from './campaign.ts';
import { entryTitle, waitMarkOf } from './long-wait.ts';
import { type Draft, type Progress, type Task, typedKey } from './pending.ts';
import type { Entry, WaitMark } from './timeline.ts';

/** An action played as far as its dice allow. The campaign has not been touched. */
export interface Attempt extends Progress {
  /** The draft, with each of its given rolls that was needed now tied to a die. */
  draft: Draft;
  /** Present once no dice are missing. */
  result?: { change: LogChange; state: State };
}

/** Answers that are not yet tied to dice. Each goes to the next die that it is asked about. */
export type LooseAnswers = (request: DiceRequest) => Answer | undefined;

/** How one command of an action gets its dice, and what else it keeps. */
export interface Setting extends Replay {
  /** Its place among the entries that the action plays. */
  place: number;
  /** Gains each loose answer and given roll that is used. */
  typed: Draft['typed'];
  loose?: LooseAnswers | undefined;
  /** The rolls that it had before a correction. */
  kept?: ((die: Die) => Roll | undefined) | undefined;
  salt: number;
}

/** A die is what was typed for it; or else what it was before; or else it is asked for or generated. */
function knownDice({ place, typed, loose, kept }: Setting, given: RollQueue): KnownDice {
  return (die, request) => {
    const key = typedKey(place, die);
    const answer = typed[key] ?? given.take(request) ?? loose?.(request);
    const before = kept?.(die);
    if (answer === undefined) return before;
    typed[key] = answer;
    if (answer === 'auto' || answer === before?.shown) return before ?? 'auto';
    const by = rollsByHand(request.creature, die.purpose) ? 'hand' : 'changed';
    return { purpose: die.purpose, dice: die.dice, shown: answer, by };
  };
}

export interface PlayedCommand extends Played {
  /** As the log keeps it. */
  recorded: Command;
  /** As it is to be played next time: with its ids resolved, and only the rolls that have yet to be needed. */
  again: Command;
}

export function play(state: State, { rolls, ...command }: Command, setting: Setting): PlayedCommand {
  const given = new RollQueue(state, { rolls });
  const dice = new DiceSource(state.seed, knownDice(setting, given), setting.salt);
  const played = run(state, command, dice, setting);
  if (played.asks.length === 0) given.refuseUnused();
  const rest = given.rest();
  const again = withSteps(command, [...played.steps, ...stepsOf(command).slice(played.steps.length)]);
  return {
    ...played,
    recorded: withSteps(command, played.steps),
    again: rest ? { ...again, rolls: rest } : again,
  };
}

export function entryOf(before: State, played: PlayedCommand, wait: WaitMark | undefined): Entry {
  const { state, recorded: command, events, delta, choices } = played;
  const entry = { from: before.clock, to: state.clock, command, events, delta };
  return lightened({ ...entry, ...(wait && { wait }), ...choices }, entry.to);
}

export function attemptCommand(
  { state, timeline, salt, preferences }: Campaign,
  draft: Draft & { task: Extract<Task, { command: Command }> },
  loose?: LooseAnswers,
): Attempt {
  const { command, part } = draft.task;
  const typed = { ...draft.typed };
  const played = play(state, command, {
    place: 0,
    typed,
    loose,
    salt,
    unseen: preferences.blank || undefined,
  });
  const { asks, events } = played;
  const entry = entryOf(state, played, waitMarkOf(command, state, timeline?.top, part));
  return {
    draft: { task: { ...draft.task, command: played.again }, preview: draft.preview, typed },
    ...{ asks, events, dropped: [], notes: [] },
    parts: [{ place: 0, title: entryTitle(entry, state.rules), length: events.length }],
    ...(asks.length === 0 && { result: { change: { type: 'record', entry }, state: played.state } }),
  };
}
