import type { ReactNode } from 'react';
import { isOverland } from '../../../base/scale.ts';
import { ExposureReader } from '../../../campaign/exposure.ts';
import { sceneOf } from '../../../campaign/lookup.ts';
import type { Creature, Scene } from '../../../campaign/state.ts';
import { companyOf, isOnSameSquare, mapPace, speedText } from '../../../campaign/travel.ts';
import { straightDistance } from '../../../map/distance.ts';
import { findPath } from '../../../map/path.ts';
import { isDown } from '../../../rules/character.ts';
import { TokenButtons } from '../../fight/hp-buttons.tsx';
import type { MapQuery } from '../../odds/map-odds.tsx';
import { useTable } from '../../table/context.ts';
import { Button } from '../../ui/button.tsx';
import { LevelBadge } from '../../ui/level.tsx';
import { usePaged } from '../../ui/paged.tsx';
import { askToPlace } from '../placing.tsx';
import { creaturesOn, footprintOf, type Selection } from '../selection.ts';
import { Panel, Switch, Words } from './panel.tsx';

interface TokenProps {
  creature: Creature;
  scene: Scene;
  onSelect: (selection: Selection | undefined) => void;
  onAsk: (query: MapQuery) => void;
}

export function TokenInspector({ creature, scene, onSelect, onAsk }: TokenProps): ReactNode {
  const table = useTable();
  const { state, run } = table;
  const { id, name, hp, maxHp, hidden, dead } = creature;
  const here = footprintOf(creature);
  const others = creaturesOn(state, scene).filter((other) => other !== creature);
  const isAtHand = (other: Creature): boolean =>
    straightDistance(here, other.token!, 'equal') <= 1 &&
    (findPath(scene.map, { ...other.token!, size: 1 }, here, 'equal')?.length ?? Infinity) <= here.size + 1;
  const fallen = isDown(creature, state.rules)
    ? []
    : others.filter((other) => isDown(other, state.rules) && !other.carriedBy && isAtHand(other));
  const sources = state.sources.filter(
    ({ carrier, spot }) =>
      carrier === id || (spot?.scene === scene.id && straightDistance(here, spot, 'equal') === 0),
  );
  const head = (
    <>
      <Words title={name}>
        {dead
          ? 'Dead'
          : `${hp} of ${maxHp} HP · ${isDown(creature, state.rules) ? 'unconscious' : `speed ${speedText(state, creature)}`}`}
      </Words>
      <LevelBadge level={new ExposureReader(state).around(creature)} />
      <TokenButtons creatures={[creature]} />
    </>
  );
  return (
    <Panel label="Selected token" head={head} onClose={() => onSelect(undefined)}>
      <div className="map-panel-row">
        {others
          .filter(({ carriedBy }) => carriedBy === id)
          .map((load) => (
            <Button key={load.id} onClick={() => run({ do: 'carry', who: load.id, by: null })}>
              Put down {load.name}
            </Button>
          ))}
        {fallen.map((load) => (
          <Button key={load.id} onClick={() => run({ do: 'carry', who: load.id, by: id })}>
            Pick up {load.name}
          </Button>
        ))}
        {sources.map((source) => (
          <Button key={source.id} onClick={() => onSelect({ kind: 'source', id: source.id })}>
            {source.carrier ? 'Has' : 'Stands on'} {source.name}
          </Button>
        ))}
        <Button onClick={() => askToPlace(table, [creature])}>Put elsewhere</Button>
        <Switch on={hidden} onClick={() => run({ do: 'set', who: id, to: { hidden: !hidden } })}>
          Hidden
        </Switch>
      </div>
      {isOverland(scene.map.scale) && <Company {...{ creature, scene, onSelect }} />}
      <RouteButtons creature={creature} onAsk={onAsk} />
    </Panel>
  );
}

/** On an overland map the party shares a square, so this is the way to each of the others. */
function Company({ creature, scene, onSelect }: Omit<TokenProps, 'onAsk'>): ReactNode {
  const { state, run } = useTable();
  const others = creaturesOn(state, scene).filter((other) => other !== creature);
  const [along, more] = usePaged(
    others.filter((other) => isOnSameSquare(creature, other)),
    6,
  );
  const apart = others.filter(
    (other) => !other.npc && !other.dead && !other.away && !isOnSameSquare(creature, other),
  );
  const { x, y } = creature.token!;
  const canGather = apart.length > 0 && !creature.npc;
  if (along.length === 0 && !canGather) return null;
  return (
    <div className="map-panel-row">
      {along.map(({ id, name }) => (
        <Button key={id} look="quiet" onClick={() => onSelect({ kind: 'token', id })}>
          With {name}
        </Button>
      ))}
      {more}
      {canGather && (
        <Button onClick={() => run({ do: 'place', who: apart.map(({ id }) => id), at: { x, y } })}>
          Gather the party here
        </Button>
      )}
    </div>
  );
}

function RouteButtons({
  creature,
  onAsk,
}: {
  creature: Creature;
  onAsk: (query: MapQuery) => void;
}): ReactNode {
  const { state, requestSquare } = useTable();
  const { id: who, name, speed } = creature;
  if (isDown(creature, state.rules) || speed === 0) return null;
  const askForGoal = (): void =>
    requestSquare({
      prompt: `Tap where ${companyOf(state, creature).length > 1 ? 'the party' : name} wants to go`,
      onPick: (to) => {
        requestSquare(undefined);
        onAsk({ who, shows: 'routes', to });
      },
    });
  return (
    <div className="map-panel-row">
      <Button onClick={() => onAsk({ who, shows: 'routes' })}>Way out</Button>
      <Button onClick={askForGoal}>{mapPace(state, sceneOf(state, creature)) ? 'March' : 'Route'} to…</Button>
      <Button onClick={() => onAsk({ who, shows: 'risk' })}>Risk map</Button>
    </div>
  );
}
