import { Refusal } from '../base/refusal.ts';

const [QUOTE, BACKSLASH, COMMA] = [34, 92, 44];
/** A shorter string costs nothing to leave where it is. */
const LONG_STRING = 4096;
/** A multiple of both 3 and 4, so that each piece converts alone. */
const PIECE = 12 * 2048;

/**
 * A file's text with the value of its "image" key emptied, and that value as a view of the same bytes.
 * The picture is nearly all of a big export, and this keeps it from being copied as text and again by the parser.
 */
export function liftPicture(bytes: Uint8Array): { text: string; base64?: Uint8Array } {
  const decoder = new TextDecoder();
  let open = bytes.indexOf(QUOTE);
  while (open >= 0) {
    const close = bytes.indexOf(QUOTE, open + 1);
    if (close - open > LONG_STRING) {
      const base64 = bytes.subarray(open + 1, close);
      const before = decoder.decode(bytes.subarray(Math.max(0, open - 64), open));
      if (/"image"\s*:\s*$/.test(before) && !base64.includes(BACKSLASH))
        return {
          text: decoder.decode(bytes.subarray(0, open + 1)) + decoder.decode(bytes.subarray(close)),
          base64,
        };
    }
    open = close;
  }
  return { text: decoder.decode(bytes) };
}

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
