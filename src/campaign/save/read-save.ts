import { refuseAbove } from '../../base/limits.ts';
import { Refusal, within } from '../../base/refusal.ts';
import { validate } from '../../base/validate.ts';
import { type Campaign, EMPTY_HISTORY, type History, historyAfter } from '../journal/campaign.ts';
import { type Timeline, travel } from '../journal/timeline.ts';
import { stateSchema } from '../state.ts';
import { MOST_SAVE_BYTES, readHeader } from './header.ts';
import { dataOf, type Line, readLine, splitLines } from './line.ts';
import { openWorkSchema } from './schema.ts';
import { readStep, type Step } from './step.ts';
import type { Tally } from './write-save.ts';

export interface Save {
  campaign: Campaign;
  steps: Step[];
  tally: Tally;
  pictures: Line[];
  /** Where the last good line ends, before its line break. Anything later is an interrupted write. */
  end: number;
}

/** Opens a save without running a rule. A damaged or newer one throws a `Refusal`. */
export function readSave(bytes: Uint8Array): Save {
  refuseAbove(MOST_SAVE_BYTES, bytes.length, 'bytes');
  return readLines(bytes, readHeader(bytes));
}

/** What a damaged save holds before its first damaged line, if that amounts to a campaign. */
export function salvageSave(bytes: Uint8Array): Save | undefined {
  try {
    readHeader(bytes);
    return readLines(bytes, 0);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function readLines(bytes: Uint8Array, promised: number): Save {
  const reader = new Reader();
  const lines = splitLines(bytes);
  let last = lines.next().value!;
  let good = 0;
  let isUnfinished = false;
  try {
    for (const line of lines) {
      isUnfinished = line.byteOffset + line.length === bytes.byteOffset + bytes.length;
      reader.add(readLine(line));
      last = line;
      good++;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const cause = isUnfinished ? 'the file is cut short there' : error.message;
    if (good < promised) throw new Refusal('damaged-save', `line ${good + 2} is damaged: ${cause}`);
  }
  if (good < promised)
    throw new Refusal('damaged-save', `it is cut short, at line ${good + 1} of ${promised + 1}`);
  const campaign = reader.campaign();
  const { steps, pictures, stateBytes, laterBytes } = reader;
  const end = last.byteOffset - bytes.byteOffset + last.length;
  return {
    campaign,
    steps,
    pictures,
    end,
    tally: { revision: steps.length, lines: good, stateBytes, laterBytes },
  };
}

class Reader {
  readonly steps: Step[] = [];
  readonly pictures: Line[] = [];
  stateBytes = 0;
  laterBytes = 0;
  #history: History = EMPTY_HISTORY;
  #state: { line: Line; timeline: Timeline } | undefined;
  /** Only the last open rolls matter, so they are not parsed until the end. */
  #pending: Line | undefined;

  add(line: Line): void {
    const { type, revision } = line.head;
    if (revision !== this.steps.length) throw new Refusal('damaged-save', 'it is out of order');
    if (type === 'picture') {
      this.pictures.push(line);
    } else if (type === 'state') {
      this.#state = { line, timeline: this.#history.timeline };
      [this.stateBytes, this.laterBytes] = [line.bytes.length + 1, 0];
    } else {
      const step = readStep(line);
      if (type !== 'pending') this.#history = historyAfter(this.#history, step.change);
      if (type !== 'preferences') this.#pending = type === 'pending' ? line : undefined;
      this.steps.push(step);
      this.laterBytes += line.bytes.length + 1;
    }
  }

  campaign(): Campaign {
    if (!this.#state) throw new Refusal('damaged-save', 'it holds no state');
    const { line, timeline } = this.#state;
    try {
      const history = { ...this.#history, pending: this.#pending ? dataOf<null>(this.#pending) : null };
      validate(openWorkSchema, history);
      const state = travel(dataOf(line), timeline, history.timeline);
      return { ...history, state: within('state', () => validate(stateSchema, state)) };
    } catch (error) {
      // A delta that does not fit its state fails in whatever way it happens to.
      const cause = error instanceof Refusal ? error.message : 'its history does not fit its state';
      throw new Refusal('damaged-save', cause);
    }
  }
}
