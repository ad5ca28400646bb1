import '../no-eval.ts';
import { LIMITS, refuseAbove } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { listOf } from '../../base/words.ts';
import { kindOfFile } from '../../formats/file-kind.ts';
import { readHouseRules } from '../../formats/house-rules-file.ts';
import { NO_PICTURE } from '../../formats/map-draft.ts';
import { type Picture, readPicture } from '../../formats/picture.ts';
import { type MapOptions, readMap } from '../../formats/read-map.ts';
import { allRuleSets } from '../../rules/registry.ts';
import { loadRuleModules, type WithModules } from '../rule-modules.ts';
import { decoded, fitted } from './bitmap.ts';
import { guessGrid } from './grid-guess.ts';
import type { Content, LoadedPicture, MapContent, Progress, ReadRequest } from './reading.ts';

const PIECE_BYTES = 8 * 1024 * 1024;
const PREVIEW_SIDE = 3000;

function unknownKind(): Refusal {
  const parties = ['CSV', ...allRuleSets().flatMap(({ actors }) => actors?.label ?? [])];
  return new Refusal(
    'unsupported',
    'This is not a kind of file that Hotzone reads. It reads maps (Universal VTT, Foundry scenes, .db packs and adventures, Watabou, donjon and ' +
      `plain text), PNG, JPEG and WebP pictures, parties (${listOf(parties, 'or')}), and its own campaigns and house rules.`,
  );
}

function tell(message: Progress | Content): void {
  postMessage(message);
}

addEventListener('message', ({ data }: MessageEvent<ReadRequest & WithModules>) => {
  loadRuleModules(data.modules)
    .then(() => contentOf(data))
    .then(tell, (error: Error) => tell({ kind: 'refused', reason: error.message }));
});

async function contentOf({ file, options }: ReadRequest): Promise<Content> {
  // A campaign has a limit and a reader of its own.
  if (kindOfFile(new Uint8Array(await file.slice(0, 256).arrayBuffer())) === 'campaign') {
    tell({ activity: 'Checking the campaign' });
    const { unpackCampaign } = await import('../storage/unpack-campaign.ts');
    return { kind: 'campaign', unpacked: await unpackCampaign(file) };
  }
  refuseAbove(LIMITS.fileBytes, file.size, 'bytes');
  const bytes = await bytesOf(file);
  tell({ activity: 'Making sense of it' });
  const kind = kindOfFile(bytes);
  if (kind === 'house-rules') return { kind, rules: readHouseRules(bytes) };
  if (kind === 'picture') {
    const [picture, bitmap] = await loaded(readPicture(bytes));
    return { kind, picture, ...guessGrid(file.name, bitmap) };
  }
  // The party's reader can best say what is wrong with a sheet.
  if (kind === 'party' || (kind === 'unknown' && /\.[ct]sv$|^[^.]*$/i.test(file.name)))
    return { kind: 'party', bytes };
  try {
    return { kind: 'map', imported: await mapOf(bytes, options) };
  } catch (error) {
    const isForeign = kind === 'unknown' && error instanceof Refusal && error.code === 'unsupported';
    throw isForeign ? unknownKind() : error;
  }
}

async function bytesOf(file: File): Promise<Uint8Array> {
  const bytes = new Uint8Array(file.size);
  for (let start = 0; start < file.size; start += PIECE_BYTES) {
    tell({ activity: 'Reading', done: start / file.size });
    bytes.set(new Uint8Array(await file.slice(start, start + PIECE_BYTES).arrayBuffer()), start);
  }
  return bytes;
}

async function mapOf(bytes: Uint8Array, options: MapOptions): Promise<MapContent> {
  const { picture, ...imported } = readMap(bytes, options);
  if (!picture) return imported;
  // The walls are worth having even if the picture will not open.
  return loaded(picture).then(
    ([opened]) => ({ ...imported, picture: opened }),
    () => ({ ...imported, read: imported.read.slice(0, -1), leftOut: [...imported.leftOut, NO_PICTURE] }),
  );
}

async function loaded({
  bytes,
  type,
  pixelWidth,
  pixelHeight,
}: Picture): Promise<[LoadedPicture, ImageBitmap]> {
  tell({ activity: 'Opening the picture' });
  const blob = new Blob([bytes as Uint8Array<ArrayBuffer>], { type });
  const bitmap = await decoded(blob);
  return [{ blob, preview: await fitted(blob, bitmap, PREVIEW_SIDE), pixelWidth, pixelHeight }, bitmap];
}
