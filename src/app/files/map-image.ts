import { Refusal } from '../../base/refusal.ts';
import type { Drawing } from '../../formats/drawing.ts';
import type { PictureLayout } from '../../formats/map-svg.ts';
import type { Area } from '../../map/area.ts';
import type { Rect } from '../../map/game-map.ts';

export interface MapImage {
  svg: Blob;
  width: number;
  height: number;
  layers?: Layers;
}

/** The same drawing with its picture apart. A picture inside an SVG is decoded on the page's thread, and stalls it. */
interface Layers extends PictureLayout {
  over: Blob;
  picture: Blob;
  /** Set in black and white. */
  faintness: number | undefined;
}

export type Pictured = Pick<Drawing, 'picture' | 'pictureArea'>;

export interface PictureJob {
  file: Blob;
  placement: Rect;
  /** For the players' copy: the only ground that it may show. */
  seen: Area | undefined;
}

export type DrawingJob = PictureJob | Drawing;

/** Once `signal` aborts, the worker is ended and no answer comes. */
function inWorker<Done>(job: DrawingJob, signal: AbortSignal): Promise<Done> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) return;
    const worker = new Worker(new URL('./drawing.worker.ts', import.meta.url), { type: 'module' });
    signal.addEventListener('abort', () => worker.terminate());
    worker.onmessage = ({ data }: MessageEvent<{ done: Done } | { reason: string }>) => {
      worker.terminate();
      if ('done' in data) resolve(data.done);
      else reject(new Refusal('bad-input', data.reason));
    };
    worker.onerror = () =>
      reject(new Refusal('blocked', 'Hotzone could not start drawing. Reload the page and try again.'));
    worker.postMessage(job);
  });
}

/** A map's picture as one copy may hold it, and no larger than a drawing can show. */
export function drawablePicture(job: PictureJob, signal: AbortSignal): Promise<Pictured> {
  return inWorker(job, signal);
}

export function imageOf(drawing: Drawing, signal: AbortSignal): Promise<MapImage> {
  return inWorker(drawing, signal);
}

async function drawGround(
  context: OffscreenCanvasRenderingContext2D,
  { picture, place, frame, faintness }: Layers,
): Promise<void> {
  // A picture can reach far past its map.
  const resizeWidth = Math.ceil(Math.min(place.width, 2 * frame.width));
  const bitmap = await createImageBitmap(picture, { resizeWidth, resizeQuality: 'high' });
  context.save();
  context.fillStyle = '#fff';
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.rect(frame.x, frame.y, frame.width, frame.height);
  context.clip();
  context.globalAlpha = faintness ?? 1;
  // Over white, this keeps only the picture's light and shade.
  if (faintness) context.globalCompositeOperation = 'luminosity';
  context.drawImage(bitmap, place.x, place.y, place.width, place.height);
  context.restore();
  bitmap.close();
}

export async function pngOf({ svg, width, height, layers }: MapImage): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(layers?.over ?? svg);
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext('2d')!;
    if (layers) await drawGround(context, layers);
    context.drawImage(image, 0, 0);
    return await canvas.convertToBlob();
  } catch {
    throw new Refusal(
      'too-large',
      `This browser cannot make a PNG of ${width} by ${height} pixels. Save the SVG.`,
    );
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
