import { Trash2 } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { Command, Overrides } from '../../campaign/commands/schema.ts';
import type { Creature } from '../../campaign/state.ts';
import { SPELL_LABELS } from '../../campaign/wording/labels.ts';
import { afflictionsOf } from '../../campaign/wording/status.ts';
import { isDown } from '../../rules/body.ts';
import { SPELLS } from '../../rules/labyrinth-lord/numbers.ts';
import { levelName } from '../../rules/levels.ts';
import { Afflictions } from '../party/condition.tsx';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Form, Group, Tick } from '../ui/field.tsx';
import { LevelPicker } from '../ui/level.tsx';
import { usePaged } from '../ui/paged.tsx';
import { HP_CHANGES, hpCommand } from './hp-change.ts';
import { OverrideForm } from './override-form.tsx';
import { RealDice } from './real-dice.tsx';

interface PartProps {
  creature: Creature;
  /** Runs a command and, if it goes through, closes the dialog. */
  finish: (command: Command) => void;
}

export function CharacterDialog({ id }: { id: string }): ReactNode {
  const { state, run, close } = useTable();
  const creature = state.creatures.find((each) => each.id === id);
  // Another tab may remove the character.
  useEffect(() => void (!creature && close()));
  if (!creature) return null;
  const finish = (command: Command): void => void (run(command) && close());
  const parts = { creature, finish };
  const { dead, npc } = creature;
  const override = (to: Overrides): void => {
    if (Object.keys(to).length === 0) close();
    else finish({ do: 'set', who: id, to });
  };
  const footer = (
    <>
      <Button icon={Trash2} look="quiet" className="first" onClick={() => finish({ do: 'remove', who: id })}>
        Remove
      </Button>
      <Button type="submit" form="overrides">
        Save changes
      </Button>
    </>
  );
  return (
    <Dialog
      title={creature.name}
      subtitle={`${creature.hp} of ${creature.maxHp} HP`}
      onClose={close}
      footer={footer}
      isWide
    >
      <div className="halves">
        <div className="stack spaced">
          {dead ? (
            <Button look="primary" onClick={() => finish({ do: 'revive', who: id })}>
              Revive
            </Button>
          ) : (
            <HpChange {...parts} />
          )}
          <Tick
            label="In the party"
            className="membership"
            checked={!npc}
            onChange={() => run({ do: 'set', who: id, to: { npc: !npc } })}
          />
          <Afflictions afflictions={afflictionsOf(creature, state.rules, state.clock)} withNotes />
          {!dead && <Sickness {...parts} />}
          <Whereabouts {...parts} />
          <RealDice
            system={creature.system}
            chosen={creature.realDice}
            onChange={(purposes) => run({ do: 'set', who: id, to: { realDice: purposes } })}
          />
        </div>
        <OverrideForm id="overrides" creature={creature} onDone={override} />
      </div>
    </Dialog>
  );
}

function HpChange({ creature, finish }: PartProps): ReactNode {
  const change = (data: FormData): void =>
    finish(hpCommand(String(data.get('change')), creature.id, Number(data.get('hp'))));
  return (
    <Form className="row bottom" onDone={change}>
      <Field
        label="Amount"
        name="hp"
        type="number"
        inputMode="numeric"
        min={0}
        required
        className="amount"
        data-autofocus
      />
      {HP_CHANGES[creature.system].map((label) => (
        <Button key={label} type="submit" name="change" value={label}>
          {label}
        </Button>
      ))}
    </Form>
  );
}

function Sickness({ creature, finish }: PartProps): ReactNode {
  const { state, run } = useTable();
  if (creature.system !== 'labyrinth-lord' || state.rules.system !== 'labyrinth-lord') return null;
  const who = creature.id;
  return (
    <>
      <Group title="Cure">
        <div className="row">
          {creature.bledRounds !== null && (
            <Button look="primary" onClick={() => finish({ do: 'mend', who })}>
              Mend
            </Button>
          )}
          {SPELLS.map((spell) => (
            <Button key={spell} onClick={() => finish({ do: 'cast', who, spell })}>
              {SPELL_LABELS[spell]}
            </Button>
          ))}
        </div>
      </Group>
      <Group title="Symptoms">
        <div className="row small">
          {state.rules.numbers.symptomTable.map(({ id, name }) => {
            const has = creature.symptoms.includes(id);
            return (
              <Button
                key={id}
                aria-pressed={has}
                onClick={() => run({ do: 'symptom', who, symptom: id, remove: has })}
              >
                {name}
              </Button>
            );
          })}
        </div>
      </Group>
    </>
  );
}

function Whereabouts({ creature, finish }: PartProps): ReactNode {
  const { state, landingSquare } = useTable();
  const who = creature.id;
  const isHere = (other: Creature): boolean => other.token?.scene === creature.token?.scene;
  const [carriers, more] = usePaged(
    state.creatures.filter(
      (other) => other !== creature && !isDown(other) && !other.carriedBy && isHere(other),
    ),
    8,
  );
  const isOnTable = creature.token?.scene === state.shown;
  return (
    <>
      {(creature.carriedBy || (isDown(creature) && carriers.length > 0)) && (
        <Group title="Carried by">
          <div className="row">
            {carriers.map(({ id, name }) => (
              <Button
                key={id}
                aria-pressed={id === creature.carriedBy}
                onClick={() => finish({ do: 'carry', who, by: id })}
              >
                {name}
              </Button>
            ))}
            {more}
            {creature.carriedBy && (
              <Button onClick={() => finish({ do: 'carry', who, by: null })}>Put down</Button>
            )}
          </div>
        </Group>
      )}
      {state.shown && !isOnTable && (
        <Button onClick={() => finish({ do: 'place', who, at: landingSquare.current!() })}>
          Put on the map
        </Button>
      )}
      {isOnTable && !creature.dead && (
        <Group title="Leave the map for">
          <LevelPicker
            label="Level"
            value={undefined}
            onPick={(level) => finish({ do: 'expose', who, level: levelName(state.rules, level) })}
          />
        </Group>
      )}
    </>
  );
}
