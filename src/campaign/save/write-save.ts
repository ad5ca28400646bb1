import type { Campaign, Change } from '../journal/campaign.ts';
import { fork, latest, sizeOf } from '../journal/timeline.ts';
import type { State } from '../state.ts';
import { writeHeader } from './header.ts';
import { joined, writeLine } from './line.ts';
import { type Step, writeStep } from './step.ts';

/** What a writer must know of a save in order to add to it. */
export interface Tally {
  revision: number;
  /** Not counting the header. */
  lines: number;
  /** The bytes in the last state line, and in all that follow it. */
  stateBytes: number;
  laterBytes: number;
}

/** Opening parses all that follows the last state, so a new one is written once that passes this size. */
const MOST_LATER_BYTES = 256 * 1024;
/** A big state waits longer, so that states take up at most a third of a save. */
const LATER_BYTES_PER_STATE_BYTE = 2;

/** The lines that add `steps` to a save. `state` is the state that they lead to. */
export function linesFor(
  before: Tally,
  steps: readonly Step[],
  state: State,
): { bytes: Uint8Array; tally: Tally } {
  const lines = steps.map((step, nth) => writeStep(step, before.revision + nth));
  const revision = before.revision + steps.length;
  let { stateBytes } = before;
  let laterBytes = lines.reduce((total, line) => total + line.length, before.laterBytes);
  if (stateBytes === 0 || laterBytes > Math.max(MOST_LATER_BYTES, LATER_BYTES_PER_STATE_BYTE * stateBytes)) {
    lines.push(writeLine({ revision, type: 'state' }, state));
    [stateBytes, laterBytes] = [lines.at(-1)!.length, 0];
  }
  return {
    bytes: joined(lines),
    tally: { revision, lines: before.lines + lines.length, stateBytes, laterBytes },
  };
}

/** The fewest changes that rebuild a campaign's history, with all that undo and redo can reach. */
export function changesTo({ undo, timeline, redo, pending, preferences }: Campaign): Change[] {
  const timelines = [...latest(undo), timeline, ...latest(redo).reverse()];
  const records = timelines.slice(1).map((next, index): Change => {
    const { undone, done } = fork(timelines[index]!, next);
    return { type: 'record', replaces: undone.length, entries: done };
  });
  const undos = Array<Change>(sizeOf(redo)).fill({ type: 'undo' });
  return [...records, ...undos, { type: 'pending', pending }, { type: 'preferences', preferences }];
}

/** A whole save. `pictures` are in base64, by id. */
export function writeSave(
  campaign: Campaign,
  pictures: Iterable<[id: string, base64: string]> = [],
): Uint8Array<ArrayBuffer> {
  const steps = changesTo(campaign).map((change, index) => ({ id: String(index), change }));
  const nothing = { revision: 0, lines: 0, stateBytes: 0, laterBytes: 0 };
  const { bytes, tally } = linesFor(nothing, steps, campaign.state);
  const { revision } = tally;
  const attached = Array.from(pictures, ([id, base64]) =>
    writeLine({ revision, type: 'picture', id }, base64),
  );
  return joined([writeHeader(tally.lines + attached.length), bytes, ...attached]);
}
