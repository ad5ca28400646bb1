import type { DecodedPicture, Pixels } from '../../map/raster.ts';
import { bytesOf } from '../storage/blob-bytes.ts';
import { decoded } from './bitmap.ts';

const STRIP_PIXELS = 1_000_000;

export async function decodePicture(picture: Blob): Promise<DecodedPicture> {
  const bitmap = await decoded(picture);
  const { width, height } = bitmap;
  async function* strips(): AsyncIterable<Pixels['data']> {
    const rows = Math.min(height, Math.ceil(STRIP_PIXELS / width));
    const pen = new OffscreenCanvas(width, rows).getContext('2d', { willReadFrequently: true })!;
    pen.globalCompositeOperation = 'copy';
    for (let top = 0; top < height; top += rows) {
      pen.drawImage(bitmap, 0, -top);
      yield pen.getImageData(0, 0, width, Math.min(rows, height - top)).data;
    }
    bitmap.close();
  }
  return { width, height, strips: strips() };
}

export async function encodeJpeg({ width, height, data }: Pixels): Promise<Uint8Array> {
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  pen.putImageData(new ImageData(new Uint8ClampedArray(data.buffer), width, height), 0, 0);
  const jpeg = await pen.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.9 });
  return bytesOf(jpeg);
}
