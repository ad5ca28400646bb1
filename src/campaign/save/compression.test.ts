import { inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { finished } from '../../base/pausing.ts';
import { packingLine } from './compression.ts';
import { bytesOn, readLine } from './line.ts';

const textOf = (length) =>
  Array.from({ length: length / 4 }, (_, nth) => `[${(nth * 7919) % 10007}]`)
    .join()
    .slice(0, length);

test.each([320 * 1024, 320 * 1024 + 4, 640 * 1024, 1_000_000])(
  'a line of %d bytes is raw deflate, however many pieces it is packed in',
  (length) => {
    const json = textOf(length);
    for (const dictionary of [0, 100, 32 * 1024].map((size) => Buffer.from(textOf(size)))) {
      const { bytes } = finished(packingLine({ revision: 0, type: 'changes' }, json, dictionary));
      const unpacked = inflateRawSync(bytesOn(readLine(bytes.subarray(0, -1))), { dictionary });
      expect(unpacked.toString() === json).toBe(true);
    }
  },
);
