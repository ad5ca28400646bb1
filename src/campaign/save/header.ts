import { LIMITS, refuseAbove } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';

const FORMAT = 'hotzone-campaign';
export const VERSION = 2;

export const SAVE_EXTENSION = '.hotzone';
/** Room for the largest map's picture in base64, with a long history beside it. */
export const MOST_SAVE_BYTES = 2 * LIMITS.fileBytes;
/** Version 1 let a save grow without limit, so one is opened up to the most that can be read at once. */
const MOST_OLD_SAVE_BYTES = 2 ** 31 - 1;

const COUNT_WIDTH = 10;

/** The count has one width, so that it can be rewritten in place. */
export function writeCount(lines: number): string {
  return String(lines).padStart(COUNT_WIDTH);
}

/**
 * A save's first line, which promises that at least `lines` whole lines follow. That tells a file that was cut
 * short from one whose last write was interrupted.
 */
export function writeHeader(lines: number): Uint8Array {
  return new TextEncoder().encode(
    `{"format": "${FORMAT}", "version": ${VERSION}, "lines": ${writeCount(lines)}}\n`,
  );
}

const AS_WRITTEN = /^.*"lines": (?=.{10}\}) *(\d+)\}\s*\n/;

function startOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes.subarray(0, 256));
}

function versionOf(bytes: Uint8Array): number {
  return Number(/"version"\s*:\s*(\d+)/.exec(startOf(bytes))?.[1]);
}

/** Whether a save that begins with these bytes is in an earlier format. */
export function needsUpgrade(bytes: Uint8Array): boolean {
  return versionOf(bytes) < VERSION;
}

/** Refuses a save of `size` bytes, which begins with `start`, if it is too large to open. */
export function refuseOversized(size: number, start: Uint8Array): void {
  refuseAbove(needsUpgrade(start) ? MOST_OLD_SAVE_BYTES : MOST_SAVE_BYTES, size, 'bytes');
}

/** Whether a save's header is whole, but has been through something that formats JSON. */
export function isReformatted(bytes: Uint8Array): boolean {
  const start = startOf(bytes);
  return /"lines"\s*:\s*\d+\s*\}\s*\n\{/.test(start) && !AS_WRITTEN.test(start);
}

/** Gives the version and the number of lines promised. It reads by pattern, as a later version may lay the rest out otherwise. */
export function readHeader(bytes: Uint8Array): { version: number; lines: number } {
  const start = startOf(bytes);
  if (!start.includes(`"${FORMAT}"`))
    throw new Refusal('damaged-save', 'it does not begin as a Hotzone campaign does');
  const version = versionOf(bytes);
  if (version > VERSION) {
    const cause = `it was saved by a newer Hotzone (format ${version}, and this one reads ${VERSION})`;
    throw new Refusal('newer-save', `${cause}. Update Hotzone to open it`);
  }
  if (isReformatted(bytes))
    throw new Refusal('damaged-save', 'an editor has laid it out afresh. Import the file to have it back');
  const lines = AS_WRITTEN.exec(start)?.[1];
  if (!(version >= 1) || !lines) throw new Refusal('damaged-save', 'its first line is damaged');
  return { version, lines: Number(lines) };
}

/** Where the count is, in a save whose header has been read. */
export function countAt(bytes: Uint8Array): number {
  return bytes.indexOf('}'.charCodeAt(0)) - COUNT_WIDTH;
}
