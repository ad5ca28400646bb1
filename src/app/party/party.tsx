import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Level } from '../../base/level.ts';
import { standsStill } from '../../campaign/absence.ts';
import { ExposureReader } from '../../campaign/exposure.ts';
import type { Creature } from '../../campaign/state.ts';
import { ActionButton } from '../table/action-button.tsx';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { LevelPicker } from '../ui/level.tsx';
import { PaceChoice } from '../ui/pace-choice.tsx';
import { usePaged } from '../ui/paged.tsx';
import { Card } from './card.tsx';
import { exposing } from './exposing.ts';
import './party.css';

const CARDS_AT_FIRST = 24;
const ROOMY_CARDS = 4;
const CARDS_THAT_FILL = 6;
const CARDS_WORTH_A_SEARCH = 12;

export function Party(): ReactNode {
  const { state, run } = useTable();
  const [search, setSearch] = useState('');
  const canSearch = state.creatures.length > CARDS_WORTH_A_SEARCH;
  const wanted = canSearch ? search.trim().toLowerCase() : '';
  const found = state.creatures.filter(({ name }) => name.toLowerCase().includes(wanted));
  // Next week's monsters are folded away, unless they are searched for.
  const waiting = found.filter(
    (each) =>
      !wanted && each.npc && each.token && each.token.scene !== state.shown && standsStill(state, each),
  );
  const inPlay = found
    .filter((each) => !waiting.includes(each))
    .sort((a, b) => Number(a.npc) - Number(b.npc));
  const [isUnfolded, setUnfolded] = useState(false);
  const [shown, more] = usePaged(isUnfolded ? [...inPlay, ...waiting] : inPlay, CARDS_AT_FIRST);
  const exposures = new ExposureReader(state);
  const monsters = inPlay.filter(({ npc }) => npc);
  const cardsOf = (group: Creature[]): ReactNode =>
    shown
      .filter((creature) => group.includes(creature))
      .map((creature) => <Card key={creature.id} creature={creature} exposures={exposures} />);
  const offMap = found.filter(({ token, dead, away }) => !token && !dead && !away);
  const levels = new Set(offMap.map((creature) => exposures.around(creature)));
  // Those who are in the level already keep their distance from a blast.
  const exposeAll = (level: Level): void => {
    const others = offMap.filter((creature) => exposures.around(creature) !== level);
    if (others.length > 0) run(exposing(others, level, state.rules));
  };
  return (
    <section className="party" aria-labelledby="party-title">
      <h2 id="party-title" className="unseen">
        Party
      </h2>
      {canSearch && (
        <input
          type="search"
          aria-label="Find a character"
          placeholder={`Find among ${state.creatures.length}`}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      {offMap.length > 0 && (
        <div className="off-map">
          {offMap.length > 1 && (
            <div className="everyone">
              <span className="caption">{wanted ? 'These' : 'All'}</span>
              <LevelPicker
                label="Level for everyone"
                value={levels.size === 1 ? [...levels][0] : undefined}
                onPick={exposeAll}
              />
            </div>
          )}
          <PaceChoice
            rules={state.rules}
            className="pace"
            paces={offMap.map(({ pace }) => pace)}
            onPick={(pace) => run({ do: 'set', who: offMap.map(({ id }) => id), to: { pace } })}
          />
        </div>
      )}
      {state.creatures.length === 0 ? (
        <div className="empty">
          <h3>Nobody is here yet</h3>
          <p>
            {state.shown
              ? 'Add the characters, and then bring them onto the map.'
              : 'Add the characters, say which level each one stands in, and press Next round. You need no map.'}
          </p>
          <div className="row">
            <ActionButton of="add" />
            <ActionButton of="importParty" />
          </div>
        </div>
      ) : (
        <div
          className={state.shown || found.length > ROOMY_CARDS ? 'cards dense' : 'cards'}
          data-full={state.shown !== null && inPlay.length >= CARDS_THAT_FILL}
        >
          {cardsOf(inPlay.filter(({ npc }) => !npc))}
          {shown.includes(monsters[0]!) && <h2 className="caption wide">Monsters and NPCs</h2>}
          {cardsOf(monsters)}
          {waiting.length > 0 && (
            <Button
              look="quiet"
              className="wide soft"
              aria-expanded={isUnfolded}
              icon={isUnfolded ? ChevronDown : ChevronRight}
              onClick={() => setUnfolded(!isUnfolded)}
            >
              {waiting.length} waiting on other maps
            </Button>
          )}
          {cardsOf(waiting)}
          {more}
          <ActionButton of="add" look="quiet" className="add-card" />
        </div>
      )}
    </section>
  );
}
