import { nameOf } from '../../base/loose-json.ts';
import { Refusal } from '../../base/refusal.ts';
import { InvalidValue, validate } from '../../base/validate.ts';
import { valueAt } from '../../rules/fields.ts';
import { isShipped, MissingRuleSet } from '../../rules/registry.ts';
import {
  type Campaign,
  type Change,
  EMPTY_HISTORY,
  type History,
  historyAfter,
  stateAfterChange,
} from '../journal/campaign.ts';
import { setCheckpoint } from '../journal/timeline.ts';
import { checkedState, type State } from '../state.ts';
import { NO_DICTIONARY, PackedLine } from './compression.ts';
import { readGoodLines, type SaveLine } from './line.ts';
import { readChanges, type SavedChange } from './saved-change.ts';
import { openWorkSchema } from './schema.ts';
import type { Tally } from './write-save.ts';

export interface Save {
  campaign: Campaign;
  changes: SavedChange[];
  tally: Tally;
  pictures: SaveLine[];
  /** Where the last good line ends, before its line break. Anything later is an interrupted write. */
  end: number;
  /** For a save of an earlier version: the same in the present format. All else here describes these bytes. */
  upgraded?: Uint8Array<ArrayBuffer>;
}

/** Reads a save in the present format, whose header has promised so many lines. */
export function readLines(bytes: Uint8Array, promised: number): Save {
  const reader = new SaveReader();
  const { count, end } = readGoodLines(bytes, promised, (line) => reader.add(line));
  try {
    return { ...reader.finish(count), end };
  } catch (error) {
    if (error instanceof MissingRuleSet) throw error;
    // A delta that does not fit its state fails in whatever way it happens to.
    throw new Refusal(
      'damaged-save',
      error instanceof Refusal ? error.message : 'its history does not fit its state',
    );
  }
}

function savedState(state: State): State {
  try {
    return checkedState(state);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The state has passed its checksum, so a part that an outside rule set shapes was saved under another version of it.
    const isOwnPart = error instanceof InvalidValue && ['rules', 'creatures'].includes(String(error.path[0]));
    const system = valueAt(state, ['rules', 'system']);
    const isMisfit = isOwnPart && typeof system === 'string' && !isShipped(system);
    const refusal = isMisfit ? new MissingRuleSet(system, error.message) : error;
    if (!(refusal instanceof MissingRuleSet)) throw new Refusal(error.code, `state: ${error.message}`);
    refusal.campaign = nameOf(state.name);
    throw refusal;
  }
}

/** Reads the changes on a run of lines that begins after a state, or at the start of a save. */
export class ChangeReader {
  #last: PackedLine<unknown[]> | undefined;

  get dictionary(): Tally['dictionary'] {
    return this.#last?.dictionary ?? NO_DICTIONARY;
  }

  changesOn(line: SaveLine): SavedChange[] {
    if (line.head.type === 'state') this.#last = undefined;
    if (line.head.type !== 'changes') return [];
    const packed = new PackedLine<unknown[]>(line, this.#last);
    const changes = readChanges(line.head, packed);
    this.#last = packed;
    return changes;
  }
}

class SaveReader {
  readonly #changeReader = new ChangeReader();
  readonly #changes: SavedChange[] = [];
  readonly #pictures: SaveLine[] = [];
  readonly #sizes = { bytes: 0, stateBytes: 0, laterBytes: 0, laterSize: 0 };
  #history: History = EMPTY_HISTORY;
  /** The last state, and each change since with the history that it was made to. */
  #state: PackedLine<State> | undefined;
  #later: [History, Change][] = [];
  /** Only the last of these matter, so they are not unpacked until the end. */
  #pending: Pick<History, 'pending'> = EMPTY_HISTORY;
  #preferences: Pick<History, 'preferences'> = EMPTY_HISTORY;
  /** Set if the screens have been blanked or shown since those preferences. */
  #blank: { blank?: boolean } = {};

  add(line: SaveLine): void {
    const { type, revision, size } = line.head;
    const length = line.bytes.length + 1;
    if (revision !== this.#changes.length) throw new Refusal('damaged-save', 'it is out of order');
    if (type === 'picture') this.#pictures.push(line);
    else if (type === 'state') {
      const state = new PackedLine<State>(line);
      this.#changeReader.changesOn(line);
      setCheckpoint(this.#history.timeline, () => state.data);
      [this.#state, this.#later] = [state, []];
      Object.assign(this.#sizes, { stateBytes: length, laterBytes: 0, laterSize: 0 });
    } else if (type === 'changes') {
      for (const saved of this.#changeReader.changesOn(line)) this.#take(saved);
      this.#sizes.laterBytes += length;
      this.#sizes.laterSize += size!;
    } else throw new Refusal('damaged-save', 'it is not a change');
    this.#sizes.bytes += length;
  }

  #take(saved: SavedChange): void {
    const { change } = saved;
    if (change.type === 'preferences') [this.#preferences, this.#blank] = [change, {}];
    else if (change.type === 'pending') this.#pending = change;
    else {
      const before = this.#history;
      this.#history = historyAfter(before, change);
      this.#later.push([before, change]);
      this.#pending = EMPTY_HISTORY;
      if ('blank' in change) this.#blank = { blank: change.blank };
    }
    this.#changes.push(saved);
  }

  finish(lines: number): Omit<Save, 'end'> {
    if (!this.#state) throw new Refusal('damaged-save', 'it holds no state');
    const history = {
      ...this.#history,
      pending: this.#pending.pending,
      preferences: { ...this.#preferences.preferences, ...this.#blank },
    };
    validate(openWorkSchema, history);
    const state = this.#later.reduce(
      (before, [made, change]) => stateAfterChange(before, made, change),
      this.#state.data,
    );
    const tally = {
      ...this.#sizes,
      revision: this.#changes.length,
      lines,
      dictionary: this.#changeReader.dictionary,
    };
    return {
      campaign: { ...history, state: savedState(state) },
      changes: this.#changes,
      pictures: this.#pictures,
      tally,
    };
  }
}
