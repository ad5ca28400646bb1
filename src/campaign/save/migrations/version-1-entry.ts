import { Refusal } from '../../../base/refusal.ts';
import { parseDuration } from '../../../dice/duration.ts';
import { withIdsResolved } from '../../commands/references.ts';
import type { Command, SingleCommand } from '../../commands/schema.ts';
import { type Choices, CommandContext, workingCopy } from '../../context.ts';
import { deltaOf } from '../../delta.ts';
import { DiceSource } from '../../dice-source.ts';
import type { GameEvent } from '../../event.ts';
import { handle, stepsOf, withSteps } from '../../execute.ts';
import { timeLeftAfter, waitMarkOf } from '../../journal/long-wait.ts';
import { Renaming } from '../../journal/renaming.ts';
import type { Entry, WaitMark } from '../../journal/timeline.ts';
import { shownScene } from '../../lookup.ts';
import { insightInto, noteWitnesses } from '../../players/witnesses.ts';
import type { State } from '../../state.ts';
import { stopsWait } from '../../wording/events.ts';
import { stepReachingEdges } from './version-1-walls.ts';

export type Previous = Pick<Entry, 'to' | 'wait'> | undefined;

/** Version 1 carried on with a stopped wait by waiting for just the time that was left. */
export function partOf(command: Command, { rules }: State, previous: Previous): WaitMark['part'] | undefined {
  if (command.do !== 'wait' || command.untilSomething) return undefined;
  return parseDuration(command.for, rules.numbers.roundSeconds) === timeLeftAfter(previous)
    ? 'carry-on'
    : undefined;
}

/** A version 1 entry in the present shape, given the states on either side of it in that shape. */
export function upgradedEntry(old: Entry, before: State, after: State, previous: Previous): Entry {
  const steps = playedSteps(old, before).map((step) => stepReachingEdges(step, shownScene(after)?.map));
  const { command, ...choices } = withIds(withSteps(old.command, steps), before, after);
  const wait = waitMarkOf(command, before, previous, partOf(command, before, previous));
  return {
    ...{ from: old.from, to: old.to, command },
    events: old.events.map((event) => witnessed(event, command, before, after)),
    delta: deltaOf(before, after) ?? {},
    ...(wait && { wait }),
    ...choices,
  };
}

/** Version 1 kept all of a sequence, even the steps after a wait that stopped. */
function playedSteps({ command, from, to, events }: Entry, { rules }: State): SingleCommand[] {
  const steps = stepsOf(command);
  let clock = from;
  const last = steps.findIndex((step, index) => {
    if (step.do !== 'wait') return false;
    clock += parseDuration(step.for, rules.numbers.roundSeconds);
    const goesOn = (): boolean => steps.slice(index + 1).some((later) => later.do === 'wait');
    const hasStopped = (): boolean =>
      events.some((event) => event.at === to && stopsWait({ ...event, system: rules.system }, step));
    return clock > to || (clock === to && (goesOn() || hasStopped()));
  });
  return last < 0 ? steps : steps.slice(0, last + 1);
}

/**
 * Works out what a command's names and numbers stood for, and what it brought in. That can take a trial run of its
 * steps, of which nothing else is kept.
 */
function withIds(command: Command, before: State, after: State): Choices & { command: Command } {
  const hasGrown = (['creatures', 'sources', 'scenes'] as const).some(
    (key) => after[key].length > before[key].length,
  );
  const needsTrial = hasGrown || command.do === 'sequence';
  const trial = new CommandContext(
    needsTrial ? workingCopy(before) : before,
    new DiceSource(0, () => 'auto'),
  );
  const steps = stepsOf(command).map((step) => {
    let resolved = step;
    try {
      resolved = withIdsResolved(trial.state, step);
      if (needsTrial && step.do !== 'wait') handle(trial, resolved);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    return resolved;
  });
  // Version 1 made the ids of sources in another way.
  const added = ({ sources }: State): string[] =>
    sources.flatMap(({ id }) => (before.sources.some((source) => source.id === id) ? [] : [id]));
  const real = needsTrial ? added(after) : [];
  const renaming = new Renaming(real.map((id, nth) => [added(trial.state)[nth] ?? id, id]));
  return renaming.applyTo({ command: withSteps(command, steps), ...trial.choices });
}

/** Where an action hid or revealed someone, its events count as the more hidden of the two. */
function witnessed(old: GameEvent, command: Command, before: State, after: State): GameEvent {
  const event = { ...old, system: before.rules.system };
  const [was, is] = [before, after].map(({ creatures }) => creatures.find(({ id }) => id === old.who));
  const creature = was && (!is || insightInto(was) < insightInto(is)) ? was : is;
  const scene = creature ? (is ?? creature).token?.scene : sceneOf(old, command, before, after);
  if (scene !== undefined) event.scene = scene;
  noteWitnesses(event, after, creature);
  return event;
}

function sceneOf(event: GameEvent, command: Command, before: State, after: State): string | undefined {
  if (event.type === 'map')
    return [...after.scenes, ...before.scenes].find(({ name }) => name === event.map)?.id;
  const maps = stepsOf(command).map((step) => ('map' in step ? step.map : undefined));
  return maps.findLast((map) => typeof map === 'string');
}
