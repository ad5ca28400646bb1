import { SunMoon, Tv, UserRound, Users } from 'lucide-react';
import { type ReactNode, useState, useSyncExternalStore } from 'react';
import type { Answer } from '../../campaign/dice-source.ts';
import type { Seating } from '../../campaign/players/phone.ts';
import type { PlayersView } from '../../campaign/players/view.ts';
import { Button, IconButton, Tile } from '../ui/button.tsx';
import { LevelLabels } from '../ui/level.tsx';
import { complain, Notice } from '../ui/notice.tsx';
import { switchTheme } from '../ui/theme.ts';
import { BigScreen } from './big-screen.tsx';
import { OwnRoll } from './own-roll.tsx';
import { PhoneLink } from './phone-link.ts';
import { SeenMap } from './seen-map.tsx';
import { SeenCard, SeenCards, SeenHead, SeenLog, Waiting } from './seen-parts.tsx';

const WATCHING_ITEM = 'hotzone-watching';
const TABS = ['You', 'Map', 'Party', 'Log'] as const;

interface PartProps {
  link: PhoneLink;
  view: PlayersView;
  seating: Seating;
}

/** What the players' link opens. */
export function Phone({ linkKey }: { linkKey: string }): ReactNode {
  const [link] = useState(() => new PhoneLink(linkKey));
  const { held, status } = useSyncExternalStore(link.subscribe, link.snapshot);
  const [isChoosing, setChoosing] = useState(false);
  const [isWatching, setWatching] = useState(sessionStorage.getItem(WATCHING_ITEM) === 'true');
  if (status === 'revoked')
    return <Waiting title="This link no longer works">Ask your GM for the new one.</Waiting>;
  if (!held) {
    return (
      <Waiting title="Connecting">
        This needs the same network as the GM’s computer, with Hotzone shared on it.
      </Waiting>
    );
  }
  const { view, seating } = held;
  if (!view) return <Waiting title="Waiting for the GM">The game will appear here by itself.</Waiting>;
  const warning = status === 'live' ? undefined : 'Reconnecting. This may be out of date.';
  const watch = (wanted: boolean): void => {
    sessionStorage.setItem(WATCHING_ITEM, String(wanted));
    setWatching(wanted);
  };
  if (isWatching) {
    return (
      <BigScreen view={view} warning={warning} loadPicture={link.picture}>
        <IconButton label="Choose a character" icon={Users} onClick={() => watch(false)} />
      </BigScreen>
    );
  }
  const parts = { link, view, seating };
  const isSeated = seating.own.length > 0 && !isChoosing;
  return (
    <div className="seen phone">
      <SeenHead view={view} warning={warning}>
        <IconButton label="Light or dark" icon={SunMoon} onClick={switchTheme} />
        {isSeated && <IconButton label="Change character" icon={Users} onClick={() => setChoosing(true)} />}
      </SeenHead>
      {isSeated ? (
        <LevelLabels value={view.levels}>
          <Seat {...parts} />
        </LevelLabels>
      ) : (
        <Chooser {...parts} onDone={() => setChoosing(false)} onWatch={() => watch(true)} />
      )}
      <Notice />
    </div>
  );
}

function Chooser({
  link,
  view,
  seating: { own, taken },
  onDone,
  onWatch,
}: PartProps & { onDone: () => void; onWatch: () => void }): ReactNode {
  return (
    <main>
      <h2 className="phone-question">Who are you playing?</h2>
      {view.party.length === 0 && <p className="soft">The GM has not added the party yet.</p>}
      {view.party.map(({ id, name }) => (
        <div key={id} className="phone-choice">
          <Tile
            icon={UserRound}
            disabled={taken.includes(id)}
            note={taken.includes(id) ? 'On another phone' : own.includes(id) && 'On this phone'}
            onClick={() => link.choose(id).then(onDone, complain)}
          >
            {name}
          </Tile>
          {own.includes(id) && (
            <Button aria-label={`Let go of ${name}`} onClick={() => link.leave(id).catch(complain)}>
              Let go
            </Button>
          )}
        </div>
      ))}
      {taken.length > 0 && <p className="soft small">Changed phones? The GM can free your character.</p>}
      <Tile icon={Tv} note="The whole table, laid out for a TV or a tablet" onClick={onWatch}>
        Just watch
      </Tile>
    </main>
  );
}

function Seat({ link, view, seating }: PartProps): ReactNode {
  const [chosen, setTab] = useState<(typeof TABS)[number]>('You');
  const tabs = TABS.filter((each) => each !== 'Map' || view.board);
  const tab = tabs.includes(chosen) ? chosen : 'You';
  const own = view.party.filter(({ id }) => seating.own.includes(id));
  return (
    <>
      <main>
        {own.map(({ id, name }) => {
          const [ask, ticket] = [view.asks.find(({ who }) => who === id), seating.tickets[id]];
          if (!ask || !ticket) return null;
          const onAnswer = (typed: string | null): Promise<Answer[]> => link.answer(id, ticket, typed);
          return <OwnRoll key={ticket} ask={ask} name={name} onAnswer={onAnswer} />;
        })}
        {/* It stays on the page under the other tabs, so that a Geiger counter goes on clicking. */}
        <div className="stack" hidden={tab !== 'You'}>
          {own.map((character) => (
            <SeenCard key={character.id} character={character} isOwn />
          ))}
        </div>
        {tab === 'Map' && <SeenMap board={view.board!} loadPicture={link.picture} />}
        {tab === 'Party' && (
          <SeenCards view={view} party={view.party.filter((each) => !own.includes(each))} />
        )}
        {tab === 'Party' && own.length === view.party.length && (
          <p className="empty">Nobody else is in the party.</p>
        )}
        {(tab === 'Log' || tab === 'You') && (
          <SeenLog lines={tab === 'Log' ? view.log : view.log.slice(0, 6)} />
        )}
      </main>
      <nav className="phone-tabs" aria-label="View">
        {tabs.map((each) => (
          <button key={each} type="button" aria-current={each === tab} onClick={() => setTab(each)}>
            {each}
          </button>
        ))}
      </nav>
    </>
  );
}
