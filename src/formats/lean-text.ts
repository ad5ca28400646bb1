import { LIMITS, refuseAbove } from '../base/limits.ts';

const [QUOTE, BACKSLASH, SPACE, TAB] = [34, 92, 32, 9];
/** A smaller file fits in memory as it is. */
const LARGE_BYTES = 16 * 1024 * 1024;
/** No name or key is this long. What is longer is a journal page, a biography or a picture. */
export const LONGEST_WORDS = 1024;
const START_BYTES = 4096;

export function isJson(file: Uint8Array): boolean {
  return /^\s*(\{|\[\s*[{[\]])/.test(new TextDecoder().decode(file.subarray(0, START_BYTES)));
}

/**
 * What is worth decoding of another tool's file. Text takes two bytes a letter if it has so much as one dash, and the
 * parser copies it. So a large JSON file first loses its indents and long passages, which no reader looks at.
 */
export function leanBytes(bytes: Uint8Array, large: number = LARGE_BYTES): Uint8Array {
  const lean = bytes.length > large && isJson(bytes) ? withoutPassages(bytes) : bytes;
  refuseAbove(LIMITS.textBytes, lean.length, 'bytes of text, apart from pictures and long passages,');
  return lean;
}

export function leanText(bytes: Uint8Array): string {
  return new TextDecoder().decode(leanBytes(bytes));
}

function withoutPassages(bytes: Uint8Array): Uint8Array {
  const lean = new Uint8Array(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at]!;
    if ((byte === SPACE || byte === TAB) && lean[length - 1]! <= SPACE) continue;
    lean[length++] = byte;
    if (byte !== QUOTE) continue;
    const start = length;
    for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) {
      if (bytes[at] === BACKSLASH) lean[length++] = bytes[at++]!;
      lean[length++] = bytes[at]!;
    }
    if (length - start > LONGEST_WORDS) length = start;
    if (at < bytes.length) lean[length++] = QUOTE;
  }
  return lean.subarray(0, length);
}
