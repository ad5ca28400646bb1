import type { Pausing } from '../../base/pausing.ts';
import { Refusal } from '../../base/refusal.ts';
import type { Drawing } from '../../formats/drawing.ts';
import type { Area } from '../../map/area.ts';
import type { Rect } from '../../map/game-map.ts';
import { inStretches } from '../ui/in-stretches.ts';

const STRIP_PIXELS = 2 ** 20;

export interface MapImage {
  svg: Blob;
  width: number;
  height: number;
}

export type Pictured = Pick<Drawing, 'picture' | 'pictureArea'>;

export interface PictureJob {
  file: Blob;
  placement: Rect;
  /** For the players' copy: the only ground that it may show. */
  seen: Area | undefined;
}

/** A picture to be made a PNG, in strips from the top down. */
export interface PngJob extends Omit<MapImage, 'svg'> {
  strips: ImageBitmap[];
}

export type DrawingJob = PictureJob | PngJob | Drawing;

/** Once `signal` aborts, the worker is ended and no answer comes. */
function inWorker<Done>(
  job: DrawingJob,
  signal: AbortSignal,
  handedOver: Transferable[] = [],
): Promise<Done> {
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
    worker.postMessage(job, handedOver);
  });
}

/** A map's picture as one copy may hold it, and no larger than a drawing can show. */
export function drawablePicture(job: PictureJob, signal: AbortSignal): Promise<Pictured> {
  return inWorker(job, signal);
}

export function imageOf(drawing: Drawing, signal: AbortSignal): Promise<MapImage> {
  return inWorker(drawing, signal);
}

/** Only the page can draw an SVG, so it does that a strip at a time. */
function* drawingStrips(image: HTMLImageElement, width: number, height: number): Pausing<ImageBitmap[]> {
  const strips: ImageBitmap[] = [];
  const rows = Math.ceil(STRIP_PIXELS / width);
  for (let top = 0; top < height; top += rows) {
    const canvas = new OffscreenCanvas(width, Math.min(rows, height - top));
    canvas.getContext('2d')!.drawImage(image, 0, -top);
    strips.push(canvas.transferToImageBitmap());
    yield;
  }
  return strips;
}

export async function pngOf({ svg, width, height }: MapImage): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  try {
    await image.decode();
    const strips = await inStretches(drawingStrips(image, width, height));
    return await inWorker({ strips, width, height }, new AbortController().signal, strips);
  } catch {
    throw new Refusal(
      'too-large',
      `This browser cannot make a PNG of ${width} by ${height} pixels. Save the SVG.`,
    );
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
