import { SunMoon, Tv, UserRound, Users } from 'lucide-react';
import { Fragment, type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { Button, IconButton, Tile } from '../ui/button.tsx';
import { LevelLabels } from '../ui/level.tsx';
import { clearNotice, complain, Notice } from '../ui/notice.tsx';
import { switchTheme } from '../ui/theme.ts';
import { BigScreen } from './big-screen.tsx';
import { PhoneLink } from './phone-link.ts';
import { type PhoneProps, PhoneRolls } from './phone-rolls.tsx';
import { SeenMap } from './seen-map.tsx';
import { Blank, SeenCard, SeenCards, SeenHead, SeenLog, Waiting } from './seen-parts.tsx';
import { useFocus } from './use-focus.ts';
import './phone.css';

const WATCHING_ITEM = 'hotzone-watching';
const TABS = ['You', 'Map', 'Party', 'Log'] as const;
/** A phone's map keeps to its own character, at a size that a finger can point to. */
const REACH = { across: 6, down: 9 };

type Tab = (typeof TABS)[number];

/** What the players' link opens. */
export function Phone({ linkKey }: { linkKey: string }): ReactNode {
  const [link] = useState(() => new PhoneLink(linkKey));
  const { held, status, connection } = useSyncExternalStore(link.subscribe, link.snapshot);
  const [isChoosing, setChoosing] = useState(false);
  const [isWatching, setWatching] = useState(sessionStorage.getItem(WATCHING_ITEM) === 'true');
  const [tab, setTab] = useState<Tab>('You');
  // What went wrong while the phone was cut off is over once it is back.
  useEffect(clearNotice, [connection]);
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
  if (view.blank) return <Blank name={view.name} />;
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
  const parts = { link, view, seating, connection };
  const isAsked = Object.keys(seating.tickets).length > 0;
  const isSeated = seating.own.length > 0 && !isChoosing;
  return (
    <div className="seen phone">
      <SeenHead view={view} warning={warning} news={isAsked ? 'Your roll' : undefined}>
        <IconButton label="Light or dark" icon={SunMoon} onClick={switchTheme} />
        {isSeated && <IconButton label="Change character" icon={Users} onClick={() => setChoosing(true)} />}
      </SeenHead>
      {seating.own.length > 0 && <PhoneRolls {...parts} />}
      {isSeated ? (
        <LevelLabels value={view.levels}>
          <Seat {...parts} chosen={tab} setTab={setTab} />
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
}: PhoneProps & { onDone: () => void; onWatch: () => void }): ReactNode {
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

function Seat({
  link,
  view,
  seating,
  chosen,
  setTab,
}: PhoneProps & { chosen: Tab; setTab: (tab: Tab) => void }): ReactNode {
  const tabs = TABS.filter((each) => each !== 'Map' || view.board);
  const tab = tabs.includes(chosen) ? chosen : 'You';
  const own = view.party.filter(({ id }) => seating.own.includes(id));
  const focus = useFocus(
    view.board,
    own.flatMap(({ id, name }) => (id === seating.reader ? name : [])),
    REACH,
  );
  return (
    <>
      <main>
        {/* It stays on the page under the other tabs, so that a Geiger counter goes on clicking. */}
        <div className="stack" hidden={tab !== 'You'}>
          {own.map((character) => (
            <Fragment key={character.id}>
              <SeenCard character={character} isOwn />
              {tab === 'You' && (
                <SeenLog lines={seating.lines[character.id]!} label={`Log of ${character.name}`} />
              )}
            </Fragment>
          ))}
        </div>
        {tab === 'Map' && own.length > 1 && (
          <fieldset className="phone-readers" aria-label="Whose map">
            {own.map(({ id, name }) => (
              <Button
                key={id}
                aria-pressed={id === seating.reader}
                onClick={() => link.choose(id).catch(complain)}
              >
                {name}
              </Button>
            ))}
          </fieldset>
        )}
        {tab === 'Map' && <SeenMap board={view.board!} focus={focus} loadPicture={link.picture} />}
        {tab === 'Party' && (
          <SeenCards view={view} party={view.party.filter((each) => !own.includes(each))} />
        )}
        {tab === 'Party' && own.length === view.party.length && (
          <p className="empty">Nobody else is in the party.</p>
        )}
        {tab === 'Log' && <SeenLog lines={view.log} />}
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
