import { BookmarkPlus, CopyPlus, Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { isSameName } from '../../../base/named.ts';
import { readNumber } from '../../../base/typed-number.ts';
import type { SourceSettings } from '../../../campaign/commands/schema.ts';
import type { Scene, Source } from '../../../campaign/state.ts';
import type { Square } from '../../../map/game-map.ts';
import { levelName } from '../../../rules/levels.ts';
import { useTable } from '../../table/context.ts';
import { IconButton } from '../../ui/button.tsx';
import { forNumber, Input } from '../../ui/field.tsx';
import { LevelPicker } from '../../ui/level.tsx';
import { announce } from '../../ui/notice.tsx';
import { askToPlaceSource } from '../placing.tsx';
import { creaturesOn } from '../selection.ts';
import { Panel, Switch } from './panel.tsx';

interface SourceProps {
  source: Source;
  at: Square;
  scene: Scene;
  onClose: () => void;
}

export function SourceInspector({ source, at: { x, y }, scene, onClose }: SourceProps): ReactNode {
  const table = useTable();
  const { state, run } = table;
  const { id, name, level, band, on, hidden, ignoresWalls, carrier } = source;
  const set = (settings: SourceSettings): boolean => run({ do: 'set-source', source: id, ...settings });
  const save = (): void => {
    const others = state.presets.filter((preset) => !isSameName(preset.name, name));
    if (run({ do: 'settings', presets: [...others, { name, level, band, ignoresWalls }] }))
      announce(`${name} is now among your ready-made sources`);
  };
  const head = (
    <>
      <Input
        key={id}
        aria-label="Name"
        required
        defaultValue={name}
        onEnter={(typed) => set({ name: typed })}
      />
      <select
        aria-label="Carried by"
        value={carrier ?? ''}
        onChange={({ target: { value } }) => set(value ? { carrier: value } : { at: { x, y } })}
      >
        <option value="">{carrier ? 'Put down' : 'Give to…'}</option>
        {creaturesOn(state, scene).map((creature) => (
          <option key={creature.id} value={creature.id}>
            {creature.name}
          </option>
        ))}
      </select>
      <IconButton
        label="Place another"
        icon={CopyPlus}
        onClick={() => askToPlaceSource(table, { name, level, band, ignoresWalls }, hidden)}
      />
    </>
  );
  return (
    <Panel
      label="Selected source"
      head={head}
      onDelete={() => run({ do: 'remove-source', source: id })}
      onClose={onClose}
    >
      <div className="map-panel-row unbroken">
        <LevelPicker
          label="Level"
          onlyHot
          value={level}
          onPick={(picked) => picked !== level && set({ level: levelName(state.rules, picked) })}
        />
        <div className="map-band">
          <IconButton
            label="Narrower bands"
            icon={Minus}
            disabled={band === 1}
            onClick={() => set({ band: band - 1 })}
          />
          <label htmlFor="map-band">Band</label>
          <Input
            key={id}
            id="map-band"
            {...forNumber({ min: 1 })}
            required
            defaultValue={band}
            onEnter={(typed) => set({ band: readNumber(typed) })}
          />
          <IconButton label="Wider bands" icon={Plus} onClick={() => set({ band: band + 1 })} />
        </div>
      </div>
      <div className="map-panel-row unbroken">
        <Switch on={!on} onClick={() => set({ on: !on })}>
          Switched off
        </Switch>
        <Switch on={hidden} onClick={() => set({ hidden: !hidden })}>
          Hidden
        </Switch>
        <Switch on={ignoresWalls} onClick={() => set({ ignoresWalls: !ignoresWalls })}>
          Ignores walls
        </Switch>
        <IconButton label="Save as ready-made" icon={BookmarkPlus} onClick={save} />
      </div>
    </Panel>
  );
}
