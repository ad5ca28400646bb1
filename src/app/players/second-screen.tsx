import { type ReactNode, useEffect, useState } from 'react';
import { updated } from '../../campaign/players/update.ts';
import type { PlayersView } from '../../campaign/players/view.ts';
import type { Rect } from '../../map/game-map.ts';
import { BigScreen } from './big-screen.tsx';
import { pictureFromTab } from './picture-channel.ts';
import { screenChannel } from './screen-channel.ts';
import { Blank, Waiting } from './seen-parts.tsx';

const ASK_EVERY_MS = 2000;
/** A reload of the GM's window is over before this many questions have gone unanswered. */
const MOST_UNANSWERED = 2;

/** The players' view in a window of the GM's own browser. It opens no campaign: the GM's tab tells it all it knows. */
export function SecondScreen({ campaignId }: { campaignId: string }): ReactNode {
  const [view, setView] = useState<PlayersView | null>(null);
  const [gmFocus, setGmFocus] = useState<Rect | null>(null);
  const [isAlone, setAlone] = useState(false);
  useEffect(() => {
    // Each of the GM's tabs sends updates to what it sent itself.
    const views = new Map<string, PlayersView | null>();
    let unanswered = 0;
    const channel = screenChannel(campaignId, (message) => {
      if (message.type === 'here') unanswered = 0;
      if (message.type === 'look') setGmFocus(message.rect);
      if (message.type === 'arrived') channel.post({ type: 'hello' });
      if (message.type === 'view' && (message.isWhole || views.has(message.tab))) {
        views.set(message.tab, updated(views.get(message.tab) ?? null, message.update));
        setView(views.get(message.tab)!);
      }
    });
    const timer = setInterval(() => {
      setAlone(unanswered++ >= MOST_UNANSWERED);
      channel.post({ type: 'anyone' });
    }, ASK_EVERY_MS);
    channel.post({ type: 'hello' });
    return () => {
      clearInterval(timer);
      channel.close();
    };
  }, [campaignId]);
  if (!view) {
    return (
      <Waiting title="Waiting for the GM">
        Open the campaign in another window of this browser, and it will appear here.
      </Waiting>
    );
  }
  if (view.blank) return <Blank name={view.name} />;
  const warning = isAlone ? 'Paused until the GM opens this campaign again.' : undefined;
  return (
    <BigScreen view={view} gmFocus={gmFocus} warning={warning} loadPicture={pictureFromTab(campaignId)} />
  );
}
