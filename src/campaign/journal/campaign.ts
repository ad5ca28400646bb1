import { Refusal } from '../../base/refusal.ts';
import type { State } from '../state.ts';
import type { Pending } from './pending.ts';
import { dropped, type Entry, pushed, type Stack, sizeOf, type Timeline, travel } from './timeline.ts';

/** How the GM likes to work. These are saved, but are no part of the story, so undo leaves them alone. */
export interface Preferences {
  /** Show results before applying them. */
  preview: boolean;
  rest: boolean;
  mendAfter: number | null;
}

export interface History {
  readonly timeline: Timeline;
  /** The timelines that undo goes back to, and those that redo goes on to. */
  readonly undo: Stack<Timeline>;
  readonly redo: Stack<Timeline>;
  /** An action that is waiting for dice, or to be accepted. */
  readonly pending: Pending | null;
  readonly preferences: Preferences;
}

/** A state, with how it came about. */
export interface Campaign extends History {
  readonly state: State;
}

/** What a store saves and sends: an outcome, which any copy of the campaign can apply without running a rule. */
export type Change =
  /** Puts `entries` in place of the last `replaces`, which is none except in a correction. */
  | { type: 'record'; replaces: number; entries: Entry[] }
  | { type: 'undo' }
  | { type: 'redo' }
  | { type: 'pending'; pending: Pending | null }
  | { type: 'preferences'; preferences: Preferences };

export const EMPTY_HISTORY: History = {
  timeline: null,
  undo: null,
  redo: null,
  pending: null,
  preferences: { preview: false, rest: true, mendAfter: 1 },
};

export function newCampaign(state: State): Campaign {
  return { ...EMPTY_HISTORY, state };
}

/** A change's effect on all but the state, for a reader that has the state from elsewhere. */
export function historyAfter(history: History, change: Change): History {
  const { timeline, undo, redo } = history;
  switch (change.type) {
    case 'record': {
      if (change.replaces > sizeOf(timeline))
        throw new Refusal('not-allowed', 'that entry is not in the log');
      const recorded = change.entries.reduce(pushed, dropped(timeline, change.replaces));
      return { ...history, timeline: recorded, undo: pushed(undo, timeline), redo: null, pending: null };
    }
    case 'undo':
      if (!undo) throw new Refusal('not-allowed', 'there is nothing to undo');
      return { ...history, timeline: undo.top, undo: undo.rest, redo: pushed(redo, timeline), pending: null };
    case 'redo':
      if (!redo) throw new Refusal('not-allowed', 'there is nothing to redo');
      return { ...history, timeline: redo.top, undo: pushed(undo, timeline), redo: redo.rest, pending: null };
    case 'pending':
      return { ...history, pending: change.pending };
    case 'preferences':
      return { ...history, preferences: change.preferences };
  }
}

export function applyChange(campaign: Campaign, change: Change): Campaign {
  const history = historyAfter(campaign, change);
  return { ...history, state: travel(campaign.state, campaign.timeline, history.timeline) };
}
