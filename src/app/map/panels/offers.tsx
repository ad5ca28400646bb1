import { type ReactNode, useState } from 'react';
import { isInParty } from '../../../campaign/players/party-sight.ts';
import { outOfDoorway } from '../../../campaign/room.ts';
import type { Creature, Scene } from '../../../campaign/state.ts';
import type { Square } from '../../../map/game-map.ts';
import { actionNamed } from '../../../rules/game.ts';
import { ruleSetOf } from '../../../rules/registry.ts';
import { type SquareRequest, useTable } from '../../table/context.ts';
import { Button } from '../../ui/button.tsx';
import { usePaged } from '../../ui/paged.tsx';
import { askToPlace, HiddenSwitch, placing } from '../placing.tsx';
import { DragButton } from './drag-button.tsx';
import { Panel, Words } from './panel.tsx';

export function RequestPrompt({ request }: { request: SquareRequest }): ReactNode {
  const { requestSquare } = useTable();
  const head = (
    <>
      <Words title={request.prompt} />
      {request.otherwise}
    </>
  );
  return (
    <Panel label="Choose a square" head={head} closeLabel="Cancel" onClose={() => requestSquare(undefined)} />
  );
}

export function travelsWithParty(creature: Creature): boolean {
  return !creature.dead && !creature.away && isInParty(creature);
}

interface ArrivalsProps {
  scene: Scene;
  /** With a square selected the offer stands, even after it has been waved away. */
  chosen: Square | undefined;
  /** Where the party goes when no square is selected. */
  entrance: () => Square;
  onDragOut: (party: Creature[], pointer: PointerEvent) => void;
}

/** Offers to bring in those who are not on this map. */
export function Arrivals({ scene, chosen, entrance, onDragOut }: ArrivalsProps): ReactNode {
  const table = useTable();
  const absent = table.state.creatures.filter(({ token, dead }) => token?.scene !== scene.id && !dead);
  const party = absent.filter(travelsWithParty);
  const [listed, more] = usePaged(absent, 6);
  const [isListing, setListing] = useState(false);
  const [isHidden, setHidden] = useState(false);
  const [dismissed, setDismissed] = useState('');
  const offer = JSON.stringify([chosen, party.map(({ id }) => id)]);
  if ((chosen ? absent : party).length === 0 || dismissed === offer) return null;
  const bringParty = (): boolean => table.run(placing(party, outOfDoorway(scene.map, chosen ?? entrance())));
  const bring = (creature: Creature): unknown =>
    chosen
      ? table.run(placing([creature], chosen, isHidden || undefined))
      : askToPlace(table, [creature], isHidden || undefined);
  const head = (
    <>
      {party.length > 0 && (
        <DragButton onClick={bringParty} onDragOut={(pointer) => onDragOut(party, pointer)}>
          Bring the party here
        </DragButton>
      )}
      <Button className="grow" look="quiet" aria-expanded={isListing} onClick={() => setListing(!isListing)}>
        {party.length > 0 ? 'One by one' : 'Bring someone here'}
      </Button>
    </>
  );
  return (
    <Panel label="Not on this map" head={head} closeLabel="Not now" onClose={() => setDismissed(offer)}>
      {party.length > 0 && !chosen && !isListing && (
        <p className="map-words">
          <small>Drag the button to where they arrive, or tap a square first.</small>
        </p>
      )}
      {isListing && (
        <div className="map-panel-row">
          {listed.map((creature) => (
            <Button key={creature.id} onClick={() => bring(creature)}>
              {creature.name}
            </Button>
          ))}
          {more}
          <HiddenSwitch isOn={isHidden} onSwitch={setHidden} />
        </div>
      )}
    </Panel>
  );
}

/** Straight after a blast on the map, offers the rock brush. */
export function CaveIns({ onAccept }: { onAccept: () => void }): ReactNode {
  const { campaign, state } = useTable();
  const latest = campaign.timeline?.top;
  const [dismissed, setDismissed] = useState<unknown>();
  const isBlast = latest && actionNamed(ruleSetOf(state.rules), latest.command.do)?.kind === 'blast';
  if (!isBlast || !('at' in latest.command) || dismissed === latest) return null;
  const head = (
    <>
      <Words title="Did the roof fall?">Rock stops the fallout</Words>
      <Button onClick={onAccept}>Paint cave-ins</Button>
    </>
  );
  return <Panel label="Cave-ins" head={head} closeLabel="No cave-ins" onClose={() => setDismissed(latest)} />;
}
