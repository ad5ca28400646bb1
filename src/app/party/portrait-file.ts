import { LIMITS, refuseAbove } from '../../base/limits.ts';
import { PORTRAIT_SIDE } from '../../campaign/token-looks.ts';
import { readPicture } from '../../formats/picture.ts';
import { decoded } from '../files/bitmap.ts';
import { bytesOf } from '../storage/blob-bytes.ts';
import { shrunkFor } from '../ui/shrinking.ts';

/** A small square cut from a picture. It is drawn afresh, so nothing of the file is kept but those pixels. */
export async function portraitFrom(file: Blob): Promise<Blob> {
  refuseAbove(LIMITS.fileBytes, file.size, 'bytes');
  readPicture(await bytesOf(file));
  const bitmap = await decoded(file);
  const smaller = shrunkFor(bitmap, PORTRAIT_SIDE * Math.max(1, bitmap.width / bitmap.height));
  const side = Math.min(smaller.width, smaller.height);
  const pen = new OffscreenCanvas(PORTRAIT_SIDE, PORTRAIT_SIDE).getContext('2d')!;
  // In a tall picture, the face is near the top.
  const [left, top] = [(smaller.width - side) / 2, (smaller.height - side) / 6];
  pen.drawImage(smaller, left, top, side, side, 0, 0, PORTRAIT_SIDE, PORTRAIT_SIDE);
  bitmap.close();
  return pen.canvas.convertToBlob({ type: 'image/webp', quality: 0.85 });
}
