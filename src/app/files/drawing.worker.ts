import '../no-eval.ts';
import type { Drawing } from '../../formats/drawing.ts';
import { drawMap, LONGEST_SIDE } from '../../formats/map-svg.ts';
import { readPicture } from '../../formats/picture.ts';
import { pictureForPlayers } from '../../formats/players-picture.ts';
import { bytesOf } from '../storage/pictures.ts';
import { decoded, fitted } from './bitmap.ts';
import type { DrawingJob, MapImage, Pictured, PictureJob, PngJob } from './map-image.ts';
import { decodePicture, encodeJpeg } from './picture-codec.ts';

addEventListener('message', async ({ data }: MessageEvent<DrawingJob>) => {
  try {
    postMessage({
      done: await ('file' in data ? picturedOf(data) : 'strips' in data ? pngOf(data) : imageOf(data)),
    });
  } catch (error) {
    postMessage({ reason: (error as Error).message });
  }
});

async function picturedOf({ file, placement, seen }: PictureJob): Promise<Pictured> {
  if (seen) return pictureForPlayers(await decodePicture(file), placement, seen, encodeJpeg);
  return { picture: readPicture(await bytesOf(await fitted(file, await decoded(file), LONGEST_SIDE))) };
}

function pngOf({ strips, width, height }: PngJob): Promise<Blob> {
  const canvas = new OffscreenCanvas(width, height);
  let top = 0;
  for (const strip of strips) {
    canvas.getContext('2d')!.drawImage(strip, 0, top);
    top += strip.height;
  }
  return canvas.convertToBlob();
}

function imageOf(drawing: Drawing): MapImage {
  const { svg, width, height } = drawMap(drawing);
  return { svg: new Blob([svg], { type: 'image/svg+xml' }), width, height };
}
