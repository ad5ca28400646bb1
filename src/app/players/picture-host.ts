import { seenPicture } from '../../campaign/players/picture.ts';
import { tileMessage } from '../../campaign/players/tile-message.ts';
import type { Session } from '../storage/library.ts';
import { complain } from '../ui/notice.tsx';
import type { CutRequest } from './picture.worker.ts';
import { type PictureMessage, pictureChannel } from './picture-channel.ts';

export interface PictureHost {
  /** Sends second screens whatever has changed. */
  update(): void;
  close(): void;
}

function startWorker(): Worker {
  const worker = new Worker(new URL('./picture.worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = () =>
    complain('The second screen could not be given the map’s picture. Reload this page.');
  return worker;
}

/** The GM's end of the picture on second screens. The cutting is done in a worker, so the GM's map never waits for it. */
export function hostPicture(session: Session): PictureHost {
  const channel = pictureChannel(session.id);
  let worker: Worker | undefined;
  let held: { id: string; file: Blob } | undefined;
  let latest: symbol | undefined;
  let isAfresh = true;
  const update = async (): Promise<void> => {
    const turn = Symbol();
    latest = turn;
    const picture = seenPicture(session.snapshot().campaign);
    const id = picture?.placement.id;
    if (id !== undefined && id !== held?.id) {
      const file = await session.picture(id).catch(() => undefined);
      if (turn !== latest) return;
      held = file && { id, file };
    }
    if (picture) worker ??= startWorker();
    worker?.postMessage({ campaignId: session.id, picture, file: held?.file, isAfresh } satisfies CutRequest);
    // Only once, so that a screen cannot count hidden actions.
    if (!worker && isAfresh) channel.postMessage(tileMessage({ type: 'clear' }));
    isAfresh = false;
  };
  channel.onmessage = ({ data }: MessageEvent<PictureMessage>) => {
    if (data !== 'hello') return;
    isAfresh = true;
    void update();
  };
  return {
    update: () => void update(),
    close: () => {
      latest = undefined;
      channel.close();
      worker?.terminate();
    },
  };
}
