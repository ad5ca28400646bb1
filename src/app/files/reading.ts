import type { MapImport } from '../../formats/map-import.ts';
import type { MapOptions } from '../../formats/read-map.ts';
import type { Rules } from '../../rules/types.ts';
import { loadedModules } from '../rule-modules.ts';
import type { UnpackedCampaign } from '../storage/library.ts';
import type { Grid } from './picture-grid.ts';

export interface LoadedPicture {
  blob: Blob;
  /** The same picture, no larger than a screen needs. */
  preview: Blob;
  pixelWidth: number;
  pixelHeight: number;
}

export interface MapContent extends Omit<MapImport, 'picture'> {
  picture?: LoadedPicture;
}

/** What a file turned out to hold. A party is left as bytes, since how it reads depends on the rule set. */
export type Content =
  | { kind: 'map'; imported: MapContent }
  | { kind: 'picture'; picture: LoadedPicture; grid: Grid; basis: string }
  | { kind: 'party'; bytes: Uint8Array }
  | { kind: 'house-rules'; rules: Rules }
  | { kind: 'campaign'; unpacked: UnpackedCampaign }
  | { kind: 'refused'; reason: string };

export type Reading<Kind = Content['kind']> = Extract<Content, { kind: Kind }> & { file: File };

/** `done` runs from 0 to 1, in an activity that can be measured. */
export interface Progress {
  activity: string;
  done?: number;
}

export interface ReadRequest {
  file: File;
  options: MapOptions;
}

/** Reads a file in a worker of its own. Once `signal` aborts, the worker is ended and no answer comes. */
export function readFile(
  request: ReadRequest,
  signal: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<Reading> {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  signal.addEventListener('abort', () => worker.terminate());
  worker.postMessage({ ...request, modules: loadedModules });
  return new Promise((resolve) => {
    const finish = (content: Content): void => {
      worker.terminate();
      if (!signal.aborted) resolve({ ...content, file: request.file });
    };
    worker.onmessage = ({ data }: MessageEvent<Content | Progress>) =>
      'kind' in data ? finish(data) : onProgress?.(data);
    worker.onerror = () =>
      finish({
        kind: 'refused',
        reason: 'Hotzone could not start reading it. Reload the page and try again.',
      });
  });
}

export function ofKind<Kind extends Content['kind']>(readings: Reading[], kind: Kind): Reading<Kind>[] {
  return readings.filter((reading) => reading.kind === kind) as Reading<Kind>[];
}
