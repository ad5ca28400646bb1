import crc from 'crc-32';
import { fromBase64, toBase64 } from '../../base/base64.ts';
import { Refusal } from '../../base/refusal.ts';

/** What a line says of itself, which is enough to rebuild the history without unpacking its data. */
export interface Head {
  /** How many changes come before this line. */
  revision: number;
  type: string;
  /** A picture's. */
  id?: string;
  /** For each change on the line: its id, its type and, for a rewrite, its outline. */
  changes?: [id: string, type: string, ...outline: unknown[]][];
  /** The bytes in its data once unpacked. */
  size?: number;
}

export interface SaveLine {
  head: Head;
  bytes: Uint8Array;
  /** Where the JSON text of its data begins. */
  dataAt: number;
}

const SUM_AT = '{"sum":"'.length;
const CHECKED_FROM = '{"sum":"00000000",'.length;
const SUM = /^\{"sum":"[0-9a-f]{8}",/;
const DATA_KEY = ',"data":';
const USUAL_HEAD = 128;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** `earlier` is the checksum of the bytes before these, for something that is summed in pieces. */
export function checksumOf(bytes: Uint8Array, earlier: string = '0'): string {
  return (crc.buf(bytes, Number.parseInt(earlier, 16)) >>> 0).toString(16).padStart(8, '0');
}

/** A line whose data comes a piece at a time. Each piece but the last must be a multiple of 3 bytes. */
export class LineInPieces {
  readonly #start: Uint8Array<ArrayBuffer>;
  #sum: string;

  constructor(head: Head) {
    this.#start = encoder.encode(JSON.stringify({ sum: '00000000', ...head, data: '' }).slice(0, -2));
    this.#sum = checksumOf(this.#start.subarray(CHECKED_FROM));
  }

  /** Gives the piece as it is written. */
  add(data: Uint8Array): Uint8Array<ArrayBuffer> {
    const written = encoder.encode(toBase64(data));
    this.#sum = checksumOf(written, this.#sum);
    return written;
  }

  /** What goes before the pieces, and after them. */
  ends(): [before: Uint8Array<ArrayBuffer>, after: Uint8Array<ArrayBuffer>] {
    const end = encoder.encode('"}\n');
    this.#start.set(encoder.encode(checksumOf(end.subarray(0, -1), this.#sum)), SUM_AT);
    return [this.#start, end];
  }
}

/** One line of a save, with its line break. */
export function writeLine(head: Head, data: Uint8Array): Uint8Array {
  const line = new LineInPieces(head);
  const written = line.add(data);
  const [before, after] = line.ends();
  return joined([before, written, after]);
}

/** Checks a line, given without its line break, and leaves its data unparsed. */
export function readLine(bytes: Uint8Array): SaveLine {
  let start = decoder.decode(bytes.subarray(0, USUAL_HEAD));
  const sum = Number(`0x${start.slice(SUM_AT, CHECKED_FROM - 2)}`);
  if (sum !== crc.buf(bytes.subarray(CHECKED_FROM)) >>> 0 || !SUM.test(start))
    throw new Refusal('damaged-save', 'it does not match its checksum');
  for (let length = 8 * USUAL_HEAD; !start.includes(DATA_KEY) && length < 8 * bytes.length; length *= 8)
    start = decoder.decode(bytes.subarray(0, length));
  const headLength = start.indexOf(DATA_KEY);
  return { head: parsed(`${start.slice(0, headLength)}}`), bytes, dataAt: headLength + DATA_KEY.length };
}

/** The bytes in a line whose data is a string of base64. */
export function bytesOn({ bytes, dataAt }: SaveLine): Uint8Array {
  return fromBase64(bytes.subarray(dataAt + 1, -2));
}

export function parsed<T>(text: string): T {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('damaged-save', 'it is not JSON');
  }
}

const LINE_FEED = 10;
const BLANKS = [9, 13, 32];

/** Each line that has anything on it, as a view of `bytes`, without any white space at its end. */
export function* splitLines(bytes: Uint8Array): Generator<Uint8Array, void> {
  for (let start = 0; start < bytes.length; ) {
    const found = bytes.indexOf(LINE_FEED, start);
    const next = found < 0 ? bytes.length : found;
    let end = next;
    while (end > start && BLANKS.includes(bytes[end - 1]!)) end--;
    if (end > start) yield bytes.subarray(start, end);
    start = next + 1;
  }
}

/**
 * Hands each line after the header to `take`, as far as they are good. Past the `promised` count, a bad line is a
 * write that was interrupted. Gives how many there were, and where the last one ends, before its line break.
 */
export function readGoodLines(
  bytes: Uint8Array,
  promised: number,
  take: (line: SaveLine) => void,
): { count: number; end: number } {
  const lines = splitLines(bytes);
  let last = lines.next().value!;
  let count = 0;
  let isUnfinished = false;
  try {
    for (const line of lines) {
      isUnfinished = line.byteOffset + line.length === bytes.byteOffset + bytes.length;
      take(readLine(line));
      last = line;
      count++;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const cause = isUnfinished ? 'the file is cut short there' : error.message;
    if (count < promised) throw new Refusal('damaged-save', `line ${count + 2} is damaged: ${cause}`);
  }
  if (count < promised)
    throw new Refusal('damaged-save', `it is cut short, at line ${count + 1} of ${promised + 1}`);
  return { count, end: last.byteOffset - bytes.byteOffset + last.length };
}

export function joined(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
