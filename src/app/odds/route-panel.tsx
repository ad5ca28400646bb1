import type { ReactNode } from 'react';
import { plural } from '../../base/words.ts';
import type { Creature } from '../../campaign/state.ts';
import type { Square } from '../../map/game-map.ts';
import { chanceText } from '../../odds/chance.ts';
import type { Routes } from '../../routes/route.ts';
import { walkCommand } from '../../routes/walk.ts';
import { advice, damageText, WHAT_SAFEST_MEANS, waysOf } from '../../routes/wording.ts';
import { Panel, Words } from '../map/panels/panel.tsx';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { LevelBadge } from '../ui/level.tsx';
import { Figures } from './figures.tsx';
import type { Odds } from './use-odds.ts';
import './map-odds.css';
import './odds.css';

interface RoutePanelProps {
  creature: Creature;
  to: Square | undefined;
  routes: Odds<Routes>;
  onClose: () => void;
}

export function RoutePanel({ creature: { id, name }, to, routes, onClose }: RoutePanelProps): ReactNode {
  const { run, open } = useTable();
  const { answer, refusal, isStale } = routes;
  const ways = answer ? waysOf(answer) : [];
  const title = `${name}’s way ${to ? `to ${to.x},${to.y}` : 'out'}`;
  const head =
    answer && ways.length > 0 ? (
      <>
        <Words title={title} />
        <Button look="quiet" onClick={() => open(<RouteDetails title={title} routes={answer} />)}>
          Round by round
        </Button>
      </>
    ) : (
      <Words title={title}>{answer ? advice(answer) : (refusal ?? 'Working it out…')}</Words>
    );
  return (
    <Panel label="Routes" head={head} closeLabel="Hide the route" onClose={onClose}>
      {ways.map(({ name: way, walk, isBest }) => (
        <div
          key={way}
          className={`map-panel-head way odds-answer${isBest ? ' best' : ''}`}
          aria-busy={isStale}
        >
          <Words title={`${chanceText(walk.standing)} to arrive conscious`}>
            <i /> {way}
            {isBest && ways.length > 1 && ', recommended'}
            <br />
            {plural(walk.rounds.length, 'round')}, {damageText(walk.expectedDamage)} expected damage
          </Words>
          <Button
            aria-label={`Play the ${way.toLowerCase()}`}
            disabled={isStale}
            onClick={() =>
              run(walkCommand(id, walk, `${name.slice(0, 100)} takes the ${way.toLowerCase()}`)) && onClose()
            }
          >
            Play
          </Button>
        </div>
      ))}
    </Panel>
  );
}

function RouteDetails({ title, routes }: { title: string; routes: Routes }): ReactNode {
  const { close } = useTable();
  return (
    <Dialog title={title} subtitle={advice(routes)} onClose={close} isWide={!routes.same}>
      <div className="halves">
        {waysOf(routes).map(({ name, walk }) => (
          <section key={name} className="stack">
            <h3 className="caption">{name}</h3>
            <Figures
              label={name}
              columns={['Round', 'To', 'Level', 'Damage', 'Conscious']}
              rows={walk.rounds.map(({ path, level, expectedDamage, standing }, round) => [
                round + 1,
                `${path.at(-1)!.x},${path.at(-1)!.y}`,
                <LevelBadge key="level" level={level} />,
                damageText(expectedDamage),
                chanceText(standing),
              ])}
            />
          </section>
        ))}
      </div>
      <p className="soft small">{WHAT_SAFEST_MEANS}</p>
    </Dialog>
  );
}
