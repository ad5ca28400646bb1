import { Dices } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { capitalised } from '../../base/words.ts';
import type { PlayersView, SeenCharacter } from '../../campaign/players/view.ts';
import type { TokenLook } from '../../campaign/token-looks.ts';
import { Hp, HpBar } from '../party/condition.tsx';
import { Token } from '../party/token.tsx';
import { LevelBadge } from '../ui/level.tsx';
import { Geiger } from './geiger.tsx';
import { awaitedRolls } from './seen-parts.tsx';

/** A large party, a row each, so that all of it fits a TV in large letters. The details are on the phones. */
export function Roster({ view }: { view: PlayersView }): ReactNode {
  const awaited = awaitedRolls(view);
  return view.party.map((character) => (
    <Row
      key={character.id}
      character={character}
      look={view.board?.tokens.find(({ name }) => name === character.name)?.look}
      awaited={awaited.get(character.id)}
    />
  ));
}

const CHANGE_LASTS_MS = 12_000;

/** The log has no room for a round of a large party, so each row shows for a while what it has just lost or gained. */
function HpChange({ hp }: { hp: number }): ReactNode {
  const last = useRef(hp);
  const [change, setChange] = useState(0);
  useEffect(() => {
    setChange(hp - last.current);
    last.current = hp;
    const timer = setTimeout(() => setChange(0), CHANGE_LASTS_MS);
    return () => clearTimeout(timer);
  }, [hp]);
  return change !== 0 && <p className="seen-change">{change > 0 ? `+${change}` : change}</p>;
}

interface RowProps {
  character: SeenCharacter;
  /** Its token, which is the key to the map. */
  look: TokenLook | undefined;
  awaited: string | undefined;
}

function Row({ character, look, awaited }: RowProps): ReactNode {
  const { name, hp, maxHp, dead, scores, afflictions, level, geiger, detector } = character;
  // The row may have no room for the last of these, so the worst come first.
  const urgent = afflictions.filter((each) => each.urgent);
  const rest = afflictions.filter((each) => !each.urgent);
  const lesser = [
    ...rest.filter(({ kind }) => kind !== 'gear').map(({ label }) => label),
    ...scores.flatMap(({ attribute, now, full }) =>
      now === full ? [] : `${capitalised(attribute).slice(0, 3)}\u00a0${now}/${full}`,
    ),
    ...rest.filter(({ kind }) => kind === 'gear').map(({ label }) => label),
  ];
  return (
    <article className={dead ? 'seen-row dead' : 'seen-row'} aria-label={name}>
      <div className="seen-name">
        {look && <Token look={look} />}
        <h2>{name}</h2>
        {geiger !== null ? (
          <Geiger level={geiger} owner={name} name={detector!} />
        ) : (
          level !== null && <LevelBadge level={level} />
        )}
        <HpChange hp={hp} />
        <Hp hp={hp} maxHp={maxHp} />
      </div>
      <HpBar hp={hp} maxHp={maxHp} />
      <p className="seen-ailments">
        {awaited && (
          <strong>
            <Dices aria-label="To roll" /> {awaited}
          </strong>
        )}
        {urgent.map(({ kind, label }) => (
          <strong key={kind + label} className={dead ? undefined : 'urgent'}>
            {label}
          </strong>
        ))}
        {lesser.join(' · ')}
      </p>
    </article>
  );
}
