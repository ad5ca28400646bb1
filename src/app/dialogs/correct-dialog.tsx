import { Dices, Eraser } from 'lucide-react';
import type { ReactNode } from 'react';
import { LEVEL_NAMES } from '../../base/level.ts';
import { clockText } from '../../base/time.ts';
import type { Command } from '../../campaign/commands/schema.ts';
import type { Correction } from '../../campaign/journal/pending.ts';
import { dropped, sizeOf, travel } from '../../campaign/journal/timeline.ts';
import type { Creature } from '../../campaign/state.ts';
import { titleOf } from '../../campaign/wording/title.ts';
import { SPELLS } from '../../rules/labyrinth-lord/numbers.ts';
import { useTable } from '../table/context.ts';
import { Button, Tile } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Form, Group } from '../ui/field.tsx';
import { usePaged } from '../ui/paged.tsx';
import { hpChanges, hpCommand } from './hp-change.ts';

/** Later edits name walls and doors by number, so taking out an edit that renumbers them would misdirect those. */
const RENUMBERING: readonly Command['do'][] = [
  'add-map',
  'show-map',
  'add-walls',
  'remove-walls',
  'add-door',
  'remove-door',
];

function otherSlips({ id: who, system }: Creature): Command[] {
  const moves = LEVEL_NAMES.map((level): Command => ({ do: 'expose', who, level }));
  if (system === 'under') return moves;
  return [...SPELLS.map((spell): Command => ({ do: 'cast', who, spell })), { do: 'mend', who }, ...moves];
}

export function CorrectDialog({ index }: { index: number }): ReactNode {
  const { campaign, send, close } = useTable();
  const link = dropped(campaign.timeline, sizeOf(campaign.timeline) - index - 1);
  const then = travel(campaign.state, campaign.timeline, link?.rest ?? null);
  const [living, more] = usePaged(
    then.creatures.filter(({ dead }) => !dead),
    12,
  );
  if (link?.size !== index + 1) return null;
  const { command, events, to } = link.top;
  const correct = (correction: Omit<Correction, 'index'>): void =>
    void (send({ type: 'correct', index, ...correction }) && close());
  const changeHp = (data: FormData): void => {
    const [change, who] = JSON.parse(String(data.get('change')));
    correct({ insert: hpCommand(change, who, Number(data.get('hp'))) });
  };
  return (
    <Dialog
      title={`Correct: ${titleOf(command)}`}
      subtitle={`${clockText(to)}. Later dice are kept, and you see what changes before you accept.`}
      onClose={close}
    >
      {living.length > 0 && (
        <Form onDone={changeHp}>
          <Group title="Something was forgotten just before it">
            {/* A disabled first button keeps Enter from choosing a character and a change unasked. */}
            <input type="submit" hidden disabled />
            <Field
              label="Amount of HP"
              name="hp"
              type="number"
              inputMode="numeric"
              min={0}
              required
              data-autofocus
            />
            {living.map((creature) => (
              <fieldset key={creature.id} className="row slips" aria-label={creature.name}>
                <strong className="grow">{creature.name}</strong>
                {hpChanges(campaign.state.rules).map((change) => (
                  <Button
                    key={change}
                    type="submit"
                    name="change"
                    value={JSON.stringify([change, creature.id])}
                  >
                    {change}
                  </Button>
                ))}
                <select
                  aria-label={`Something else for ${creature.name}`}
                  value=""
                  onChange={({ target }) => correct({ insert: otherSlips(creature)[Number(target.value)] })}
                >
                  <option value="">Other</option>
                  {otherSlips(creature).map((slip, nth) => (
                    <option key={titleOf(slip)} value={nth}>
                      {titleOf(slip)}
                    </option>
                  ))}
                </select>
              </fieldset>
            ))}
            {more}
          </Group>
        </Form>
      )}
      {(command.do === 'damage' || command.do === 'heal') && (
        <Form
          className="row bottom"
          onDone={(data) => correct({ replace: { ...command, hp: Number(data.get('hp')) } })}
        >
          <Field
            label="Its amount should have been"
            name="hp"
            type="number"
            min={0}
            required
            defaultValue={command.hp}
            className="grow"
          />
          <Button type="submit">Change it</Button>
        </Form>
      )}
      <Group title="The entry itself">
        <div className="columns roomy">
          <Tile
            icon={Dices}
            note="Type what the dice really showed"
            disabled={!events.some(({ rolls }) => rolls)}
            onClick={() => correct({})}
          >
            Change a die
          </Tile>
          <Tile
            icon={Eraser}
            note={RENUMBERING.includes(command.do) ? 'Undo this one, or edit the map' : 'It never happened'}
            disabled={RENUMBERING.includes(command.do)}
            onClick={() => correct({ replace: null })}
          >
            Take it out
          </Tile>
        </div>
      </Group>
    </Dialog>
  );
}
