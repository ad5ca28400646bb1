import { Expand, Map as MapIcon, SunMoon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PlayersView } from '../../campaign/players/view.ts';
import type { Rect } from '../../map/game-map.ts';
import { IconButton } from '../ui/button.tsx';
import { LevelLabels } from '../ui/level.tsx';
import { Notice } from '../ui/notice.tsx';
import { switchTheme } from '../ui/theme.ts';
import type { LoadPicture } from './picture-tiles.ts';
import { Roster } from './roster.tsx';
import { FOLLOWED, useFollowed, useMapOnly } from './screen-settings.ts';
import { SeenMap } from './seen-map.tsx';
import { SeenCards, SeenHead, SeenLog } from './seen-parts.tsx';
import { useFocus } from './use-focus.ts';
import './big-screen.css';

interface BigScreenProps {
  view: PlayersView;
  warning: string | undefined;
  /** Where the GM is looking, on a screen that is told so. */
  gmFocus?: Rect | null;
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
/** On a 720p screen, this leaves a square about 35 pixels. */
const REACH = { across: 11, down: 6 };
/** A larger party is shown a row each. */
const MOST_CARDS = { withMap: 3, alone: 4 };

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
export function BigScreen({ view, warning, gmFocus, loadPicture, children }: BigScreenProps): ReactNode {
  const { board, party, log } = view;
  const [wantsMapOnly, setMapOnly] = useMapOnly();
  const [followed, setFollowed] = useFollowed();
  const isMapOnly = wantsMapOnly && board !== null;
  const focus = useFocus(board, followed === 'all' ? [] : party.map(({ name }) => name), REACH);
  const hasRows = party.length > (board ? MOST_CARDS.withMap : MOST_CARDS.alone);
  return (
    <div className={isMapOnly ? 'seen big-screen map-only' : 'seen big-screen'}>
      <SeenHead view={view} warning={warning}>
        {board && (
          <>
            <select
              aria-label="What the map shows"
              value={followed}
              onChange={({ target }) => setFollowed(target.value)}
            >
              {FOLLOWED.filter(([key]) => key !== 'gm' || gmFocus !== undefined).map(([key, label]) => (
                <option key={key} value={key}>
                  {label}
                </option>
              ))}
            </select>
            <IconButton
              label="Map only"
              icon={MapIcon}
              aria-pressed={isMapOnly}
              onClick={() => setMapOnly(!isMapOnly)}
            />
          </>
        )}
        {children}
        <IconButton label="Light or dark" icon={SunMoon} onClick={switchTheme} />
        {document.fullscreenEnabled && (
          <IconButton label="Full screen" icon={Expand} onClick={toggleFullScreen} />
        )}
      </SeenHead>
      <LevelLabels value={view.levels}>
        <main className={board ? 'with-map' : undefined}>
          {board && (
            <SeenMap
              board={board}
              focus={(followed === 'gm' && gmFocus) || focus}
              loadPicture={loadPicture}
            />
          )}
          <section
            className={hasRows ? 'seen-party roster' : 'seen-party'}
            ref={turnPages}
            aria-label="Party"
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
            tabIndex={0}
          >
            {party.length === 0 && <p className="empty">The party will appear here when the GM adds it.</p>}
            {hasRows ? <Roster view={view} /> : <SeenCards view={view} party={party} />}
          </section>
          <SeenLog lines={log} />
        </main>
      </LevelLabels>
      <Notice />
    </div>
  );
}
