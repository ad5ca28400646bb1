import type { ReactNode } from 'react';
import { readNumber } from '../../base/typed-number.ts';
import { ordersOnTheMarch } from '../../campaign/commands/march.ts';
import type { PartyOrders } from '../../campaign/commands/party-orders.ts';
import type { Campaign, Preferences } from '../../campaign/journal/campaign.ts';
import { type FieldSpec, fieldLabel } from '../../rules/fields.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Orders, Rules } from '../../rules/types.ts';
import { DailyCareOrder, WhoRests } from '../fight/party-orders.tsx';
import { useTable } from '../table/context.ts';
import { Choice, Field, forNumber, Group, Tick } from '../ui/field.tsx';

type Order = Preferences[string];

/** The standing orders that the GM has set for waits, or else the ones that the rule set suggests. */
export function preferredOrders({ state, preferences }: Campaign): Orders {
  const orders = Object.entries(ruleSetOf(state.rules).orders).map(([key, field]) => [
    key,
    Object.hasOwn(preferences, key) ? preferences[key] : (field.example ?? field.default),
  ]);
  const given = Object.fromEntries(orders.filter(([, order]) => order !== null && order !== undefined));
  const { notResting, dailyCare } = preferences;
  return { ...given, ...(given.rest && notResting && { notResting }), ...(dailyCare && { dailyCare }) };
}

/** An order in the words of its choice, such as "Mend after 1 round". */
export function orderLabel(rules: Rules, key: string, order: unknown): string {
  const field = ruleSetOf(rules).orders[key]!;
  const label = fieldLabel(key, field);
  return field.options?.[String(order)]?.[0] ?? (order === true ? label : `${label}: ${order}`);
}

/** The orders that the next wait will have. They are remembered as soon as they are changed. */
export function PreferredOrders({ isMarch = false }: { isMarch?: boolean }): ReactNode {
  const { campaign, send } = useTable();
  const prefer = (key: string, order: Order): boolean =>
    send({ type: 'prefer', preferences: { [key]: order } });
  return (
    <StandingOrders
      title="Standing orders"
      orders={preferredOrders(campaign)}
      isMarch={isMarch}
      onChange={prefer}
    />
  );
}

interface StandingOrdersProps {
  title: string;
  orders: object;
  /** Leaves out the orders that a march would not follow. */
  isMarch?: boolean;
  onChange: (key: string, order: Order) => void;
}

export function StandingOrders({ title, orders, isMarch, onChange }: StandingOrdersProps): ReactNode {
  const game = ruleSetOf(useTable().state.rules);
  const fields = Object.entries(isMarch ? ordersOnTheMarch(game.orders) : game.orders);
  const { rest, notResting, dailyCare } = orders as Orders & PartyOrders;
  if (fields.length === 0 && !game.howSick) return null;
  return (
    <Group title={title}>
      <div className="columns roomy bottom">
        {fields.map(([key, field]) => (
          <OrderField
            key={key}
            label={fieldLabel(key, field)}
            field={field}
            order={(orders as Preferences)[key] ?? null}
            onChange={(order) => onChange(key, order)}
          />
        ))}
      </div>
      {!isMarch && rest === true && (
        <WhoRests order={notResting} onChange={(order) => onChange('notResting', order)} />
      )}
      <DailyCareOrder order={dailyCare} onChange={(order) => onChange('dailyCare', order)} />
    </Group>
  );
}

interface OrderFieldProps {
  label: string;
  field: FieldSpec;
  order: Order;
  onChange: (order: Order) => void;
}

function OrderField({ label, field, order, onChange }: OrderFieldProps): ReactNode {
  if (field.type === 'boolean')
    return <Tick label={label} checked={order === true} onChange={() => onChange(!order)} />;
  const change = (text: string): void =>
    onChange(text === '' ? null : field.type === 'number' ? readNumber(text) : text);
  const choices = field.type === 'choice' ? field.choices : field.suggestions;
  if (!choices) {
    return (
      <Field
        label={label}
        {...(field.type === 'number' && forNumber(field))}
        placeholder={field.hint}
        defaultValue={String(order ?? '')}
        onEnter={change}
      />
    );
  }
  const offered = new Set([...choices, order ?? ''].map(String).filter(Boolean));
  const options = Array.from(offered, (choice) => [choice, field.options?.[choice]?.[0] ?? choice] as const);
  return (
    <Choice
      label={label}
      value={String(order ?? '')}
      options={[['', field.hint ?? 'None'], ...options]}
      onChange={({ target }) => change(target.value)}
    />
  );
}
