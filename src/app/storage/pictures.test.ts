import { expect, test } from 'vitest';
import { pngHeader } from '../../../tests/support/map-files.ts';
import { LIMITS } from '../../base/limits.ts';
import { Pictures } from './pictures.ts';

test('a campaign takes no more pictures than its export can bring back, and counts each once', async () => {
  const filler = new Blob([new Uint8Array(LIMITS.pictureBytes / 2)]);
  const picture = (width) => new Blob([pngHeader(width, 10), filler]);
  const pictures = new Pictures(undefined, 'mine');
  expect(await pictures.add(picture(10))).toBe(await pictures.add(picture(10)));
  await expect(pictures.add(picture(20))).rejects.toThrow(
    'bytes of pictures in one campaign is more than the limit',
  );
});
