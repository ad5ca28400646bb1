import { type JsonObject, objectOf, parseJson } from '../base/loose-json.ts';
import { Refusal } from '../base/refusal.ts';
import { isDonjonRow } from './donjon-tsv.ts';
import { liftPicture } from './embedded-picture.ts';
import { isDatabase, type PackedScene, scenesIn, scenesInDatabase } from './foundry-pack.ts';
import { pictureTypeOf } from './picture-type.ts';
import { isCaption } from './text-map.ts';

export type FileKind = 'map' | 'picture' | 'party' | 'campaign' | 'house-rules' | 'unknown';

/** Enough for several rows of the widest map. */
const START_LENGTH = 256 * 1024;

/** A map's format and, for those in JSON, the parsed file. */
export type MapFormat =
  | { name: 'donjon-tsv' | 'text' }
  | { name: 'foundry'; scenes: PackedScene[] }
  | { name: 'universal-vtt' | 'watabou' | 'donjon-json'; file: JsonObject };

/** Which map format a file's text is in, if any. JSON that is cut off or damaged is refused. */
export function mapFormatOf(text: string): MapFormat | undefined {
  if (isDatabase(text)) return foundryFormat(scenesInDatabase(text));
  if (isJson(text)) {
    const json = parseJson(text);
    const file = objectOf(Array.isArray(json) && json.length === 1 ? json[0] : json);
    if ('map_size' in objectOf(file.resolution) || 'line_of_sight' in file)
      return { name: 'universal-vtt', file };
    if ('rects' in file) return { name: 'watabou', file };
    return 'cells' in file && ('cell_bit' in file || 'settings' in file)
      ? { name: 'donjon-json', file }
      : foundryFormat(scenesIn(json));
  }
  const start = text.slice(0, START_LENGTH);
  if (start.includes('\0')) return undefined;
  for (const [line] of start.matchAll(/.+/g)) {
    if (/^\s*[#.+'‘’]/.test(line) && !isCaption(line)) return { name: 'text' };
    if (isDonjonRow(line)) return { name: 'donjon-tsv' };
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
  if (isJson(start)) return kindOfJson(liftPicture(bytes).text);
  if (
    /\b(name|character|pc)\b/i.test(start) &&
    /\b(hp|hit ?points|health)\b/i.test(start.replaceAll('_', ' '))
  )
    return 'party';
  return mapFormatOf(start) ? 'map' : 'unknown';
}

function kindOfJson(text: string): FileKind {
  // An editor may have sorted the keys.
  if (/"format"\s*:\s*"hotzone-rules"/.test(text)) return 'house-rules';
  const hasActors = /"saves"\s*:\s*\{/.test(text);
  try {
    return mapFormatOf(text) ? 'map' : hasActors ? 'party' : 'unknown';
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return hasActors ? 'party' : 'map';
  }
}

export function isJson(text: string): boolean {
  return /^\s*(\{|\[\s*[{[\]])/.test(text);
}
