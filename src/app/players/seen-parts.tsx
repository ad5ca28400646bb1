import { Dices, WifiOff } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { clockText } from '../../base/time.ts';
import type { SeenEvent } from '../../campaign/players/log.ts';
import type { PlayersView, SeenCharacter } from '../../campaign/players/view.ts';
import { Afflictions, dangerOf, Hp, HpBar, Scores } from '../party/condition.tsx';
import { LevelBadge } from '../ui/level.tsx';
import { Geiger } from './geiger.tsx';
import './players.css';

/** The pieces that the second screen and the phones share. */

interface HeadProps {
  view: PlayersView;
  /** Why what is shown may be out of date. */
  warning: string | undefined;
  /** What the browser's tab says first. */
  news?: string | undefined;
  children?: ReactNode;
}

export function SeenHead({ view, warning, news, children }: HeadProps): ReactNode {
  return (
    <header className="seen-head">
      <title>{news ? `${news} · ${view.name}` : `${view.name} · Players`}</title>
      {view.upNext ? (
        <h1 className="up-next">Up next: {view.upNext.join(', then ')}</h1>
      ) : (
        <h1>{view.name}</h1>
      )}
      <p className="seen-clock" role="timer" aria-label="Clock">
        {clockText(view.clock)}
      </p>
      <div className="seen-buttons">{children}</div>
      {warning && (
        <p className="notice" role="status">
          <WifiOff /> {warning}
        </p>
      )}
    </header>
  );
}

interface CardProps {
  character: SeenCharacter;
  /** The roll that the GM is waiting for. */
  awaited?: string | undefined;
  /** A player's own character, whose afflictions are explained. */
  isOwn?: boolean;
}

export function SeenCard({ character, awaited, isOwn = false }: CardProps): ReactNode {
  const { name, hp, maxHp, dead, scores, afflictions, level, geiger, detector } = character;
  return (
    <article
      data-danger={dangerOf(character, afflictions)}
      className={`seen-card${dead ? ' dead' : ''}${isOwn ? ' own' : ''}${geiger === null ? '' : ' with-geiger'}`}
      aria-label={name}
    >
      <div className="seen-status">
        <div className="seen-name">
          <h2>{name}</h2>
          {level !== null && <LevelBadge level={level} />}
          <Hp hp={hp} maxHp={maxHp} />
        </div>
        <HpBar hp={hp} maxHp={maxHp} />
        {!dead && <Scores scores={scores} />}
        <Afflictions afflictions={afflictions} withNotes={isOwn} />
        {awaited && (
          <p className="seen-awaited">
            <Dices /> To roll: {awaited}
          </p>
        )}
      </div>
      {geiger !== null && <Geiger level={geiger} owner={name} name={detector!} />}
    </article>
  );
}

/** The roll that the GM is waiting for, by character. */
export function awaitedRolls({ asks }: PlayersView): Map<string, string> {
  return new Map(asks.map(({ who, label, dice }) => [who, `${label}, ${dice}`]));
}

export function SeenCards({
  view,
  party,
}: {
  view: PlayersView;
  party: readonly SeenCharacter[];
}): ReactNode {
  const awaited = awaitedRolls(view);
  return party.map((character) => (
    <SeenCard key={character.id} character={character} awaited={awaited.get(character.id)} />
  ));
}

/** The latest action, or round of a wait, is on top, and each reads downwards. */
export function SeenLog({
  lines,
  label = 'Log',
}: {
  lines: readonly SeenEvent[];
  label?: string;
}): ReactNode {
  const groups: SeenEvent[][] = [];
  for (const line of lines) {
    if (line.ends || line.at !== groups.at(-1)?.[0]?.at) groups.push([]);
    groups.at(-1)!.unshift(line);
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section className="seen-log" aria-label={label} tabIndex={0}>
      {lines.length === 0 && <p className="soft">Nothing has happened yet.</p>}
      {groups.map((group, nth) => (
        <Fragment key={nth}>
          {group[0]!.at !== groups[nth - 1]?.[0]?.at && (
            <h2 className="caption">{clockText(group[0]!.at)}</h2>
          )}
          {group.map(({ text, tone }, index) => (
            <p key={index} className={`seen-${tone}`}>
              {text}
            </p>
          ))}
        </Fragment>
      ))}
    </section>
  );
}

/** What every screen shows while the GM has blanked them. */
export function Blank({ name }: { name: string }): ReactNode {
  return <Waiting title={name}>The GM is setting the scene.</Waiting>;
}

/** A whole screen with nothing to show yet. */
export function Waiting({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <main className="seen-waiting empty">
      <h1>{title}</h1>
      <p role="status">{children}</p>
    </main>
  );
}
