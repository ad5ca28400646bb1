import { LIMITS, refuseAbove } from '../base/limits.ts';
import { type JsonObject, objectOf, parseJson } from '../base/loose-json.ts';
import { within } from '../base/refusal.ts';
import { isJson, leanText } from './lean-text.ts';

/** Foundry's `.db` files have a document on each line. They are read a line at a time, so that none is ever all in memory. */

const [LINE_FEED, RETURN, SPACE, OPEN_BRACE, CLOSE_BRACE] = [10, 13, 32, 123, 125];
/** The Compendium Folders module keeps each folder as an empty document of this name. */
export const FOLDER = '#[CF_tempEntity]';

/** The lines that have anything on them, trimmed. */
function* linesIn(bytes: Uint8Array): Generator<Uint8Array, undefined> {
  const lineEnd = bytes.at(-1) === RETURN && !bytes.includes(LINE_FEED) ? RETURN : LINE_FEED;
  for (let start = 0; start < bytes.length; start++) {
    if (bytes[start]! <= SPACE) continue;
    const found = bytes.indexOf(lineEnd, start);
    let end = found < 0 ? bytes.length : found;
    while (bytes[end - 1]! <= SPACE) end--;
    yield bytes.subarray(start, end);
    start = end;
  }
}

/** Whether a file has a whole document on its first line and another after it. */
export function isDatabase(bytes: Uint8Array): boolean {
  if (!isJson(bytes)) return false;
  const [first, second] = linesIn(bytes);
  return first!.at(-1) === CLOSE_BRACE && second?.[0] === OPEN_BRACE;
}

/**
 * What `pick` finds in each entry. It is given the means to parse that entry again. Foundry only adds to the file,
 * so a later line with the same id replaces or deletes an earlier one.
 */
export function pickFromDatabase<Found>(
  bytes: Uint8Array,
  pick: (entry: JsonObject, reopen: () => JsonObject) => Found[],
): Found[] {
  const byId = new Map<unknown, Found[]>();
  let [count, total] = [0, 0];
  for (const line of linesIn(bytes)) {
    refuseAbove(LIMITS.packDocuments, Math.max(++count, total), 'entries in one pack');
    const open = (): JsonObject => objectOf(parseJson(leanText(line)));
    const entry = within(`Entry ${count}`, open);
    const found = entry.$$deleted ? [] : pick(entry, open);
    total += found.length;
    byId.set(typeof entry._id === 'string' ? entry._id : count, found);
  }
  return [...byId.values()].flat();
}
