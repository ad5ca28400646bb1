import { parseJson } from '../base/loose-json.ts';
import { joined } from '../campaign/save/line.ts';
import { LONGEST_WORDS, leanText } from './lean-text.ts';

const [QUOTE, BACKSLASH] = [34, 92];

/**
 * A file's text with the value of its "image" key emptied, and that value as a view of the same bytes.
 * The picture is nearly all of a big export, and this keeps it from being copied as text and again by the parser.
 */
export function liftPicture(bytes: Uint8Array): { text: string; base64?: Uint8Array } {
  const decoder = new TextDecoder();
  let open = bytes.indexOf(QUOTE);
  while (open >= 0) {
    const close = bytes.indexOf(QUOTE, open + 1);
    if (close - open > LONGEST_WORDS && bytes[close - 1] !== BACKSLASH) {
      const before = decoder.decode(bytes.subarray(Math.max(0, open - 64), open));
      if (/"image"\s*:\s*$/.test(before)) {
        const written = bytes.subarray(open, close + 1);
        return {
          text: leanText(joined([bytes.subarray(0, open + 1), bytes.subarray(close)])),
          base64: written.includes(BACKSLASH)
            ? base64In(parseJson(decoder.decode(written)) as string)
            : written.subarray(1, -1),
        };
      }
    }
    open = close;
  }
  return { text: leanText(bytes) };
}

/** Some tools wrap a picture's text into lines. */
export function base64In(text: string): Uint8Array {
  return new TextEncoder().encode(text.replace(/\s+/g, ''));
}
