import { imageMeta } from 'image-meta';
import { Refusal } from '../base/refusal.ts';
import { type PictureType, pictureTypeOf } from './picture-type.ts';

export interface Picture {
  bytes: Uint8Array;
  type: PictureType;
  pixelWidth: number;
  pixelHeight: number;
}

/** A PNG, JPEG or WebP with its size as it is shown. The bytes are neither copied nor decoded. */
export function readPicture(bytes: Uint8Array): Picture {
  const type = pictureTypeOf(bytes);
  if (!type) throw new Refusal('unsupported', 'This is not a PNG, JPEG or WebP picture.');
  const { width, height, orientation = 1 } = headerOf(bytes);
  if (!width || !height) throw new Refusal('bad-input', 'This picture is cut off or damaged.');
  // A phone stores an upright photo on its side, with a note to turn it.
  const [pixelWidth, pixelHeight] = orientation > 4 ? [height, width] : [width, height];
  return { bytes, type, pixelWidth, pixelHeight };
}

function headerOf(bytes: Uint8Array): { width?: number; height?: number; orientation?: number } {
  try {
    return imageMeta(bytes);
  } catch {
    return {};
  }
}
