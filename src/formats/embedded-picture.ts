const [QUOTE, BACKSLASH] = [34, 92];
/** A picture with fewer bytes than this is not worth taking out before parsing. */
const LONG_STRING = 4096;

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
