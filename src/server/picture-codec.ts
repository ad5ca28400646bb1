import { setImmediate as nextTurn } from 'node:timers/promises';
import { PORTRAIT_SIDE } from '../campaign/token-looks.ts';
import type { DecodedPicture, Pixels } from '../map/raster.ts';

/** A picture is decoded this much at a time, which bounds the memory that a huge one takes. */
const BAND_PIXELS = 32_000_000;
/** The server gets a turn for other work after this much. */
const STRIP_PIXELS = 250_000;

/** It is loaded on first use, as most commands and many games need no picture. */
async function loadSharp(): Promise<typeof import('sharp')> {
  return (await import('sharp')).default;
}

export async function decodePicture(bytes: Uint8Array): Promise<DecodedPicture> {
  const sharp = await loadSharp();
  const picture = sharp(bytes, { autoOrient: true, failOn: 'error' });
  const { width, height } = (await picture.metadata()).autoOrient;
  async function* strips(): AsyncIterable<Pixels['data']> {
    const bandRows = Math.ceil(BAND_PIXELS / width);
    const stripBytes = Math.ceil(STRIP_PIXELS / width) * width * 4;
    for (let top = 0; top < height; top += bandRows) {
      const band = picture.clone().extract({ left: 0, top, width, height: Math.min(bandRows, height - top) });
      const data = (await band.toColourspace('srgb').ensureAlpha().raw().toBuffer()) as Pixels['data'];
      for (let start = 0; start < data.length; start += stripBytes) {
        yield data.subarray(start, start + stripBytes);
        await nextTurn();
      }
    }
  }
  return { width, height, strips: strips() };
}

export async function encodeJpeg({ width, height, data }: Pixels): Promise<Uint8Array> {
  const sharp = await loadSharp();
  return sharp(data, { raw: { width, height, channels: 4 } })
    .jpeg({ quality: 85, optimiseCoding: false })
    .toBuffer();
}

/** A portrait's pixels alone, whatever else the stored file holds. */
export async function barePortrait(bytes: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  const sharp = await loadSharp();
  return new Uint8Array(
    await sharp(bytes, { autoOrient: true })
      .resize(PORTRAIT_SIDE, PORTRAIT_SIDE)
      .webp({ quality: 90, effort: 1 })
      .toBuffer(),
  );
}
