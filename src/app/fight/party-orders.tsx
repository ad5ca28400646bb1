import type { ReactNode } from 'react';
import { LIMITS } from '../../base/limits.ts';
import { readNumber } from '../../base/typed-number.ts';
import type { DailyCare, PartyOrders } from '../../campaign/commands/party-orders.ts';
import { actionCommand } from '../../campaign/commands/schema.ts';
import { offersFor } from '../../campaign/offers.ts';
import type { Creature, State } from '../../campaign/state.ts';
import { titleOf } from '../../campaign/wording/title.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Choice, Field, forNumber } from '../ui/field.tsx';

/** The standing orders that name members of the party. */

interface Props<Key extends keyof PartyOrders> {
  order: PartyOrders[Key];
  onChange: (order: NonNullable<PartyOrders[Key]> | null) => void;
}

function partyOf({ creatures }: State): Creature[] {
  return creatures.filter(({ npc, dead, away }) => !npc && !dead && !away);
}

export function WhoRests({ order: notResting = [], onChange }: Props<'notResting'>): ReactNode {
  const party = partyOf(useTable().state);
  if (party.length < 2 && !party.some(({ id }) => notResting.includes(id))) return null;
  const toggle = (id: string): void => {
    const others = notResting.includes(id) ? notResting.filter((other) => other !== id) : [...notResting, id];
    onChange(others.length > 0 ? others : null);
  };
  return (
    <fieldset className="row wide" aria-label="Who rests">
      <span className="soft small">Who rests</span>
      {party.map(({ id, name }) => (
        <Button key={id} aria-pressed={!notResting.includes(id)} onClick={() => toggle(id)}>
          {name}
        </Button>
      ))}
    </fieldset>
  );
}

/** Each treatment that the game offers for anyone in the party, as JSON. A switch or first aid is none. */
function treatmentsIn(state: State): string[] {
  return partyOf(state)
    .flatMap((creature) => offersFor(creature, state.rules))
    .filter(({ isOn, urgent }) => isOn === undefined && !urgent)
    .map(({ command, args }) => JSON.stringify({ action: command.do, args }));
}

export function DailyCareOrder({ order, onChange }: Props<'dailyCare'>): ReactNode {
  const { state } = useTable();
  const chosen = order ? JSON.stringify({ action: order.action, args: order.args }) : '';
  const treatments = new Set([...treatmentsIn(state), chosen].filter(Boolean));
  if (!ruleSetOf(state.rules).howSick || treatments.size === 0) return null;
  const labelOf = (treatment: string): string => {
    const { action, args = {} }: DailyCare = JSON.parse(treatment);
    return titleOf(actionCommand(action, args), state.rules);
  };
  const givers = state.creatures.filter((each) => each.id === order?.by || partyOf(state).includes(each));
  const hasLeft = order?.by !== undefined && !givers.some(({ id }) => id === order.by);
  const times = { min: 1, max: LIMITS.dailyCare };
  return (
    <div className="daily-care row">
      <Choice
        label="Each day, for the sickest"
        value={chosen}
        options={[['', 'Nothing'], ...Array.from(treatments, (each) => [each, labelOf(each)] as const)]}
        onChange={({ target: { value } }) => {
          const { times, by } = order ?? {};
          onChange(value ? { ...JSON.parse(value), times, by } : null);
        }}
      />
      {order && (
        <>
          <Field
            label="Times a day"
            {...forNumber(times)}
            required
            defaultValue={order.times ?? 1}
            onEnter={(text) => onChange({ ...order, times: readNumber(text, times) })}
          />
          <Choice
            label="Given by"
            value={order.by ?? ''}
            options={[
              ['', 'Anyone'],
              ...givers.map(
                ({ id, name, dead, away }) =>
                  [id, dead ? `${name} (dead)` : away ? `${name} (away)` : name] as const,
              ),
              ...(hasLeft ? [[order.by!, 'Someone who has left'] as const] : []),
            ]}
            onChange={({ target }) => onChange({ ...order, by: target.value || undefined })}
          />
        </>
      )}
    </div>
  );
}
