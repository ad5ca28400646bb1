import { Refusal } from '../../base/refusal.ts';
import { shrunkFor } from '../ui/shrinking.ts';

export function decoded(picture: Blob): Promise<ImageBitmap> {
  return createImageBitmap(picture).catch(() => {
    throw new Refusal('bad-input', 'This picture is cut off, damaged or too large for this browser.');
  });
}

/** A canvas with the picture on it, shrunk until neither side is over `longest` pixels. */
export function canvasOf(bitmap: ImageBitmap, longest: number): OffscreenCanvasRenderingContext2D {
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const context = canvas.getContext('2d')!;
  const smaller = shrunkFor(bitmap, canvas.width, (width, height) => new OffscreenCanvas(width, height));
  context.drawImage(smaller, 0, 0, canvas.width, canvas.height);
  return context;
}

/** A page stalls while it takes in a drawing that holds a heavier file than this. */
const HEAVIEST_BYTES = 8 * 1024 * 1024;

/** The picture itself, or a smaller copy if it is heavy or a side is over `longest` pixels. */
export async function fitted(picture: Blob, bitmap: ImageBitmap, longest: number): Promise<Blob> {
  if (Math.max(bitmap.width, bitmap.height) <= longest && picture.size <= HEAVIEST_BYTES) return picture;
  const context = canvasOf(bitmap, longest);
  // A JPEG is quick to make, but would turn what is clear to black.
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = '#fff';
  context.fillRect(0, 0, longest, longest);
  return context.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.9 });
}
