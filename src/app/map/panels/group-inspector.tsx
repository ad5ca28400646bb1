import type { ReactNode } from 'react';
import { listOf } from '../../../base/words.ts';
import type { Creature } from '../../../campaign/state.ts';
import { TokenButtons } from '../../fight/hp-buttons.tsx';
import { useTable } from '../../table/context.ts';
import { Button } from '../../ui/button.tsx';
import { askToPlace, HiddenSwitch } from '../placing.tsx';
import { Panel, Words } from './panel.tsx';

const MOST_NAMED = 6;

/** The panel for several selected tokens. */
export function GroupInspector({
  creatures,
  onClose,
}: {
  creatures: Creature[];
  onClose: () => void;
}): ReactNode {
  const table = useTable();
  const names = creatures.slice(0, MOST_NAMED).map(({ name }) => name);
  if (creatures.length > MOST_NAMED) names.push(`${creatures.length - MOST_NAMED} more`);
  const head = (
    <>
      <Words title={`${creatures.length} selected: drag one to move all`}>{listOf(names)}</Words>
      <TokenButtons creatures={creatures} />
    </>
  );
  return (
    <Panel label="Selected tokens" head={head} onClose={onClose}>
      <div className="map-panel-row">
        <Button onClick={() => askToPlace(table, creatures)}>Put elsewhere</Button>
        <HiddenSwitch
          isOn={creatures.every(({ hidden }) => hidden)}
          onSwitch={(hidden) => table.run({ do: 'set', who: creatures.map(({ id }) => id), to: { hidden } })}
        />
      </div>
    </Panel>
  );
}
