import { Eraser } from 'lucide-react';
import { type ReactNode, useMemo, useRef } from 'react';
import { clockText } from '../../base/time.ts';
import type { Command } from '../../campaign/commands/schema.ts';
import { ONE_ROUND } from '../../campaign/commands/wait.ts';
import { areEqual } from '../../campaign/delta.ts';
import { numberedRolls } from '../../campaign/event.ts';
import type { Answering } from '../../campaign/journal/intent.ts';
import { entryTitle } from '../../campaign/journal/long-wait.ts';
import type { Correction } from '../../campaign/journal/pending.ts';
import { type Entry, entryAt, stateAfter } from '../../campaign/journal/timeline.ts';
import { offersFor } from '../../campaign/offers.ts';
import type { Creature, State } from '../../campaign/state.ts';
import { titleOf } from '../../campaign/wording/title.ts';
import { wornBy } from '../../rules/gear.ts';
import { itemNames } from '../../rules/gear-items.ts';
import { levelsOf } from '../../rules/levels.ts';
import { hpChanges, hpCommand, readAmount } from '../fight/hp-change.ts';
import { exposing } from '../party/exposing.ts';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Form, Group, textIn } from '../ui/field.tsx';
import { usePaged } from '../ui/paged.tsx';
import { EventsWithDice } from './events-with-dice.tsx';
import { SomeoneElse } from './someone-else.tsx';
import { StandingOrders } from './standing-orders.tsx';

type Correct = (correction: Omit<Correction, 'index'>) => void;

/** It is for `entry` alone, so it shows nothing once another tab has moved that entry or taken it away. */
export function CorrectDialog({ index, entry }: { index: number; entry: Entry }): ReactNode {
  const { campaign, session, send, close } = useTable();
  const { timeline, state } = campaign;
  const isThere = areEqual(entryAt(timeline, index), entry);
  const then = useMemo(
    () => (isThere ? stateAfter(timeline, state, index) : state),
    [isThere, timeline, state, index],
  );
  // A long log may be unpacked anew when it is next read, and each die is tied to its event.
  const [events, dice] = useMemo(() => [entry.events, numberedRolls(entry.events)] as const, [entry]);
  if (!isThere) return null;
  const { from, to } = entry;
  const correct: Correct = (correction) => void (send({ type: 'correct', index, ...correction }) && close());
  const changeDie = (answering: Answering): void => {
    session.send({ type: 'correct', index });
    try {
      session.send({ type: 'answer', ...answering });
    } catch (error) {
      session.send({ type: 'cancel' });
      throw error;
    }
    close();
  };
  const footer = (
    <Button icon={Eraser} onClick={() => correct({ replace: null })}>
      Take it out
    </Button>
  );
  return (
    <Dialog
      title={`Correct: ${entryTitle(entry, campaign.state.rules)}`}
      subject={`entry ${index} at ${to}`}
      subtitle={`${clockText(to)}. Later dice are kept, and you see what changes before you accept.`}
      onClose={close}
      footer={footer}
    >
      {events.length > 0 && (
        <Group title={dice.length > 0 ? 'What happened. Type over a die to change it' : 'What happened'}>
          <EventsWithDice events={events} dice={dice} onAnswer={changeDie} />
        </Group>
      )}
      <Amount entry={entry} correct={correct} />
      <SomeoneElse entry={entry} then={then} correct={correct} />
      <Forgotten then={then} when={to > from ? `, at ${clockText(from)}` : ''} correct={correct} />
    </Dialog>
  );
}

/** The entry's own figure: its HP, or a wait's length and orders. */
function Amount({ entry: { command, from, to }, correct }: { entry: Entry; correct: Correct }): ReactNode {
  const length = useRef<HTMLInputElement>(null);
  const replace = (changed: object): void => correct({ replace: { ...command, ...changed } as Command });
  const form = (field: ReactNode, changed: (text: string) => object): ReactNode => (
    <Form isAlternative className="row bottom" onDone={(data) => replace(changed(textIn(data, 'amount')))}>
      {field}
      <Button type="submit">Change it</Button>
    </Form>
  );
  const common = { name: 'amount', required: true, className: 'grow' };
  if (command.do === 'damage' || command.do === 'heal') {
    const field = (
      <Field {...common} label="Its amount should have been" check={readAmount} defaultValue={command.hp} />
    );
    return form(field, (text) => ({ hp: readAmount(text) }));
  }
  if (command.do !== 'wait' || command.for === ONE_ROUND.for || to === from) return null;
  const field = (
    <Field {...common} ref={length} label="Its length should have been" defaultValue={command.for} />
  );
  return (
    <>
      {!command.untilSomething && form(field, (text) => ({ for: text }))}
      <StandingOrders
        title="Its orders should have been"
        orders={command}
        onChange={(key, order) =>
          replace({ for: length.current?.value.trim() ?? command.for, [key]: order ?? undefined })
        }
      />
    </>
  );
}

function otherSlips(creature: Creature, then: State): Command[] {
  const moves = levelsOf(then.rules).map((_, level) => exposing([creature], level, then.rules));
  const cures = offersFor(creature, then.rules).flatMap(({ isOn, command }) =>
    isOn === undefined ? [command] : [],
  );
  const who = creature.id;
  const gear: Command[] = [
    ...itemNames(then.rules, then.gear).map((item) => ({ do: 'wear' as const, who, item })),
    ...wornBy(creature).map(({ name }) => ({ do: 'take-off' as const, who, item: name })),
  ];
  return [...cures, ...moves, ...gear];
}

function Forgotten({ then, when, correct }: { then: State; when: string; correct: Correct }): ReactNode {
  const [living, more] = usePaged(
    then.creatures.filter(({ dead }) => !dead),
    12,
  );
  if (living.length === 0) return null;
  const changeHp = (data: FormData): void => {
    const [change, who] = JSON.parse(String(data.get('change')));
    correct({ insert: hpCommand(change, who, textIn(data, 'hp')) });
  };
  return (
    <Form isAlternative onDone={changeHp}>
      <Group title={`Something was forgotten just before it${when}`}>
        {/* A disabled first button keeps Enter from choosing a character and a change unasked. */}
        <input type="submit" hidden disabled />
        <Field label="Amount of HP" name="hp" check={readAmount} required data-autofocus="below" />
        {living.map((creature) => (
          <fieldset key={creature.id} className="row slips" aria-label={creature.name}>
            <strong className="grow">{creature.name}</strong>
            {hpChanges(then.rules).map((change) => (
              <Button key={change} type="submit" name="change" value={JSON.stringify([change, creature.id])}>
                {change}
              </Button>
            ))}
            <select
              aria-label={`Something else for ${creature.name}`}
              value=""
              onChange={({ target }) => correct({ insert: otherSlips(creature, then)[Number(target.value)] })}
            >
              <option value="">Other</option>
              {otherSlips(creature, then).map((slip, nth) => (
                <option key={titleOf(slip, then.rules)} value={nth}>
                  {titleOf(slip, then.rules)}
                </option>
              ))}
            </select>
          </fieldset>
        ))}
        {more}
      </Group>
    </Form>
  );
}
