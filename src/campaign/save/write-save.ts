import { finished, type Pausing } from '../../base/pausing.ts';
import { Refusal, within } from '../../base/refusal.ts';
import { validate } from '../../base/validate.ts';
import { applyDelta } from '../delta.ts';
import { type Campaign, deltaIn, type History, type LogChange } from '../journal/campaign.ts';
import { latest, sizeOf } from '../journal/timeline.ts';
import { checkedState, type State } from '../state.ts';
import { type Dictionary, NO_DICTIONARY, packingLine } from './compression.ts';
import { MOST_SAVE_BYTES, writeHeader } from './header.ts';
import { joined, writeLine } from './line.ts';
import { type SavedChange, type WrittenChange, writeChange } from './saved-change.ts';
import { openWorkSchema } from './schema.ts';

/** What a writer must know of a save in order to add to it. */
export interface Tally {
  revision: number;
  /** Not counting the header. */
  lines: number;
  bytes: number;
  /** The bytes in the last state line and in the changes that follow it, and the size of those once unpacked. */
  stateBytes: number;
  laterBytes: number;
  laterSize: number;
  dictionary: Dictionary;
}

export const EMPTY_TALLY: Tally = {
  ...{ revision: 0, lines: 0, bytes: 0, stateBytes: 0, laterBytes: 0, laterSize: 0 },
  dictionary: NO_DICTIONARY,
};

/** Opening unpacks all that follows the last state, so a new one is written once that passes this size. */
const MOST_LATER_SIZE = 256 * 1024;
/** A big state waits longer, so that states take up at most a fifth of a save. */
const LATER_BYTES_PER_STATE_BYTE = 4;

/** The lines that add `changes` to a save. `state` is the state that they lead to. */
export function linesFor(
  before: Tally,
  changes: readonly SavedChange[],
  state: State,
): { bytes: Uint8Array; tally: Tally } {
  const writer = new SaveWriter(before);
  for (const saved of changes) finished(writer.adding(saved));
  finished(writer.endingLine(state));
  return { bytes: joined(writer.lines), tally: writer.tally };
}

/** Turns changes into lines. It refuses any that would make the save too large to open. */
export class SaveWriter {
  readonly lines: Uint8Array[] = [];
  tally: Tally;
  /** The changes for the next line, and the length of their JSON. */
  #changes: WrittenChange[] = [];
  #length = 0;

  constructor(before: Tally = EMPTY_TALLY) {
    this.tally = before;
  }

  /** With the state that the change leads to, it starts a new line whenever one is full. */
  *adding(saved: SavedChange, state?: State): Pausing<void> {
    const written = writeChange(saved);
    this.#changes.push(written);
    this.#length += written.json.length;
    if (state && this.#length > MOST_LATER_SIZE) yield* this.endingLine(state);
  }

  /** Writes the changes so far, and then the state that they lead to if one is due. */
  *endingLine(state: State, isStateDue: boolean = false): Pausing<void> {
    if (this.#changes.length > 0) yield* this.#writingChanges();
    const { revision, stateBytes, laterBytes, laterSize } = this.tally;
    const isFarBehind = laterSize > MOST_LATER_SIZE && laterBytes > LATER_BYTES_PER_STATE_BYTE * stateBytes;
    if (!isFarBehind && !isStateDue) return;
    const { bytes } = yield* packingLine({ revision, type: 'state' }, JSON.stringify(state));
    this.addLine(bytes, { stateBytes: bytes.length, laterBytes: 0, laterSize: 0, dictionary: NO_DICTIONARY });
  }

  addLine(line: Uint8Array, changed: Partial<Tally> = {}): void {
    this.count(line.length, changed);
    this.lines.push(line);
  }

  /** Counts a line of this many bytes, which the caller keeps. */
  count(length: number, changed: Partial<Tally> = {}): void {
    const bytes = this.tally.bytes + length;
    if (writeHeader(0).length + bytes > MOST_SAVE_BYTES) {
      const limit = `${MOST_SAVE_BYTES / 2 ** 20} MiB`;
      throw new Refusal(
        'too-large',
        `this would take the campaign's file past ${limit}, the most that can be opened`,
      );
    }
    this.tally = { ...this.tally, ...changed, lines: this.tally.lines + 1, bytes };
  }

  /** The header and every line, for a save that was written from its start. */
  whole(): Uint8Array<ArrayBuffer> {
    return joined([writeHeader(this.tally.lines), ...this.lines]);
  }

  *#writingChanges(): Pausing<void> {
    const { revision, laterBytes, laterSize } = this.tally;
    const changes = this.#changes;
    const head = { revision, type: 'changes', changes: changes.map(({ outline }) => outline) };
    const json = `[${changes.map((saved) => saved.json).join()}]`;
    const { bytes, size, dictionary } = yield* packingLine(head, json, this.tally.dictionary);
    this.addLine(bytes, {
      revision: revision + changes.length,
      laterBytes: laterBytes + bytes.length,
      laterSize: laterSize + size,
      dictionary,
    });
    [this.#changes, this.#length] = [[], 0];
  }
}

/** All the changes that undo and redo can reach, in the order that they were made. */
export function logChangesOf({ undo, redo }: History): LogChange[] {
  return [...latest(undo), ...latest(redo).reverse()].map(({ change }) => change);
}

/** A whole save, in the fewest changes that rebuild the campaign. It refuses one that would not open. */
export function writeSave(
  campaign: Campaign,
  pictures: Iterable<[id: string, bytes: Uint8Array]> = [],
): Uint8Array<ArrayBuffer> {
  const writer = new SaveWriter();
  finished(writingSave(writer, campaign));
  for (const [id, bytes] of pictures)
    writer.addLine(writeLine({ revision: writer.tally.revision, type: 'picture', id }, bytes));
  return writer.whole();
}

/** Writes all of a save but its pictures, and pauses after each change. */
export function* writingSave(writer: SaveWriter, campaign: Campaign): Pausing<void> {
  const { undo, redo, pending, preferences } = campaign;
  within('state', () => checkedState(campaign.state));
  validate(openWorkSchema, campaign);
  let count = 0;
  const add = (change: SavedChange['change'], state?: State): Pausing<void> =>
    writer.adding({ id: String(count++), change }, state);
  let { state } = campaign;
  for (const { change } of latest(undo).reverse()) {
    state = applyDelta(state, deltaIn(change), 'back');
    yield;
  }
  for (const change of logChangesOf(campaign)) {
    state = applyDelta(state, deltaIn(change), 'forward');
    yield* add(change, state);
    yield;
  }
  for (let left = sizeOf(redo); left > 0; left--) yield* add({ type: 'undo' });
  yield* add({ type: 'pending', pending });
  yield* add({ type: 'preferences', preferences });
  yield* writer.endingLine(campaign.state, true);
}
