import type { ReactNode } from 'react';
import type { Creature } from '../../campaign/state.ts';
import { isDown } from '../../rules/body.ts';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import type { MapQuery } from './map-odds.tsx';

export function RouteButtons({
  creature,
  onAsk,
}: {
  creature: Creature;
  onAsk: (query: MapQuery) => void;
}): ReactNode {
  const { requestSquare } = useTable();
  const { id: who, name, speed } = creature;
  if (isDown(creature) || speed === 0) return null;
  const askForGoal = (): void =>
    requestSquare({
      prompt: `Tap where ${name} wants to go`,
      onPick: (to) => {
        requestSquare(undefined);
        onAsk({ who, shows: 'routes', to });
      },
    });
  return (
    <div className="map-panel-row">
      <Button onClick={() => onAsk({ who, shows: 'routes' })}>Way out</Button>
      <Button onClick={askForGoal}>Route to…</Button>
      <Button onClick={() => onAsk({ who, shows: 'risk' })}>Risk map</Button>
    </div>
  );
}
