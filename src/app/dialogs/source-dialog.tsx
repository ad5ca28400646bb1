import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../base/limits.ts';
import { distanceText } from '../../base/scale.ts';
import { InvalidValue } from '../../base/validate.ts';
import { presetsOf } from '../../campaign/commands/sources.ts';
import { shownScene } from '../../campaign/lookup.ts';
import type { Preset } from '../../campaign/state.ts';
import { fieldLabel } from '../../rules/fields.ts';
import { USUAL_SPEED } from '../../rules/game.ts';
import { topLevel } from '../../rules/levels.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import { askToPlaceSource } from '../map/placing.tsx';
import { exposing } from '../party/exposing.ts';
import { useTable } from '../table/context.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Form, Group, NumberField, numberIn, Tick, textIn } from '../ui/field.tsx';
import { LevelBadge, LevelPicker, useLevels } from '../ui/level.tsx';
import { Targets, useTargets } from './targets.tsx';

export function SourceDialog(): ReactNode {
  const table = useTable();
  const { state, run, close } = table;
  const targets = useTargets();
  const { hot, labelOf } = useLevels();
  const [hidden, setHidden] = useState(false);
  const { band } = state.rules.numbers;
  const bringIn = (preset: Preset): boolean => {
    if (state.shown) {
      askToPlaceSource(table, preset, hidden);
      return true;
    }
    if (preset.monster) return run({ do: 'add-preset', preset, hidden });
    const chosen = targets.candidates.filter(({ id }) => targets.chosen.includes(id));
    return run(exposing(chosen, preset.level, state.rules, hidden));
  };
  const tile = (preset: Preset): ReactNode => (
    <Button
      key={preset.name}
      className="tile grow"
      disabled={!state.shown && !preset.monster && targets.chosen.length === 0}
      onClick={() => bringIn(preset) && close()}
    >
      <span className="grow">
        {preset.name}{' '}
        <small>{`${preset.monster ? `${preset.monster.hp} HP, bands` : 'Bands'} of ${distanceText(preset.band, shownScene(state)?.map.scale)}`}</small>
      </span>
      <LevelBadge level={preset.level} />
    </Button>
  );
  const presets = presetsOf(state.rules);
  const plain = hot.map((level) => ({ name: `${labelOf(level)} source`, level, band }));
  const subtitle = state.shown
    ? 'Choose one, then tap where it goes or who carries it.'
    : 'With no map, a source puts characters in its level, and a monster joins the table.';
  return (
    <Dialog title="Add a source" subtitle={subtitle} onClose={close}>
      <Tick label="Hidden from players" checked={hidden} onChange={() => setHidden(!hidden)} />
      {state.shown ? (
        <Group title="By level">
          <div className="columns roomy">{plain.map(tile)}</div>
        </Group>
      ) : (
        <Targets {...targets} />
      )}
      {presets.length > 0 && (
        <Group
          title={
            ruleSetOf(state.rules).presets ? 'Ready-made' : 'Ready-made by Hotzone, not from the rule texts'
          }
        >
          <div className="columns roomy">{presets.map(tile)}</div>
        </Group>
      )}
      <Group title="Your own">
        {state.presets.map((preset) => (
          <div key={preset.name} className="row">
            {tile(preset)}
            <IconButton
              label={`Forget ${preset.name}`}
              icon={Trash2}
              onClick={() =>
                run({ do: 'settings', presets: state.presets.filter((other) => other !== preset) })
              }
            />
          </div>
        ))}
        <OwnSource />
      </Group>
    </Dialog>
  );
}

function OwnSource(): ReactNode {
  const { state, run } = useTable();
  const game = ruleSetOf(state.rules);
  const [level, setLevel] = useState(Math.min(2, topLevel(state.rules)));
  const save = (data: FormData, form: HTMLFormElement): void => {
    const preset: Preset = { name: textIn(data, 'name'), level, band: numberIn(data, 'band')! };
    preset.ignoresWalls = data.has('ignoresWalls');
    if (!textIn(data, 'hp') && numberIn(data, 'size') !== 1)
      throw new InvalidValue(['hp'], 'only a monster has a size, so give its HP');
    if (textIn(data, 'hp'))
      preset.monster = { hp: numberIn(data, 'hp')!, size: numberIn(data, 'size')!, speed: USUAL_SPEED };
    if (
      run({ do: 'settings', presets: [...state.presets.filter(({ name }) => name !== preset.name), preset] })
    )
      form.reset();
  };
  return (
    <Form className="stack" onDone={save}>
      <div className="columns values">
        <Field label="Name" name="name" required className="wide" />
        <NumberField
          label={fieldLabel('band', game.numberFields.band)}
          name="band"
          min={1}
          required
          defaultValue={state.rules.numbers.band}
        />
        <NumberField label="HP, if a monster" name="hp" min={1} />
        <NumberField
          label="Its size, in squares"
          name="size"
          min={1}
          max={LIMITS.creatureSize}
          required
          defaultValue={1}
        />
      </div>
      <LevelPicker label="Its level" onlyHot value={level} onPick={setLevel} />
      <div className="row">
        <Tick
          label="Ignores walls"
          name="ignoresWalls"
          defaultChecked={game.sourcesIgnoreWalls?.(state.rules)}
          className="grow"
        />
        <Button type="submit">Save as ready-made</Button>
      </div>
    </Form>
  );
}
