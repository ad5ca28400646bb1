import type { ReactNode } from 'react';
import { distanceText } from '../../base/scale.ts';
import { pacesText } from '../../base/time.ts';
import { ordersOnTheMarch } from '../../campaign/commands/march.ts';
import { creatureNamed, requireScene } from '../../campaign/lookup.ts';
import type { Creature } from '../../campaign/state.ts';
import { companyOf } from '../../campaign/travel.ts';
import type { Square } from '../../map/game-map.ts';
import { chanceText } from '../../odds/chance.ts';
import type { Routes } from '../../routes/route.ts';
import { type Walk, walkCommand } from '../../routes/walk.ts';
import { advice, damageText, timeText, WHAT_SAFEST_MEANS, waysOf } from '../../routes/wording.ts';
import { preferredOrders } from '../dialogs/standing-orders.tsx';
import { Panel, Words } from '../map/panels/panel.tsx';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { LevelBadge } from '../ui/level.tsx';
import { Figures } from './figures.tsx';
import { type Odds, useOdds } from './use-odds.ts';
import './map-odds.css';
import './odds.css';

interface RoutePanelProps {
  creature: Creature;
  to: Square | undefined;
  routes: Odds<Routes>;
  onClose: () => void;
}

export function RoutePanel({ creature, to, routes, onClose }: RoutePanelProps): ReactNode {
  const { state, campaign, run, open } = useTable();
  const { name } = creature;
  const company = companyOf(state, creature).map(({ id }) => id);
  const { answer, refusal, isStale } = routes;
  const ways = answer ? waysOf(answer) : [];
  const title = `${company.length > 1 ? 'The party' : name}’s way ${to ? `to ${to.x},${to.y}` : 'out'}`;
  const head =
    answer && ways.length > 0 ? (
      <>
        <Words title={title} />
        <Button look="quiet" onClick={() => open(<RouteDetails title={title} routes={answer} />)}>
          {answer.safest.pace ? 'Move by move' : 'Round by round'}
        </Button>
      </>
    ) : (
      <Words title={title}>{answer ? advice(answer) : (refusal ?? 'Working it out…')}</Words>
    );
  const play = (walk: Walk, way: string): void => {
    const command = walkCommand(company, walk, `${name.slice(0, 100)} takes the ${way.toLowerCase()}`);
    const orders = command.do === 'march' ? ordersOnTheMarch(preferredOrders(campaign)) : {};
    if (run({ ...command, ...orders })) onClose();
  };
  return (
    <Panel label="Routes" head={head} closeLabel="Hide the route" onClose={onClose}>
      {ways.map(({ name: way, walk, isBest }) => (
        <div
          key={way}
          className={`map-panel-head way odds-answer${isBest ? ' best' : ''}`}
          aria-busy={isStale}
        >
          <Words
            title={`${chanceText(walk.standing)} ${company.length > 1 ? `for ${name} ` : ''}to arrive conscious`}
          >
            <i /> {way}
            {isBest && ways.length > 1 && ', recommended'}
            <br />
            {walk.pace && `${distanceText(walk.squares, requireScene(state).map.scale)} in `}
            {timeText(walk)}, {damageText(walk.expectedDamage)} expected damage
            {company.length > 1 && <Weakest company={company} walk={walk} />}
          </Words>
          <Button
            aria-label={`${walk.pace ? 'March' : 'Play'} the ${way.toLowerCase()}`}
            disabled={isStale}
            onClick={() => play(walk, way)}
          >
            {walk.pace ? 'March' : 'Play'}
          </Button>
        </div>
      ))}
    </Panel>
  );
}

/** The one of the others who is least likely to get there. */
function Weakest({ company: [_, ...others], walk }: { company: string[]; walk: Walk }): ReactNode {
  const { state } = useTable();
  const { answer, isStale } = useOdds('oddsOfCompany', [others, walk.rounds.map(({ path }) => path)]);
  if (!answer || isStale) return null;
  const chances = answer.map(({ standing }) => standing);
  const least = Math.min(...chances);
  return (
    <>
      <br />
      {`${creatureNamed(state, others[chances.indexOf(least)]!).name}: ${chanceText(least)}${others.length > 1 ? ', the lowest of the rest' : ''}`}
    </>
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
              columns={[walk.pace ? 'After' : 'Round', 'To', 'Level', 'Damage', 'Conscious']}
              rows={walk.rounds.map(({ path, level, expectedDamage, standing }, round) => [
                walk.pace ? pacesText(round + 1, walk.pace) : round + 1,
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
