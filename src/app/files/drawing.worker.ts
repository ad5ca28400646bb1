import '../no-eval.ts';
import type { Drawing } from '../../formats/drawing.ts';
import { drawMap, FAINT, LONGEST_SIDE } from '../../formats/map-svg.ts';
import { readPicture } from '../../formats/picture.ts';
import { pictureForPlayers } from '../../formats/players-picture.ts';
import { bytesOf } from '../storage/blob-bytes.ts';
import { decoded, fitted } from './bitmap.ts';
import type { DrawingJob, MapImage, Pictured, PictureJob } from './map-image.ts';
import { decodePicture, encodeJpeg } from './picture-codec.ts';

addEventListener('message', async ({ data }: MessageEvent<DrawingJob>) => {
  try {
    postMessage({ done: 'file' in data ? await picturedOf(data) : imageOf(data) });
  } catch (error) {
    postMessage({ reason: (error as Error).message });
  }
});

async function picturedOf({ file, placement, seen }: PictureJob): Promise<Pictured> {
  if (seen) return pictureForPlayers(await decodePicture(file), placement, seen, encodeJpeg);
  return { picture: readPicture(await bytesOf(await fitted(file, await decoded(file), LONGEST_SIDE))) };
}

function imageOf(drawing: Drawing): MapImage {
  const { svg, width, height, layers } = drawMap(drawing);
  const fileOf = (text: string): Blob => new Blob([text], { type: 'image/svg+xml' });
  const image = { svg: fileOf(svg), width, height };
  if (!layers) return image;
  const { over, ...layout } = layers();
  const picture = new Blob([drawing.picture!.bytes as Uint8Array<ArrayBuffer>]);
  const faintness = drawing.style === 'print' ? FAINT : undefined;
  return { ...image, layers: { ...layout, over: fileOf(over), picture, faintness } };
}
