import { type ReactNode, useMemo, useState } from 'react';
import { companyOf, speedOfAll, speedText } from '../../campaign/travel.ts';
import type { Rect, Square } from '../../map/game-map.ts';
import { marginText } from '../../odds/chance.ts';
import type { RouteOptions, Routes } from '../../routes/route.ts';
import { waysOf } from '../../routes/wording.ts';
import { canCollapse } from '../../rules/character.ts';
import type { BoardModel, BoardPath } from '../map/board-model.ts';
import { Panel, Words } from '../map/panels/panel.tsx';
import { useTable } from '../table/context.ts';
import { RISK_SHADES } from './risk-shades.ts';
import { RoutePanel } from './route-panel.tsx';
import { useOdds } from './use-odds.ts';

/** What the GM has asked to see on the map: a risk map, or the routes to a square or out of the field. */
export type MapQuery =
  | { who: string; shows: 'risk' }
  | { who: string; shows: 'routes'; to?: Square; opens?: RouteOptions['opens'] };

export interface MapOdds extends Pick<BoardModel, 'shading'> {
  paths: BoardPath[];
  /** The words and buttons that go with them, while there are any. */
  panel?: ReactNode;
  /** The part of the map that the ways cross, which should be in view. */
  area?: Rect | undefined;
  show: (query: MapQuery | undefined) => void;
}

/** The recommended way is solid, on top, and numbered where each round ends. */
function pathsOf(routes: Routes, size: number): BoardPath[] {
  const ways = waysOf(routes).sort((a, b) => Number(a.isBest) - Number(b.isBest));
  return ways.map(({ walk: { rounds }, isBest }) => {
    const squares = [rounds[0]!.path[0]!];
    const ends = rounds.map(({ path }) => squares.push(...path.slice(1)) - 1);
    // Rounds that end on one square share a label, and those past the edge of the map have none.
    const labels = [...new Set(ends)].map((at) => {
      const [first, last] = [ends.indexOf(at) + 1, ends.lastIndexOf(at) + 1];
      return { at, text: first === last || rounds[last - 1]!.beyond ? `${first}` : `${first}–${last}` };
    });
    return isBest ? { squares, size, labels } : { squares, size, look: 'dashed' };
  });
}

function areaOf(paths: readonly BoardPath[], size: number): Rect | undefined {
  const squares = paths.flatMap((path) => path.squares);
  if (squares.length === 0) return undefined;
  const [xs, ys] = [squares.map(({ x }) => x), squares.map(({ y }) => y)].map((all) =>
    all.sort((a, b) => a - b),
  ) as [number[], number[]];
  return { x: xs[0]!, y: ys[0]!, width: xs.at(-1)! - xs[0]! + size, height: ys.at(-1)! - ys[0]! + size };
}

/** Routes and the risk map. They follow the campaign as it changes, until they are closed. */
export function useMapOdds(): MapOdds {
  const { state } = useTable();
  const [asked, show] = useState<MapQuery>();
  const creature = state.creatures.find(({ id, token }) => id === asked?.who && token?.scene === state.shown);
  const query = creature && asked;
  const routes = useOdds(
    'findRoutes',
    query?.shows === 'routes'
      ? [
          query.who,
          { to: query.to, opens: query.opens, speed: speedOfAll(state, companyOf(state, creature!)) },
        ]
      : undefined,
  );
  const risks = useOdds('riskShades', query?.shows === 'risk' ? [query.who] : undefined);
  const size = creature?.size ?? 1;
  const paths = useMemo(() => (routes.answer ? pathsOf(routes.answer, size) : []), [routes.answer, size]);
  const area = useMemo(() => areaOf(paths, size), [paths, size]);
  const title = `Risk of ${canCollapse(state.rules) ? 'collapse' : 'death'} on the way out`;
  const shading = useMemo(
    () => risks.answer && { title, cells: risks.answer.cells, shades: RISK_SHADES },
    [risks.answer, title],
  );
  if (!query) return { paths, show };

  const close = (): void => show(undefined);
  const margin = risks.answer?.margin;
  const estimate = margin ? `. Estimated, ${marginText(margin)}%` : '';
  const note =
    risks.refusal ??
    (risks.answer
      ? `From each square, at ${creature.hp} HP and speed ${speedText(state, creature)}, with no door opened${estimate}`
      : 'Working it out…');
  const panel =
    query.shows === 'routes' ? (
      <RoutePanel
        creature={creature}
        to={query.to}
        opens={query.opens ?? 'ordinary'}
        onOpens={(opens) => show({ ...query, opens })}
        routes={routes}
        onClose={close}
      />
    ) : (
      <Panel
        label="Risk map"
        head={<Words title={`${creature.name}’s risk of getting out`}>{note}</Words>}
        closeLabel="Hide the risk map"
        onClose={close}
      />
    );
  return { paths, shading, panel, area, show };
}
