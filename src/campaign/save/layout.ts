import { refuseAbove } from '../../base/limits.ts';
import { isReformatted, MOST_SAVE_BYTES, writeCount } from './header.ts';

/** A save that has been pretty-printed or minified, laid out as it was written. Its checksums then hold again. */
export function asWritten(bytes: Uint8Array): Uint8Array {
  if (!isReformatted(bytes)) return bytes;
  refuseAbove(MOST_SAVE_BYTES, bytes.length, 'bytes');
  // Only a line's own brace is in the first column.
  const [header = '', ...lines] = new TextDecoder()
    .decode(bytes)
    .trim()
    .split(/\n(?=\{)/)
    .map(compact);
  const padded = header.replace(/"lines":(\d+)/, (_, count) => `"lines": ${writeCount(Number(count))}`);
  return new TextEncoder().encode(`${[padded, ...lines].join('\n')}\n`);
}

/** What is not JSON is left for the reader to refuse, with its line. */
function compact(text: string): string {
  try {
    return JSON.stringify(JSON.parse(text));
  } catch {
    return text;
  }
}
