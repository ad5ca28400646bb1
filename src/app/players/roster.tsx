import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalised } from '../../base/words.ts';
import type { PlayersView, SeenCharacter } from '../../campaign/players/view.ts';
import { Hp, HpBar } from '../party/condition.tsx';
import { LevelBadge } from '../ui/level.tsx';
import { Geiger } from './geiger.tsx';
import { awaitedRolls } from './seen-parts.tsx';

/** A large party, a row each, so that all of it fits a TV in large letters. The details are on the phones. */
export function Roster({ view }: { view: PlayersView }): ReactNode {
  const awaited = awaitedRolls(view);
  return view.party.map((character) => (
    <Row key={character.id} character={character} awaited={awaited.get(character.id)} />
  ));
}

function Row({ character, awaited }: { character: SeenCharacter; awaited: string | undefined }): ReactNode {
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
        <h2>{name}</h2>
        {geiger !== null ? (
          <Geiger level={geiger} owner={name} name={detector!} />
        ) : (
          level !== null && <LevelBadge level={level} />
        )}
        <Hp hp={hp} maxHp={maxHp} />
      </div>
      <p className="seen-ailments">
        {awaited && (
          <strong>
            <Dices aria-label="To roll" /> {awaited}
          </strong>
        )}
        {urgent.map(({ kind, label }) => (
          <strong key={kind + label}>{label}</strong>
        ))}
        {lesser.join(' · ')}
      </p>
      <HpBar hp={hp} maxHp={maxHp} />
    </article>
  );
}
