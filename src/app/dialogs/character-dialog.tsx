import { Shield, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { Command, Overrides } from '../../campaign/commands/schema.ts';
import { givenPace } from '../../campaign/exposure.ts';
import { offersFor } from '../../campaign/offers.ts';
import type { Creature } from '../../campaign/state.ts';
import { afflictionsOf } from '../../campaign/wording/status.ts';
import { isDown } from '../../rules/character.ts';
import { wornBy } from '../../rules/gear.ts';
import { hpChanges, hpCommand, readAmount } from '../fight/hp-change.ts';
import { NoteButton } from '../fight/note-button.tsx';
import { NoteList } from '../fight/note-list.tsx';
import { GearDialog } from '../gear/gear-dialog.tsx';
import { askToPlace } from '../map/placing.tsx';
import { Afflictions } from '../party/condition.tsx';
import { exposing } from '../party/exposing.ts';
import { TokenChoices } from '../party/token-choices.tsx';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Form, Group, Tick, textIn } from '../ui/field.tsx';
import { LevelPicker } from '../ui/level.tsx';
import { PaceChoice } from '../ui/pace-choice.tsx';
import { usePaged } from '../ui/paged.tsx';
import { OverrideForm } from './override-form.tsx';
import { RealDice } from './real-dice.tsx';

const MOST_LARGE_OFFERS = 5;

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
      subject={id}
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
          {!dead && (
            <Tick
              label="Away: time stands still for them"
              checked={creature.away ?? false}
              onChange={() => run({ do: 'set', who: id, to: { away: !creature.away } })}
            />
          )}
          <Afflictions afflictions={afflictionsOf(creature, state.rules, state.clock)} withNotes />
          <NoteList creature={creature} />
          <div className="row">
            <NoteButton ids={[id]}>Add a note or condition</NoteButton>
          </div>
          <Offers {...parts} />
          {!dead && <Gear {...parts} />}
          <Whereabouts {...parts} />
          <TokenChoices creature={creature} />
          <RealDice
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
  const { rules } = useTable().state;
  const change = (data: FormData): void =>
    finish(hpCommand(textIn(data, 'change'), creature.id, textIn(data, 'hp')));
  return (
    <Form className="row bottom" onDone={change}>
      <Field
        label="Amount"
        name="hp"
        placeholder="7 or 2d6"
        check={readAmount}
        required
        className="amount"
        data-autofocus
      />
      {hpChanges(rules).map((label) => (
        <Button key={label} type="submit" name="change" value={label}>
          {label}
        </Button>
      ))}
    </Form>
  );
}

/** The game's own buttons for this character, under their headings. A switch leaves the dialog open. */
function Offers({ creature, finish }: PartProps): ReactNode {
  const { state, run } = useTable();
  const offers = offersFor(creature, state.rules);
  return [...new Set(offers.map(({ group }) => group!))].map((title) => {
    const grouped = offers.filter(({ group }) => group === title);
    return (
      <Group key={title} title={title}>
        <div className={grouped.length > MOST_LARGE_OFFERS ? 'row small' : 'row'}>
          {grouped.map(({ label, command, isOn, urgent }) => (
            <Button
              key={label}
              look={urgent ? 'primary' : 'plain'}
              aria-pressed={isOn}
              onClick={() => (isOn === undefined ? finish(command) : run(command))}
            >
              {label}
            </Button>
          ))}
        </div>
      </Group>
    );
  });
}

function Gear({ creature }: PartProps): ReactNode {
  const { run, open } = useTable();
  return (
    <Group title="Gear">
      <div className="row">
        <Button icon={Shield} onClick={() => open(<GearDialog only={creature.id} />)}>
          Put on
        </Button>
        {wornBy(creature).map(({ name }) => (
          <Button key={name} onClick={() => run({ do: 'take-off', who: creature.id, item: name })}>
            Take off {name}
          </Button>
        ))}
      </div>
    </Group>
  );
}

function Whereabouts({ creature, finish }: PartProps): ReactNode {
  const table = useTable();
  const { state, run, close } = table;
  const who = creature.id;
  const isHere = (other: Creature): boolean => other.token?.scene === creature.token?.scene;
  const [carriers, more] = usePaged(
    state.creatures.filter(
      (other) => other !== creature && !isDown(other, state.rules) && !other.carriedBy && isHere(other),
    ),
    8,
  );
  const isOnTable = creature.token?.scene === state.shown;
  return (
    <>
      {(creature.carriedBy || (isDown(creature, state.rules) && carriers.length > 0)) && (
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
        <Button
          onClick={() => {
            askToPlace(table, [creature]);
            close();
          }}
        >
          Put on the map
        </Button>
      )}
      {!creature.token && !creature.dead && (
        <PaceChoice
          rules={state.rules}
          label="Their own pace"
          paces={[creature.pace]}
          onPick={(pace) => run({ do: 'set', who, to: { pace } })}
        />
      )}
      {state.shown && creature.token && !creature.dead && (
        <Group title="Take them off the map, into">
          <LevelPicker
            label="Level"
            value={undefined}
            onPick={(level) =>
              finish(exposing([{ ...creature, pace: givenPace(state, creature) }], level, state.rules))
            }
          />
        </Group>
      )}
    </>
  );
}
