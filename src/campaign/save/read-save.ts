import { unlessRefused } from '../../base/refusal.ts';
import { readHeader, refuseOversized, VERSION } from './header.ts';
import { upgradedFromVersion1 } from './migrations/version-1-save.ts';
import { readLines, type Save } from './save-reader.ts';

export type { Save };

/** Opens a save of any released version without rerunning what it records. A damaged or newer one throws a `Refusal`. */
export function readSave(bytes: Uint8Array): Save {
  refuseOversized(bytes.length, bytes);
  const { version, lines } = readHeader(bytes);
  return readVersion(bytes, version, lines);
}

/** What a damaged save holds before its first damaged line, if that amounts to a campaign. */
export function salvageSave(bytes: Uint8Array): Save | undefined {
  return unlessRefused(() => readVersion(bytes, readHeader(bytes).version, 0));
}

function readVersion(bytes: Uint8Array, version: number, promised: number): Save {
  if (version === VERSION) return readLines(bytes, promised);
  const upgraded = upgradedFromVersion1(bytes, promised);
  return { ...readLines(upgraded, readHeader(upgraded).lines), upgraded };
}
