import { ListOrdered } from 'lucide-react';
import type { ReactNode } from 'react';
import { distanceText } from '../../base/scale.ts';
import { pacesText, paceText } from '../../base/time.ts';
import { marchLength, ordersOnTheMarch } from '../../campaign/commands/march.ts';
import { timeLeftAfter } from '../../campaign/journal/long-wait.ts';
import { requireScene } from '../../campaign/lookup.ts';
import type { Creature } from '../../campaign/state.ts';
import { companyOf, speedOfAll } from '../../campaign/travel.ts';
import type { Square } from '../../map/game-map.ts';
import { shortChanceText } from '../../odds/chance.ts';
import { moveLeft } from '../../routes/journey.ts';
import type { RouteOptions, Routes } from '../../routes/route.ts';
import { type Walk, walkCommand } from '../../routes/walk.ts';
import { advice, damageText, WHAT_SAFEST_MEANS, waysOf } from '../../routes/wording.ts';
import { preferredOrders } from '../dialogs/standing-orders.tsx';
import { Panel, Words } from '../map/panels/panel.tsx';
import { useTable } from '../table/context.ts';
import { IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { LevelBadge } from '../ui/level.tsx';
import { EstimateNote } from './estimate-note.tsx';
import { Figures } from './figures.tsx';
import type { Odds } from './use-odds.ts';
import { Ways } from './ways.tsx';
import './map-odds.css';
import './odds.css';

type Opens = NonNullable<RouteOptions['opens']>;

interface RoutePanelProps {
  creature: Creature;
  to: Square | undefined;
  opens: Opens;
  routes: Odds<Routes>;
  onOpens: (opens: Opens) => void;
  onClose: () => void;
}

export function RoutePanel({ creature, to, opens, routes, onOpens, onClose }: RoutePanelProps): ReactNode {
  const { state, campaign, run, open } = useTable();
  const { name } = creature;
  const company = companyOf(state, creature);
  const ids = company.map(({ id }) => id);
  const { answer, refusal, isStale } = routes;
  const ways = answer ? waysOf(answer) : [];
  const who = company.length > 1 ? 'The party' : name;
  const title = `${who}’s way ${to ? `to ${to.x},${to.y}` : 'out'}`;
  const speed = speedOfAll(state, company);
  const left = moveLeft(company, speed);
  const { map } = requireScene(state);
  const spent = left === 0 ? 'No movement left' : `${distanceText(left, map.scale)} of movement left`;
  const shut = map.doors.filter((door) => !door.open);
  const head = (
    <>
      <Words title={title}>
        {ways.length > 0 && left < speed && `${spent} this ${paceText(ways[0]!.walk.pace)}`}
      </Words>
      {shut.length > 0 && (
        <select aria-label="Doors" value={opens} onChange={({ target }) => onOpens(target.value as Opens)}>
          <option value="ordinary">Open doors</option>
          {shut.some(({ secret }) => secret) && <option value="all">Secret too</option>}
          <option value="none">No doors</option>
        </select>
      )}
      <IconButton
        label={answer?.safest.pace ? 'Move by move' : 'Round by round'}
        icon={ListOrdered}
        disabled={ways.length === 0}
        onClick={() => open(<RouteDetails title={title} routes={answer!} />)}
      />
    </>
  );
  const play = (walk: Walk, way: string): void => {
    const command = walkCommand(ids, walk, `${who.slice(0, 100)} sets out on the ${way}`);
    const orders = walk.pace ? ordersOnTheMarch(preferredOrders(campaign)) : {};
    // Within a longer wait that has stopped, Carry on is that wait's, so the panel stays to offer the rest of the way.
    const isWithinWait = timeLeftAfter(campaign.timeline?.top) > marchLength(command, state.rules);
    if (run({ ...command, ...orders }) && !isWithinWait) onClose();
  };
  return (
    <Panel label="Routes" head={head} closeLabel="Hide the route" onClose={onClose}>
      {ways.length > 0 ? (
        <Ways ways={ways} walker={name} company={ids} isStale={isStale} onPlay={play} />
      ) : (
        <p className="ways no-way soft">{answer ? advice(answer) : (refusal ?? 'Working it out…')}</p>
      )}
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
              columns={[walk.pace ? 'After' : 'Round', 'To', 'Level', 'Average damage', 'Still conscious']}
              rows={walk.rounds.map(({ path, opens, beyond, level, expectedDamage, standing }, round) => [
                walk.pace ? pacesText(round + 1, walk.pace) : round + 1,
                beyond ? 'Off the map' : `${path.at(-1)!.x},${path.at(-1)!.y}${opens ? ', by a door' : ''}`,
                <LevelBadge key="level" level={level} />,
                damageText(expectedDamage, walk),
                shortChanceText(standing, walk),
              ])}
            />
          </section>
        ))}
      </div>
      <EstimateNote of={[routes.safest, routes.shortest]} />
      <p className="soft small">{WHAT_SAFEST_MEANS}</p>
    </Dialog>
  );
}
