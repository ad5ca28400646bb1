import { type ReactNode, useId, useState } from 'react';
import { LIMITS } from '../../base/limits.ts';
import { presetsOf } from '../../campaign/commands/sources.ts';
import { execute } from '../../campaign/execute.ts';
import { ordinarySheet } from '../../rules/character.ts';
import { withDefaults } from '../../rules/fields.ts';
import { MOVEMENT_FIELDS } from '../../rules/game.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Sheet } from '../../rules/types.ts';
import { askToPlaceMonsters, type NewMonsters } from '../map/placing.tsx';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Form, Group, NumberField, numberIn, Tick, textIn } from '../ui/field.tsx';
import { fieldsWhere, readValues } from '../ui/form-values.ts';
import { LevelBadge } from '../ui/level.tsx';
import { ValueFields } from '../ui/value-fields.tsx';

/** A monster needs only a name and HP. The rest of its sheet starts as an ordinary creature's. */
export function MonsterDialog(): ReactNode {
  const table = useTable();
  const { state, run, close, chosenSquare, showPane } = table;
  const [hidden, setHidden] = useState(false);
  const formId = useId();
  const game = ruleSetOf(state.rules);
  const rest = fieldsWhere(game.sheetFields, (_, key) => !['name', 'hp', 'maxHp'].includes(key));
  const fields = { ...rest, ...MOVEMENT_FIELDS };
  const ordinary = ordinarySheet(game.id, 'Monster');
  const [at] = useState(() => chosenSquare.current?.());
  const mustAskWhere = state.shown !== null && !at;
  const bringIn = (command: NewMonsters, name: string): unknown => {
    if (mustAskWhere) {
      // A fault in the sheet is refused now, while its box is still there to put it right.
      execute(state, command);
      askToPlaceMonsters(table, command, name, hidden);
    } else if (!run({ ...command, hidden, at })) return false;
    if (state.shown) showPane('map');
    return close();
  };
  const add = (data: FormData): unknown => {
    const sheet = { ...readValues(data, fields), name: textIn(data, 'name'), hp: numberIn(data, 'hp') };
    return bringIn(
      { do: 'add-monster', sheet: sheet as Sheet, count: numberIn(data, 'how many') },
      sheet.name,
    );
  };
  const readyMade = [...presetsOf(state.rules), ...state.presets].filter(({ monster }) => monster);
  return (
    <Dialog
      title="Add a monster"
      subtitle={`It is never in the party.${at ? ' It lands on the selected square.' : ''}${mustAskWhere ? ' Next, tap where it goes.' : ''}`}
      onClose={close}
      footer={
        <Button look="primary" type="submit" form={formId}>
          Add
        </Button>
      }
    >
      <Form id={formId} className="stack" isAlternative onDone={add}>
        <div className="monster-fields">
          <Field label="Name" name="name" defaultValue={ordinary.name} required data-autofocus />
          <NumberField label="HP" name="hp" min={1} defaultValue={ordinary.hp} required />
          <NumberField
            label="How many"
            name="how many"
            min={1}
            max={LIMITS.creatures}
            defaultValue={1}
            required
          />
        </div>
        <Tick label="Hidden from players" checked={hidden} onChange={() => setHidden(!hidden)} />
        <details>
          <summary className="soft">Defences, speed, size and immunities</summary>
          <ValueFields fields={fields} values={{ ...withDefaults(fields, {}, 'example'), ...ordinary }} />
        </details>
      </Form>
      {readyMade.length > 0 && (
        <Group title="Or one that is a source">
          <div className="columns roomy">
            {readyMade.map((preset, index) => (
              <Button
                key={index}
                className="tile"
                onClick={() => bringIn({ do: 'add-preset', preset }, preset.name)}
              >
                <span className="grow">
                  {preset.name} <small>{preset.monster!.hp} HP</small>
                </span>
                <LevelBadge level={preset.level} />
              </Button>
            ))}
          </div>
        </Group>
      )}
    </Dialog>
  );
}
