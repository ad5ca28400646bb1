import { type JsonObject, objectOf, parseJson } from '../base/loose-json.ts';
import { Refusal, unlessRefused } from '../base/refusal.ts';
import { isDonjonRow } from './donjon-tsv.ts';
import { liftPicture } from './embedded-picture.ts';
import { isDatabase } from './foundry-database.ts';
import { type PackedScene, scenesIn, scenesInDatabase } from './foundry-pack.ts';
import { isJson } from './lean-text.ts';
import { pictureTypeOf } from './picture-type.ts';
import { isCaption, readTextMap } from './text-map.ts';

export type FileKind = 'map' | 'picture' | 'party' | 'campaign' | 'house-rules' | 'unknown';

/** Enough for several rows of the widest map. */
const START_LENGTH = 256 * 1024;

/** A map's format and, for those in JSON, the parsed file. */
export type MapFormat =
  | { name: 'donjon-tsv' | 'text'; text: string }
  | { name: 'foundry'; scenes: PackedScene[] }
  | { name: 'universal-vtt' | 'watabou' | 'donjon-json'; file: JsonObject; base64?: Uint8Array };

/** Which map format a file is in, if any. JSON that is cut off or damaged is refused. */
export function mapFormatOf(bytes: Uint8Array): MapFormat | undefined {
  if (isDatabase(bytes)) return foundryFormat(scenesInDatabase(bytes));
  const { text, base64 } = liftPicture(bytes);
  if (isJson(bytes)) {
    const json = parseJson(text);
    const file = objectOf(Array.isArray(json) && json.length === 1 ? json[0] : json);
    if ('map_size' in objectOf(file.resolution) || 'line_of_sight' in file)
      return { name: 'universal-vtt', file, base64 };
    if ('rects' in file) return { name: 'watabou', file };
    return 'cells' in file && ('cell_bit' in file || 'settings' in file)
      ? { name: 'donjon-json', file }
      : foundryFormat(scenesIn(json));
  }
  const start = text.slice(0, START_LENGTH);
  if (start.includes('\0')) return undefined;
  for (const [line] of start.matchAll(/.+/g)) {
    if (/^\s*[#.+'‘’]/.test(line) && !isCaption(line)) return { name: 'text', text };
    if (isDonjonRow(line)) return { name: 'donjon-tsv', text };
  }
  return undefined;
}

function foundryFormat(scenes: PackedScene[]): MapFormat | undefined {
  return scenes.length > 0 ? { name: 'foundry', scenes } : undefined;
}

/** Which reader a file is for. A cut-off file still goes to a reader, which can say what is wrong with it. */
export function kindOfFile(bytes: Uint8Array): FileKind {
  if (pictureTypeOf(bytes)) return 'picture';
  const start = new TextDecoder().decode(bytes.subarray(0, START_LENGTH));
  const ours = /^\s*\{\s*"format"\s*:\s*"hotzone-(campaign|rules)"/.exec(start);
  if (ours) return ours[1] === 'campaign' ? 'campaign' : 'house-rules';
  if (isJson(bytes)) return kindOfJson(bytes, start);
  if (
    /\b(name|character|pc)\b/i.test(start) &&
    /\b(hp|hit ?points|health)\b/i.test(start.replaceAll('_', ' '))
  )
    return isTextMap(start) ? 'map' : 'party';
  return mapFormatOf(bytes.subarray(0, START_LENGTH)) ? 'map' : 'unknown';
}

/** A map's title or key may speak of characters and their HP. */
function isTextMap(text: string): boolean {
  return unlessRefused(() => readTextMap(text).height > 1) ?? false;
}

function kindOfJson(bytes: Uint8Array, start: string): FileKind {
  // An editor may have sorted the keys.
  if (/"format"\s*:\s*"hotzone-rules"/.test(start)) return 'house-rules';
  try {
    return mapFormatOf(bytes) ? 'map' : hasActors(bytes) ? 'party' : 'unknown';
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return hasActors(bytes) ? 'party' : 'map';
  }
}

/** A portrait or a long list of items may come first, so all of the file is searched, in pieces that overlap. */
function hasActors(bytes: Uint8Array): boolean {
  for (let at = 0; at < bytes.length; at += START_LENGTH)
    if (/"saves"\s*:\s*\{/.test(new TextDecoder().decode(bytes.subarray(at, at + START_LENGTH + 64))))
      return true;
  return false;
}
