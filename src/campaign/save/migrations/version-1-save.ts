import { finished } from '../../../base/pausing.ts';
import { Refusal } from '../../../base/refusal.ts';
import { applyDelta, type Branch, type Delta, deltaOf, type Splice } from '../../delta.ts';
import { type Answer, faultIn } from '../../dice-source.ts';
import type { Campaign, Change, LogChange } from '../../journal/campaign.ts';
import { advance } from '../../journal/intent.ts';
import type { Task } from '../../journal/pending.ts';
import { dropped, type Entry, latest, pushed, type Stack, sizeOf } from '../../journal/timeline.ts';
import type { State } from '../../state.ts';
import { type Head, joined, parsed, readGoodLines, type SaveLine } from '../line.ts';
import { readLines } from '../save-reader.ts';
import { SaveWriter } from '../write-save.ts';
import { type Previous, partOf, upgradedEntry } from './version-1-entry.ts';
import { upgradedState, withDiceAsRolled } from './version-1-state.ts';

/**
 * Version 1 had a line for each change, with its data as plain JSON. A `record` put its entries in place of the
 * last `replaces` of the log, which was none except in a correction.
 */
interface OldLine extends SaveLine {
  head: Head & { replaces: number; entries: number };
}

/** Its answers were by character and purpose, in the order that the rules asked. `null` held a place. */
interface OldPending {
  task: Task;
  preview: boolean;
  answers: Record<string, Record<string, (Answer | null)[]>>;
}

function dataOf<Data>({ bytes, dataAt }: SaveLine): Data {
  return parsed(new TextDecoder().decode(bytes.subarray(dataAt, -1)));
}

/** In version 1, a list's delta replaced one run of items at most. */
function presentDelta(delta: Delta): Delta {
  if (Array.isArray(delta)) return delta;
  const parts = Object.entries(delta).map(([key, part]) => [
    key,
    key === '~' ? [part as Splice] : presentDelta(part as Delta),
  ]);
  return Object.fromEntries(parts) as Branch;
}

/** A log with undo and redo, of whatever is kept for each entry. */
class OldLog<Item> {
  items: Stack<Item> = null;
  #undo: Stack<Stack<Item>> = null;
  #redo: Stack<Stack<Item>> = null;

  /** `add` gives each new item, from its number among the new ones and the item before it. */
  follow(
    { type, replaces, entries }: OldLine['head'],
    add: (nth: number, previous: Item | undefined) => Item,
  ): void {
    const { items } = this;
    if (type === 'undo' && this.#undo)
      [this.items, this.#undo, this.#redo] = [this.#undo.top, this.#undo.rest, pushed(this.#redo, items)];
    else if (type === 'redo' && this.#redo)
      [this.items, this.#undo, this.#redo] = [this.#redo.top, pushed(this.#undo, items), this.#redo.rest];
    else if (type === 'record' && replaces >= 0 && replaces <= sizeOf(items)) {
      [this.items, this.#undo, this.#redo] = [dropped(items, replaces), pushed(this.#undo, items), null];
      for (let nth = 0; nth < entries; nth++) this.items = pushed(this.items, add(nth, this.items?.top));
    } else if (!['state', 'picture', 'pending', 'preferences'].includes(type))
      throw new Refusal('damaged-save', 'it is not a change');
  }
}

/** A version 1 save in the present format, with the same revisions and the same ids for its changes. */
export function upgradedFromVersion1(bytes: Uint8Array, promised: number): Uint8Array<ArrayBuffer> {
  const lines: OldLine[] = [];
  const log = new OldLog<[line: SaveLine, nth: number]>();
  let first: { state: SaveLine; entries: typeof log.items } | undefined;
  let revision = 0;
  readGoodLines(bytes, promised, (line) => {
    const { head } = line as OldLine;
    if (head.revision !== revision) throw new Refusal('damaged-save', 'it is out of order');
    if (head.entries > line.bytes.length) throw new Refusal('damaged-save', 'it is not a change');
    log.follow(head, (nth) => [line, nth]);
    if (head.type === 'state') first ??= { state: line, entries: log.items };
    else if (head.type !== 'picture') revision++;
    lines.push(line as OldLine);
  });
  if (!first) throw new Refusal('damaged-save', 'it holds no state');
  try {
    return new Upgrade(startOf(first.state, latest(first.entries))).of(lines);
  } catch (error) {
    // An entry that does not fit its state fails in whatever way it happens to.
    throw new Refusal(
      'damaged-save',
      error instanceof Refusal ? error.message : 'its history does not fit its state',
    );
  }
}

/** The state before any entry, from one that `entries` led to. */
function startOf(stateLine: SaveLine, entries: [line: SaveLine, nth: number][]): State {
  let read: { line: SaveLine; entries: Entry[] } | undefined;
  return entries.reduceRight((after, [line, nth]) => {
    if (read?.line !== line) read = { line, entries: dataOf(line) };
    return applyDelta(after, presentDelta(read.entries[nth]!.delta), 'back');
  }, dataOf<State>(stateLine));
}

/** Goes through the old lines in order and writes the new ones. It keeps states but not entries, to spare memory. */
class Upgrade {
  readonly #start: State;
  readonly #writer = new SaveWriter();
  readonly #log = new OldLog<NonNullable<Previous> & { oldState: State }>();

  constructor(start: State) {
    this.#start = start;
  }

  of(lines: readonly OldLine[]): Uint8Array<ArrayBuffer> {
    const writer = this.#writer;
    const lastState = lines.findLast(({ head }) => head.type === 'state');
    // After the last change to the log come only preferences, and the rolls that may still be open.
    const end = lines.findLastIndex(({ head }) => ['record', 'undo', 'redo'].includes(head.type)) + 1;
    let open: Change | undefined;
    lines.forEach((line, index) => {
      const { type, id } = line.head;
      if (line === lastState && this.#log.items) this.#log.items.top.oldState = dataOf(line);
      if (type === 'state' || type === 'picture') return;
      let change: Change;
      if (type === 'pending' && index >= end && dataOf(line)) {
        open ??= this.#openRolls(lines.findLast(({ head }) => head.type === 'pending')!);
        change = open;
      } else change = this.#changeOn(line);
      finished(writer.adding({ id: String(id), change }, this.#state));
    });
    finished(writer.endingLine(this.#state, true));
    for (const { head, bytes } of lines) {
      if (head.type === 'picture' && head.revision === writer.tally.revision)
        writer.addLine(withBreak(bytes));
    }
    return writer.whole();
  }

  get #state(): State {
    return upgradedState(this.#log.items?.top.oldState ?? this.#start);
  }

  #changeOn(line: OldLine): Change {
    const { head } = line;
    if (head.type === 'pending') return { type: 'pending', pending: null };
    if (head.type === 'preferences') return { type: 'preferences', preferences: dataOf(line) };
    if (head.type === 'record') return this.#logChangeOn(line);
    this.#log.follow(head, () => this.#log.items!.top);
    return { type: head.type as 'undo' | 'redo' };
  }

  #logChangeOn(line: OldLine): LogChange {
    const olds = dataOf<Entry[]>(line);
    const { replaces } = line.head;
    const [at, present] = [sizeOf(this.#log.items) - replaces, this.#state];
    const entries: Entry[] = [];
    this.#log.follow(line.head, (nth, previous) => {
      const before = previous?.oldState ?? this.#start;
      const oldState = applyDelta(before, presentDelta(olds[nth]!.delta), 'forward');
      const entry = upgradedEntry(olds[nth]!, upgradedState(before), upgradedState(oldState), previous);
      entries.push(entry);
      return { to: entry.to, wait: entry.wait, oldState };
    });
    if (replaces === 0 && entries.length === 1) return { type: 'record', entry: entries[0]! };
    const delta = deltaOf(present, this.#state);
    return {
      type: 'rewrite',
      runs: [{ at, replaces, entries }],
      rejoins: !delta,
      delta: delta ?? {},
      salt: 0,
    };
  }

  /** Open rolls are not history yet. Playing them once ties each answer to the die that it was typed for. */
  #openRolls(line: SaveLine): Change {
    const old = dataOf<OldPending | null>(line);
    if (!old) return { type: 'pending', pending: null };
    const campaign = this.#campaignSoFar();
    const { preview, answers } = old;
    const task = withDiceAsRolled(old.task);
    const part = 'command' in task && partOf(task.command, campaign.state, campaign.timeline?.top);
    const draft = { task: part ? { ...task, part } : task, preview: true, typed: {} };
    const change = advance(campaign, draft, true, ({ creature, purpose, dice, check }) => {
      const answer = answers[creature.id]?.[purpose]?.shift() ?? undefined;
      return answer === undefined || faultIn(answer, dice, check !== undefined) ? undefined : answer;
    });
    return change.type === 'pending' && change.pending?.asks.length
      ? { type: 'pending', pending: { ...change.pending, preview } }
      : change;
  }

  #campaignSoFar(): Campaign {
    finished(this.#writer.endingLine(this.#state, true));
    return readLines(this.#writer.whole(), this.#writer.tally.lines).campaign;
  }
}

function withBreak(line: Uint8Array): Uint8Array {
  return joined([line, Uint8Array.of(10)]);
}
