import { imageMeta } from 'image-meta';
import { Refusal } from '../base/refusal.ts';

export type PictureType = 'image/png' | 'image/jpeg' | 'image/webp';

export interface Picture {
  bytes: Uint8Array;
  type: PictureType;
  pixelWidth: number;
  pixelHeight: number;
}

export function pictureTypeOf(bytes: Uint8Array): PictureType | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (start.startsWith('\x89PNG')) return 'image/png';
  if (start.startsWith('\xff\xd8\xff')) return 'image/jpeg';
  return start.startsWith('RIFF') && start.endsWith('WEBP') ? 'image/webp' : undefined;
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
