import { Refusal } from '../base/refusal.ts';
import { type MapDraft, startDraft } from './map-draft.ts';
import { readPicture } from './picture.ts';

/** Pixels to a square that map makers sell at, the likeliest first. */
const USUAL_GRIDS = [140, 70, 100, 72, 150, 256, 128, 50];
const FALLBACK_GRID = 70;

/** The likeliest side of a square, going by a picture's size alone. */
export function usualGrid(pixelWidth: number, pixelHeight: number): number {
  return USUAL_GRIDS.find((size) => pixelWidth % size === 0 && pixelHeight % size === 0) ?? FALLBACK_GRID;
}

export function readBarePicture(bytes: Uint8Array, pixelsPerSquare?: number): MapDraft {
  const picture = readPicture(bytes);
  const { pixelWidth, pixelHeight } = picture;
  const grid = pixelsPerSquare ?? usualGrid(pixelWidth, pixelHeight);
  if (!(grid > 0)) throw new Refusal('bad-input', `A square must be more than 0 pixels wide, not ${grid}.`);
  const pictureArea = { x: 0, y: 0, width: pixelWidth / grid, height: pixelHeight / grid };
  const draft = startDraft('picture', pictureArea.width, pictureArea.height);
  if (pixelsPerSquare === undefined)
    draft.read.push(`A picture does not say where its grid is: ${grid} pixels to a square is a guess.`);
  return { ...draft, picture, pictureArea };
}
