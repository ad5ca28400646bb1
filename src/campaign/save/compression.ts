import { Deflate, deflateSync, inflateSync } from 'fflate';
import type { Pausing } from '../../base/pausing.ts';
import { Refusal } from '../../base/refusal.ts';
import { bytesOn, type Head, joined, parsed, type SaveLine, writeLine } from './line.ts';

/**
 * One action is too short to compress well alone, but it is much like the last few. So each line of changes is
 * deflated with the end of the earlier ones as its dictionary. That run starts afresh after each state.
 */
export type Dictionary = Uint8Array;

export const NO_DICTIONARY: Dictionary = new Uint8Array(0);
/** As far back as deflate can look. */
const DICTIONARY_BYTES = 32 * 1024;
/** No JavaScript engine has longer strings, so more than this could never be parsed. */
export const MOST_UNPACKED_BYTES = 2 ** 29 - 24;

function dictionaryAfter(dictionary: Dictionary, text: Uint8Array): Dictionary {
  const dropped = Math.max(0, dictionary.length + text.length - DICTIONARY_BYTES);
  return joined([dictionary.subarray(dropped), text.subarray(-DICTIONARY_BYTES)]);
}

function optionsFor(dictionary: Dictionary): { dictionary?: Dictionary } {
  return dictionary.length > 0 ? { dictionary } : {};
}

/** Only a big map makes a line longer than this. */
const PIECE_BYTES = 320 * 1024;

function* deflating(text: Uint8Array, dictionary: Dictionary): Pausing<Uint8Array> {
  if (text.length <= PIECE_BYTES) return deflateSync(text, optionsFor(dictionary));
  const parts: Uint8Array[] = [];
  const stream = new Deflate(optionsFor(dictionary), (part) => parts.push(part));
  for (let start = 0; start < text.length; start += PIECE_BYTES) {
    yield;
    stream.push(text.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= text.length);
  }
  return joined(parts);
}

/** A line that holds some JSON, the size of that, and the dictionary for the next line. */
export function* packingLine(
  head: Head,
  json: string,
  dictionary: Dictionary = NO_DICTIONARY,
): Pausing<{ bytes: Uint8Array; size: number; dictionary: Dictionary }> {
  const text = new TextEncoder().encode(json);
  const size = text.length;
  if (size > MOST_UNPACKED_BYTES) throw new Refusal('too-large', 'that is too large a change to save');
  const bytes = writeLine({ ...head, size }, yield* deflating(text, dictionary));
  return { bytes, size, dictionary: dictionaryAfter(dictionary, text) };
}

/**
 * A line whose data is unpacked only when it is looked at, so that a long campaign opens without reading it all. It has
 * no `#` members, because the app's build turns each into a weak map, which is slow for thousands of lines.
 */
export class PackedLine<Data> {
  private readonly line: SaveLine;
  /** The line whose end is this one's dictionary. */
  private readonly previous: PackedLine<unknown> | undefined;
  private unpacked: { text: Uint8Array } | { data: Data; end: Uint8Array } | undefined;

  constructor(line: SaveLine, previous?: PackedLine<unknown>) {
    const { size } = line.head;
    if (!Number.isInteger(size) || size! < 0 || size! > MOST_UNPACKED_BYTES)
      throw new Refusal('damaged-save', 'it does not give its size');
    this.line = line;
    this.previous = previous;
  }

  get data(): Data {
    const unpacked = this.unpack();
    if ('data' in unpacked) return unpacked.data;
    const data = parsed<Data>(new TextDecoder().decode(unpacked.text));
    this.unpacked = { data, end: unpacked.text.slice(-DICTIONARY_BYTES) };
    return data;
  }

  /** The dictionary of the line that follows this one. */
  get dictionary(): Dictionary {
    const ends: Uint8Array[] = [];
    let length = 0;
    for (
      let line: PackedLine<unknown> | undefined = this;
      line && length < DICTIONARY_BYTES;
      line = line.previous
    ) {
      const unpacked = line.unpack();
      ends.unshift('end' in unpacked ? unpacked.end : unpacked.text.subarray(-DICTIONARY_BYTES));
      length += ends[0]!.length;
    }
    return joined(ends).subarray(-DICTIONARY_BYTES);
  }

  private unpack(): { text: Uint8Array } | { data: Data; end: Uint8Array } {
    // A loop, as a run can be thousands of lines long.
    const waiting: PackedLine<unknown>[] = [];
    for (let line: PackedLine<unknown> | undefined = this; line && !line.unpacked; line = line.previous)
      waiting.push(line);
    let dictionary: Dictionary | undefined;
    for (const line of waiting.reverse()) {
      dictionary ??= line.previous?.dictionary ?? NO_DICTIONARY;
      const text = line.inflate(dictionary);
      line.unpacked = { text };
      dictionary = dictionaryAfter(dictionary, text);
    }
    return this.unpacked!;
  }

  private inflate(dictionary: Dictionary): Uint8Array {
    try {
      const out = new Uint8Array(this.line.head.size!);
      return inflateSync(bytesOn(this.line), { ...optionsFor(dictionary), out });
    } catch {
      throw new Refusal('damaged-save', 'a line of it does not unpack');
    }
  }
}
