/**
 * Firefox takes only four pixels of a picture for each that it draws, so one drawn at under half its size is jagged.
 * Halving it first, as often as need be, makes every pixel count.
 */

type Canvas = HTMLCanvasElement | OffscreenCanvas;
type Picture = ImageBitmap | HTMLImageElement | Canvas;

/** iOS draws nothing on a canvas with more pixels. */
const LARGEST_AREA = 4096 * 4096;

const halves = new WeakMap<Picture, Canvas>();

/** For the page. The players' oldest browsers have no OffscreenCanvas. */
export function pageCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

/** The picture, or a copy that is quick and smooth to draw `width` pixels wide. Copies last as long as it does. */
export function shrunkFor(
  picture: Picture,
  width: number,
  newCanvas: (width: number, height: number) => Canvas = pageCanvas,
): Picture {
  const scale = Math.min(0.5, Math.sqrt(LARGEST_AREA / (picture.width * picture.height)));
  const [across, down] = [Math.floor(picture.width * scale), Math.floor(picture.height * scale)];
  if (across < Math.max(1, width) || down < 1) return picture;
  if (!halves.has(picture)) {
    const half = newCanvas(across, down);
    (half.getContext('2d') as CanvasDrawImage).drawImage(picture, 0, 0, across, down);
    halves.set(picture, half);
  }
  return shrunkFor(halves.get(picture)!, width, newCanvas);
}
