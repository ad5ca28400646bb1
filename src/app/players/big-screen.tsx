import { Expand, SunMoon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PlayersView } from '../../campaign/players/view.ts';
import { IconButton } from '../ui/button.tsx';
import { LevelLabels } from '../ui/level.tsx';
import { Notice } from '../ui/notice.tsx';
import { switchTheme } from '../ui/theme.ts';
import type { LoadPicture } from './picture-tiles.ts';
import { SeenMap } from './seen-map.tsx';
import { SeenCards, SeenHead, SeenLog } from './seen-parts.tsx';

interface BigScreenProps {
  view: PlayersView;
  warning: string | undefined;
  loadPicture: LoadPicture;
  /** More buttons for its top bar. */
  children?: ReactNode;
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

const PAGE_MS = 8000;

/** Nobody can scroll a TV, so a party that does not fit turns its own pages, until somebody takes over. */
function turnPages(list: HTMLElement): () => void {
  const timer = setInterval(() => {
    const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 1;
    list.scrollTo({ top: isAtEnd ? 0 : list.scrollTop + 0.8 * list.clientHeight });
  }, PAGE_MS);
  const stop = (): void => clearInterval(timer);
  for (const type of ['wheel', 'touchmove', 'keydown']) list.addEventListener(type, stop, { passive: true });
  return stop;
}

/** The whole table, to be read from across a room. */
export function BigScreen({ view, warning, loadPicture, children }: BigScreenProps): ReactNode {
  const { board, party, log } = view;
  return (
    <div className="seen big-screen">
      <SeenHead view={view} warning={warning}>
        {children}
        <IconButton label="Light or dark" icon={SunMoon} onClick={switchTheme} />
        {document.fullscreenEnabled && (
          <IconButton label="Full screen" icon={Expand} onClick={toggleFullScreen} />
        )}
      </SeenHead>
      <LevelLabels value={view.levels}>
        <main className={board ? 'with-map' : undefined}>
          {board && <SeenMap board={board} loadPicture={loadPicture} />}
          <section
            className={party.length > 4 ? 'seen-party many' : 'seen-party'}
            ref={turnPages}
            aria-label="Party"
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
            tabIndex={0}
          >
            {party.length === 0 && <p className="empty">The party will appear here when the GM adds it.</p>}
            <SeenCards view={view} party={party} />
          </section>
          <SeenLog lines={log} />
        </main>
      </LevelLabels>
      <Notice />
    </div>
  );
}
