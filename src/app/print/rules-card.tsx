import type { ReactNode } from 'react';
import { capitalised, listOf, plural } from '../../base/words.ts';
import type { Campaign } from '../../campaign/journal/campaign.ts';
import type { State } from '../../campaign/state.ts';
import { itemSentence } from '../../campaign/wording/gear.ts';
import { type FieldSpec, type Fields, fieldLabel, isValues, type Values } from '../../rules/fields.ts';
import { knownReadyMade, readyMadeItems } from '../../rules/gear-items.ts';
import { termsOf } from '../../rules/levels.ts';
import { isShipped, ruleSetOf } from '../../rules/registry.ts';
import type { CardBlock } from '../../rules/rule-set.ts';
import { hasHouseRules, rulingsThatApply } from '../../rules/rules.ts';
import { meaningOf } from '../../rules/toolkit.ts';
import type { Rules } from '../../rules/types.ts';
import { fieldsWhere, listStyleOf, textOf } from '../ui/form-values.ts';
import { choiceLabel } from '../ui/value-fields.tsx';

/** The campaign's own numbers, gear and rulings on one page. */
export function RulesCard({ campaign }: { campaign: Campaign }): ReactNode {
  const { rules } = campaign.state;
  const game = ruleSetOf(rules);
  return (
    <div className="stack rules-card">
      <h1>
        {capitalised(termsOf(rules).hazard)}: {game.label}
        {hasHouseRules(rules) && ', with house rules'}
      </h1>
      {(game.rulesCard?.(rules) ?? plainCard(rules)).map((block, place) => (
        <Block key={place} block={block} />
      ))}
      <Gear state={campaign.state} />
      <h2>Rulings in force{isShipped(game.id) && !game.builder && " (Hotzone's, not the rule text's)"}</h2>
      <Block block={{ list: rulingsIn(rules) }} />
    </div>
  );
}

/** The items run on in one paragraph, so that the card still fits its page. */
function Gear({ state: { rules, gear: own = [] } }: { state: State }): ReactNode {
  const items = [
    ...readyMadeItems(rules).map((item) => ({ item: knownReadyMade(rules, item), isOurs: item.ours })),
    ...own.map((item) => ({ item, isOurs: false })),
  ];
  if (items.length === 0) return null;
  return (
    <>
      <h2>Gear</h2>
      <p>
        {items.map(({ item, isOurs }) => (
          <span key={item.name}>
            <b>{item.name}</b>
            {isOurs && " (Hotzone's)"}: {itemSentence(item, rules)}{' '}
          </span>
        ))}
      </p>
    </>
  );
}

/** For a game that has no card of its own. */
function plainCard(rules: Rules): CardBlock[] {
  const { description, numbers = {} } = ruleSetOf(rules);
  const { band } = rules.numbers;
  const levels = `The levels, mildest first: ${listOf(termsOf(rules).levels)}.`;
  const spread = `A source keeps its level for ${plural(band, 'square')}, then drops a level every ${band} more.`;
  const rows = rowsOf(numbers, rules.numbers);
  return [
    { text: [description, levels, spread].filter(Boolean).join(' ') },
    ...(rows.length > 0 ? [{ head: ['Number', 'Value'], rows }] : []),
  ];
}

function rowsOf(fields: Fields, values: Values, within: string = ''): string[][] {
  return Object.entries(fields).flatMap(([key, field]) => {
    const [label, value] = [within + fieldLabel(key, field), values[key]];
    if (field.type === 'group' && isValues(value)) return rowsOf(field.fields, value, `${label}, `);
    if (field.type !== 'list' || listStyleOf(field) !== 'rows') return [[label, valueText(field, value)]];
    return ((value ?? []) as unknown[]).map((row, place) => [
      `${label} ${place + 1}`,
      valueText(field.of, row),
    ]);
  });
}

function valueText(field: FieldSpec, value: unknown): string {
  if (value === undefined || value === null) return 'None';
  if (field.type === 'choice' || field.type === 'boolean') return choiceLabel(field, value);
  if (field.type !== 'group') return textOf(field, value);
  const shown = fieldsWhere(field.fields, ({ generated }) => !generated);
  return rowsOf(shown, value as Values)
    .map((cells) => cells.join(': '))
    .join(' · ');
}

function rulingsIn(rules: Rules): (string | { lead: string; text: string })[] {
  const { deathAt, downAt } = rules.rulings;
  const { deathAt: _, downAt: __, ...switches } = rulingsThatApply(rules);
  const death = deathAt === undefined ? '' : ` A creature at ${deathAt} HP or less is dead.`;
  const down = downAt === undefined ? '' : ` One at ${downAt} HP or less is unconscious.`;
  return [
    `A round is ${rules.numbers.roundSeconds} seconds, and is resolved at its end.${death}${down}`,
    `${ruleSetOf(rules).sourcesIgnoreWalls?.(rules) ? 'Count distance straight through walls.' : 'Count distance by the shortest open path. Walls and closed doors block.'} Where sources overlap, the worst holds.`,
    'A round counts the worse of the square that a creature ends on and any level that it stepped up into.',
    ...Object.entries(switches).flatMap(([key, field]) => {
      const value = (rules.rulings as Values)[key];
      // A part of the game that is switched off goes unmentioned.
      if (!value && Object.values(ruleSetOf(rules).rulingFields).some(({ needs }) => needs === key))
        return [];
      return {
        lead: `${fieldLabel(key, field)}.`,
        text: meaningOf(field, value) || `${valueText(field, value)}.`,
      };
    }),
  ];
}

function Block({ block }: { block: CardBlock }): ReactNode {
  if ('text' in block) return <p>{block.text}</p>;
  if ('list' in block) {
    return (
      <ul>
        {block.list.map((item, place) => (
          <li key={place}>
            {typeof item === 'string' ? (
              item
            ) : (
              <>
                <b>{item.lead}</b> {item.text}
              </>
            )}
          </li>
        ))}
      </ul>
    );
  }
  return (
    <table>
      <thead>
        <tr>
          {block.head.map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {block.rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
