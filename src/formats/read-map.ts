import { LIMITS, refuseAbove } from '../base/limits.ts';
import { isSameName } from '../base/named.ts';
import { Refusal } from '../base/refusal.ts';
import { quote } from '../base/words.ts';
import { readBarePicture } from './bare-picture.ts';
import type { Choice } from './choice.ts';
import { readDonjonJson } from './donjon-json.ts';
import { readDonjonTsv } from './donjon-tsv.ts';
import { type FileKind, kindOfFile, mapFormatOf } from './file-kind.ts';
import { readFoundryPack } from './foundry-pack.ts';
import { type MapDraft, startDraft } from './map-draft.ts';
import { finishImport, type MapImport } from './map-import.ts';
import { pictureTypeOf } from './picture-type.ts';
import { readCaptionedMap } from './text-map.ts';
import { readUniversalVtt } from './universal-vtt.ts';
import { readWatabou } from './watabou.ts';

export interface MapOptions {
  /** In a Foundry pack or adventure: a number from 1, or a name. */
  scene?: number | string;
  /** In a scene with several floors: a number from 1, or a name. */
  floor?: number | string;
  /** The side of one of the file's squares, whatever the file says. 5 keeps them as they are. */
  feetPerSquare?: number;
  /** The grid of a bare picture. */
  pixelsPerSquare?: number;
}

const NOT_MAPS: Partial<Record<FileKind, string>> = {
  party: 'This is a file of characters, not a map.',
  campaign: 'This is a Hotzone campaign, not a map.',
  'house-rules': 'This is a file of house rules, not a map.',
};
const UNKNOWN_FORMAT =
  'This is not a map that Hotzone can read. It reads Universal VTT, Foundry scenes, .db packs and adventures, Watabou and donjon dungeons, ' +
  "PNG, JPEG and WebP pictures, and plain text (saved as UTF-8) made of # . + and '.";
const LONGEST_BLANK = 65_536;
/** From version 11, a pack is a folder of LevelDB files, which end in these bytes. */
const LEVEL_DB_END = [0x57, 0xfb, 0x80, 0x8b, 0x24, 0x75, 0x47, 0xdb];
const LEVEL_DB =
  'This is one piece of a Foundry database, which cannot be read alone. In Foundry, import the scene into a world, ' +
  'right-click it and choose Export Data.';

/** Reads a map of any format that Hotzone knows, telling them apart by content. */
export function readMap(bytes: Uint8Array, options: MapOptions = {}): MapImport {
  refuseAbove(LIMITS.fileBytes, bytes.length, 'bytes');
  const draft = draftOf(bytes, options);
  if (!draft) throw new Refusal('unsupported', NOT_MAPS[kindOfFile(bytes)] ?? UNKNOWN_FORMAT);
  if (draft.format !== 'foundry') refuseAnother('This file is one map', 'scene', draft.name, options.scene);
  if (!draft.floors) refuseAnother('This map has only one floor', 'floor', draft.onlyFloor, options.floor);
  return finishImport(draft, options.feetPerSquare);
}

/** The only scene or floor may be asked for, as number 1 or by its name. */
function refuseAnother(why: string, noun: string, name: string | undefined, wanted: Choice = 1): void {
  if (Number(wanted) === 1 || (name !== undefined && isSameName(`${wanted}`, name))) return;
  const called = name ? `, ${quote(name)}` : '';
  throw new Refusal('unknown-name', `${why}${called}, so there is no ${noun} ${quote(`${wanted}`)}.`);
}

function draftOf(bytes: Uint8Array, options: MapOptions): MapDraft | undefined {
  if (pictureTypeOf(bytes)) return readBarePicture(bytes, options.pixelsPerSquare);
  if (LEVEL_DB_END.every((byte, at) => bytes.at(at - LEVEL_DB_END.length) === byte))
    throw new Refusal('bad-input', LEVEL_DB);
  if (bytes.length < LONGEST_BLANK && !/\S/.test(new TextDecoder().decode(bytes)))
    throw new Refusal('bad-input', 'This file is empty.');
  const format = mapFormatOf(bytes);
  switch (format?.name) {
    case 'universal-vtt':
      return readUniversalVtt(format.file, format.base64);
    case 'foundry':
      return readFoundryPack(format.scenes, options.scene, options.floor);
    case 'watabou':
      return readWatabou(format.file);
    case 'donjon-json':
      return readDonjonJson(format.file);
    case 'donjon-tsv':
      return readDonjonTsv(format.text);
    case 'text': {
      const { map, leftOut } = readCaptionedMap(format.text);
      return { ...startDraft('text', map.width, map.height), rock: map.rock, doors: map.doors, leftOut };
    }
    default:
      return undefined;
  }
}
