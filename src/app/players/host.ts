import { seenScene, showsPortrait } from '../../campaign/players/board.ts';
import { updateOf } from '../../campaign/players/update.ts';
import { type PlayersView, viewOf } from '../../campaign/players/view.ts';
import type { Library, Session } from '../storage/library.ts';
import { randomId } from '../storage/random-id.ts';
import { announce } from '../ui/notice.tsx';
import { hostPicture } from './picture-host.ts';
import { screenChannel } from './screen-channel.ts';
import { ScreenPointer } from './screen-pointer.ts';
import { putOnShow } from './sharing.ts';

/** Keeps second screens fed while a campaign is open, and offers it to phones. Gives the function that stops this. */
export function host(library: Library, session: Session): () => void {
  const tab = randomId();
  const picture = hostPicture(session);
  /** No view is worked out until a screen has asked for one. */
  let sent: PlayersView | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const pointer = new ScreenPointer((rect) => channel.post({ type: 'look', rect }));
  const send = (before: PlayersView | null): void => {
    sent = viewOf(session.snapshot().campaign);
    const update = updateOf(before, sent);
    if (update) channel.post({ type: 'view', tab, update, isWhole: before === null });
    pointer.show(seenScene(session.snapshot().campaign.state)?.id, sent.board, before === null);
    picture.update();
  };
  const channel = screenChannel(session.id, (message) => {
    const { type } = message;
    if (type === 'portrait-wanted' && showsPortrait(sent?.board, message.id)) {
      const { id } = message;
      session
        .picture(id)
        .then((portrait) => channel.post({ type: 'portrait', id, portrait }))
        .catch(console.warn);
    }
    if (type === 'hello') send(null);
    if (type === 'anyone') channel.post({ type: 'here' });
  });
  const unsubscribe = session.subscribe(() => {
    clearTimeout(timer);
    // The GM's own screen is drawn first.
    if (sent) timer = setTimeout(() => send(sent));
  });
  channel.post({ type: 'arrived' });
  if (library.kind === 'server') {
    putOnShow(session.id, false).then((status) => {
      if (status && status.campaign !== session.id)
        announce('Phones are showing another campaign. To change that, open Players in the menu.');
    }, console.warn);
  }
  return () => {
    unsubscribe();
    clearTimeout(timer);
    pointer.stop();
    channel.close();
    picture.close();
  };
}
