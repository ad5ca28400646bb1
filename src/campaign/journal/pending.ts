import { Refusal } from '../../base/refusal.ts';
import type { Command } from '../commands/schema.ts';
import { type Answers, type Ask, DiceSource } from '../dice-source.ts';
import type { GameEvent } from '../event.ts';
import { run } from '../execute.ts';
import type { State } from '../state.ts';
import { type CharacterChange, characterChanges } from '../wording/comparison.ts';
import { titleOf } from '../wording/title.ts';
import type { Campaign } from './campaign.ts';
import { dropped, type Entry, latest, sizeOf, travel } from './timeline.ts';

/** Rewrites the past at entry number `index`, from 0, and plays what came after it again with the same dice. */
export interface Correction {
  index: number;
  /** Something forgotten, which happened just before that entry. */
  insert?: Command | undefined;
  /** What that entry should have been, or null if it never happened. */
  replace?: Command | null | undefined;
}

export type Task = { command: Command } | { correction: Correction };

/** An action that has not been applied yet, with all that is needed to show it without running a rule. */
export interface Pending {
  task: Task;
  /** Whether it waits to be accepted once it has all of its dice. */
  preview: boolean;
  answers: Answers;
  asks: Ask[];
  /** What has happened so far. */
  events: GameEvent[];
  /** Once no dice are missing: how each character would differ from now. */
  changes: CharacterChange[];
  /** Later entries that a correction has made impossible, each with the reason. They are left out. */
  dropped: string[];
}

export interface Attempt extends Omit<Pending, 'task' | 'preview' | 'answers' | 'changes'> {
  replaces: number;
  entries: Entry[];
  state: State;
}

interface Step {
  command: Command;
  /** The entry whose dice it keeps. */
  original?: Entry;
  isLater?: true;
}

function stepsOf(campaign: Campaign, task: Task): { replaces: number; steps: Step[] } {
  if ('command' in task) return { replaces: 0, steps: [task] };
  const { index, insert, replace } = task.correction;
  const replaces = sizeOf(campaign.timeline) - index;
  if (!Number.isInteger(index) || index < 0 || replaces < 1)
    throw new Refusal('bad-input', 'that entry is not in the log');
  const [first, ...later] = latest(campaign.timeline, replaces).map(
    (original): Step => ({ command: original.command, original, isLater: true }),
  );
  const steps = insert ? [{ command: insert }] : ([] as Step[]);
  if (replace !== null) steps.push(replace ? { command: replace, original: first!.original } : first!);
  return { replaces, steps: steps.concat(later) };
}

/** Plays a task as far as its dice allow, without touching the campaign. */
export function attempt(campaign: Campaign, task: Task, answers: Answers): Attempt {
  const { replaces, steps } = stepsOf(campaign, task);
  const dice = new DiceSource(campaign.state.seed, answers, false);
  const state = travel(campaign.state, campaign.timeline, dropped(campaign.timeline, replaces));
  const result: Attempt = { replaces, entries: [], state, events: [], asks: dice.asks, dropped: [] };
  for (const { command, original, isLater } of steps) {
    const from = result.state.clock;
    dice.keep(original?.events ?? [], original?.from === from);
    try {
      const { state: after, events, delta } = run(result.state, command, dice);
      for (const event of events) result.events.push(event);
      if (dice.asks.length > 0) break;
      result.entries.push({ from, to: after.clock, command, events, delta });
      result.state = after;
    } catch (error) {
      if (!(error instanceof Refusal && isLater)) throw error;
      result.dropped.push(`${titleOf(command)}: ${error.message}`);
    }
  }
  return result;
}

export function pendingOf(
  campaign: Campaign,
  request: Pick<Pending, 'task' | 'preview' | 'answers'>,
  result: Attempt,
): Pending {
  const { task, preview, answers } = request;
  const changes = result.asks.length > 0 ? [] : characterChanges(campaign.state, result.state);
  return {
    task,
    preview,
    answers,
    asks: result.asks,
    events: result.events,
    changes,
    dropped: result.dropped,
  };
}
