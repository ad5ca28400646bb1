import { Refusal } from './refusal.ts';

const COMMA = 44;
/** A multiple of both 3 and 4, so that each piece converts alone. */
const PIECE = 12 * 2048;

/** Decodes bare base64 or a data URL, a piece at a time. */
export function fromBase64(source: Uint8Array): Uint8Array {
  const base64 = source.subarray(source.subarray(0, 64).indexOf(COMMA) + 1);
  const bytes = new Uint8Array(Math.ceil((base64.length * 3) / 4));
  const decoder = new TextDecoder();
  let length = 0;
  try {
    for (let start = 0; start < base64.length; start += PIECE) {
      const piece = atob(decoder.decode(base64.subarray(start, start + PIECE)));
      for (let at = 0; at < piece.length; at++) bytes[length++] = piece.charCodeAt(at);
    }
  } catch {
    throw new Refusal('bad-input', 'This picture is damaged.');
  }
  return bytes.subarray(0, length);
}

export function toBase64(bytes: Uint8Array): string {
  const pieces: string[] = [];
  for (let start = 0; start < bytes.length; start += PIECE)
    pieces.push(btoa(Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + PIECE))));
  return pieces.join('');
}
