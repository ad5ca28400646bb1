import { type ReactNode, useEffect, useState } from 'react';
import { updated } from '../../campaign/players/update.ts';
import type { View } from '../../campaign/players/view.ts';
import { BigScreen } from './big-screen.tsx';
import { screenChannel } from './screen-channel.ts';
import { Waiting } from './seen-parts.tsx';

/** A reload of the GM's window is over by then, and goes unremarked. */
const GRACE_MS = 3000;

/** The players' view in a window of the GM's own browser. It opens no campaign: the GM's tab tells it all it knows. */
export function SecondScreen({ campaignId }: { campaignId: string }): ReactNode {
  const [view, setView] = useState<View | null>(null);
  const [isAlone, setAlone] = useState(false);
  const [pictures] = useState(() => new EventTarget());
  const [latest] = useState(() => new Map<string, Blob>());
  useEffect(() => {
    // Each of the GM's tabs sends updates to what it sent itself.
    const views = new Map<string, View | null>();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const channel = screenChannel(campaignId, (message) => {
      if (message.type === 'view' && (message.isWhole || views.has(message.tab))) {
        views.set(message.tab, updated(views.get(message.tab) ?? null, message.update));
        clearTimeout(timer);
        setAlone(false);
        setView(views.get(message.tab)!);
      } else if (message.type === 'picture') {
        latest.set(message.id, message.picture);
        pictures.dispatchEvent(new Event(message.id));
      } else if (message.type === 'arrived' || message.type === 'left') hello();
    });
    const hello = (): void => {
      views.clear();
      clearTimeout(timer);
      timer = setTimeout(() => setAlone(true), GRACE_MS);
      channel.post({ type: 'hello' });
    };
    hello();
    return () => {
      clearTimeout(timer);
      channel.close();
    };
  }, [campaignId, pictures, latest]);
  const loadPicture = async (id: string): Promise<Blob> => {
    if (!latest.has(id)) await new Promise((arrive) => pictures.addEventListener(id, arrive, { once: true }));
    return latest.get(id)!;
  };
  if (!view) {
    return (
      <Waiting title="Waiting for the GM">
        Open the campaign in another window of this browser, and it will appear here.
      </Waiting>
    );
  }
  const warning = isAlone ? 'Paused, as the GM’s window is closed.' : undefined;
  return <BigScreen view={view} warning={warning} loadPicture={loadPicture} />;
}
