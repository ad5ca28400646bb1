import crc from 'crc-32';
import { Refusal } from '../../base/refusal.ts';
import type { Change } from '../journal/campaign.ts';

/** What a line says of itself, which is enough to rebuild the history without parsing its data. */
export interface Head {
  /** How many changes come before this line. */
  revision: number;
  type: Change['type'] | 'state' | 'picture';
  id?: string;
  replaces?: number;
  entries?: number;
}

export interface Line {
  head: Head;
  bytes: Uint8Array;
  /** Where the JSON text of its data begins. */
  dataAt: number;
}

const SUM_AT = '{"sum":"'.length;
const CHECKED_FROM = '{"sum":"00000000",'.length;
const DATA_KEY = ',"data":';
const LONGEST_HEAD = 256;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** `earlier` is the checksum of the bytes before these, for something that is summed in pieces. */
export function checksumOf(bytes: Uint8Array, earlier: string = '0'): string {
  return (crc.buf(bytes, Number.parseInt(earlier, 16)) >>> 0).toString(16).padStart(8, '0');
}

/** One line of a save, with its line break. */
export function writeLine(head: Head, data: unknown): Uint8Array {
  const bytes = encoder.encode(`${JSON.stringify({ sum: '00000000', ...head, data: data ?? null })}\n`);
  bytes.set(encoder.encode(checksumOf(bytes.subarray(CHECKED_FROM, -1))), SUM_AT);
  return bytes;
}

/** Checks a line, given without its line break, and leaves its data unparsed. */
export function readLine(bytes: Uint8Array): Line {
  const start = decoder.decode(bytes.subarray(0, LONGEST_HEAD));
  if (!start.startsWith(`{"sum":"${checksumOf(bytes.subarray(CHECKED_FROM))}",`))
    throw new Refusal('damaged-save', 'it does not match its checksum');
  const headLength = start.indexOf(DATA_KEY);
  return { head: parsed(`${start.slice(0, headLength)}}`), bytes, dataAt: headLength + DATA_KEY.length };
}

export function dataOf<T>({ bytes, dataAt }: Line): T {
  return parsed(decoder.decode(bytes.subarray(dataAt, -1)));
}

function parsed<T>(text: string): T {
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

export function joined(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
