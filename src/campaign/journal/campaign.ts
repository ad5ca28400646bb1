import * as z from 'zod';
import { Refusal } from '../../base/refusal.ts';
import { PARTY_ORDERS } from '../commands/party-orders.ts';
import { applyDelta, type Delta } from '../delta.ts';
import { upgradedState } from '../save/migrations/version-1-state.ts';
import type { State } from '../state.ts';
import type { Pending } from './pending.ts';
import {
  type Entry,
  pushed,
  type Replacement,
  rewritten,
  type Stack,
  setCheckpoint,
  sizeOf,
  type Timeline,
} from './timeline.ts';

export const preferencesSchema = z
  .object({
    /** Show results before applying them. */
    preview: z.boolean(),
    /** The players' screens show nothing. Undo must not bring back what they were blanked to hide. */
    blank: z.boolean().optional(),
  })
  // The rest are the standing orders for waits, by their keys. Null is an order that is switched off.
  .catchall(
    z.union([
      z.boolean(),
      z.number(),
      z.string(),
      z.null(),
      PARTY_ORDERS.notResting.unwrap(),
      PARTY_ORDERS.dailyCare.unwrap(),
    ]),
  );

/** How the GM likes to work. These are saved, but are no part of the story, so undo leaves them alone. */
export type Preferences = z.infer<typeof preferencesSchema>;

/** An accepted correction. It holds only the entries that came out otherwise. */
export interface Rewrite {
  type: 'rewrite';
  runs: Replacement[];
  /** Whether the story comes back to where it was, so that `delta` is empty. */
  rejoins: boolean;
  /** What it does to the present state. */
  delta: Delta;
  salt: number;
}

/** A change that undo can take back. */
export type LogChange = { type: 'record'; entry: Entry; blank?: false } | Rewrite;

/**
 * What a store saves and sends: an outcome, which any copy of the campaign can apply without running a rule.
 * One that has `blank` sets that preference in the same step, so that no screen shows what lies between the two.
 */
export type Change =
  | LogChange
  | { type: 'undo'; blank?: boolean }
  | { type: 'redo'; blank?: boolean }
  | { type: 'pending'; pending: Pending | null }
  | { type: 'preferences'; preferences: Preferences };

interface Log {
  readonly timeline: Timeline;
  /** Makes the generator give fresh dice for moments whose first dice a correction has moved elsewhere. */
  readonly salt: number;
}

/** A change, and the log on the far side of it. */
export interface Reachable extends Log {
  readonly change: LogChange;
}

export interface History extends Log {
  readonly undo: Stack<Reachable>;
  readonly redo: Stack<Reachable>;
  /** An action that is waiting for dice, or to be accepted. */
  readonly pending: Pending | null;
  readonly preferences: Preferences;
}

/** A state, with how it came about. */
export interface Campaign extends History {
  readonly state: State;
}

export const EMPTY_HISTORY: History = {
  timeline: null,
  salt: 0,
  undo: null,
  redo: null,
  pending: null,
  preferences: { preview: false },
};

const ENTRIES_BETWEEN_CHECKPOINTS = 128;

/** `state` may be one that a program stored with an earlier Hotzone. */
export function newCampaign(state: State): Campaign {
  return { ...EMPTY_HISTORY, state: upgradedState(state) };
}

function logAfter({ timeline, salt }: Log, change: LogChange): Log {
  if (change.type === 'record') return { timeline: pushed(timeline, change.entry), salt };
  let end = 0;
  for (const { at, replaces } of change.runs) {
    if (at < end || at + replaces > sizeOf(timeline))
      throw new Refusal('not-allowed', 'that entry is not in the log');
    end = at + replaces;
  }
  return { timeline: rewritten(timeline, change.runs, change.rejoins), salt: change.salt };
}

/** A change's effect on all but the state, for a reader that has the state from elsewhere. */
export function historyAfter(history: History, change: Change): History {
  const { timeline, salt, undo, redo, preferences } = history;
  const moved = (to: Log, undone: History['undo'], redone: History['redo']): History => ({
    timeline: to.timeline,
    salt: to.salt,
    undo: undone,
    redo: redone,
    pending: null,
    preferences: 'blank' in change ? { ...preferences, blank: change.blank === true } : preferences,
  });
  switch (change.type) {
    case 'record':
    case 'rewrite':
      return moved(logAfter(history, change), pushed(undo, { timeline, salt, change }), null);
    case 'undo':
      if (!undo) throw new Refusal('not-allowed', 'there is nothing to undo');
      return moved(undo.top, undo.rest, pushed(redo, { timeline, salt, change: undo.top.change }));
    case 'redo':
      if (!redo) throw new Refusal('not-allowed', 'there is nothing to redo');
      return moved(redo.top, pushed(undo, { timeline, salt, change: redo.top.change }), redo.rest);
    case 'pending':
      return { ...history, pending: change.pending };
    case 'preferences':
      return { ...history, preferences: change.preferences };
  }
}

/** The entries that a change puts in the log. */
export function entriesIn(change: Change): Entry[] {
  if (change.type === 'record') return [change.entry];
  return change.type === 'rewrite' ? change.runs.flatMap(({ entries }) => entries) : [];
}

export function deltaIn(change: LogChange): Delta {
  return change.type === 'record' ? change.entry.delta : change.delta;
}

/** A change's effect on the state alone. `before` is the history that it was made to. */
export function stateAfterChange(state: State, before: History, change: Change): State {
  if (change.type === 'pending' || change.type === 'preferences') return state;
  const crossed = change.type === 'undo' || change.type === 'redo' ? before[change.type]!.top.change : change;
  return applyDelta(state, deltaIn(crossed), change.type === 'undo' ? 'back' : 'forward');
}

export function applyChange(campaign: Campaign, change: Change): Campaign {
  const history = historyAfter(campaign, change);
  const state = stateAfterChange(campaign.state, campaign, change);
  if (change.type === 'record' && sizeOf(history.timeline) % ENTRIES_BETWEEN_CHECKPOINTS === 0)
    setCheckpoint(history.timeline, () => state);
  return { ...history, state };
}
