import type { ReactNode } from 'react';
import { plural } from '../../base/words.ts';
import type { Creature } from '../../campaign/state.ts';
import { immunityLabels } from '../../campaign/wording/labels.ts';
import { sheetOf } from '../../rules/character.ts';
import { type Fields, fieldLabel, type Values } from '../../rules/fields.ts';
import { USUAL_SPEED } from '../../rules/game.ts';
import { wornBy } from '../../rules/gear.ts';
import { itemLabel } from '../../rules/gear-items.ts';
import { termsOf } from '../../rules/levels.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Rules, Sheet } from '../../rules/types.ts';
import { Choice, Tick } from '../ui/field.tsx';
import { fieldsWhere } from '../ui/form-values.ts';
import type { Arrival } from './party-files.ts';

export type Use = 'add' | 'update' | 'leave';

/** A second import must not double the party. A monster of a known name may well be another one, so the GM says. */
export function usualUse({ sheet, known }: Arrival): Use {
  if (!known) return 'add';
  return known.isChanged && !known.creature.npc && !sheet.npc ? 'update' : 'leave';
}

interface Props extends Arrival {
  use: Use;
  rules: Rules;
  onUse: (use: Use) => void;
}

/** One sheet of an import, and what is to be done with it. */
export function ArrivalRow({ sheet, known, use, rules, onUse }: Props): ReactNode {
  const written = <small className="soft">{summaryOf(sheet, rules)}</small>;
  if (!known)
    return (
      <li>
        <Tick
          checked={use === 'add'}
          onChange={({ target }) => onUse(target.checked ? 'add' : 'leave')}
          label={
            <>
              <b>{sheet.name}</b> <span className="soft">{secretsOf(sheet)}</span>
              {written}
            </>
          }
        />
      </li>
    );
  const { creature, updated, isChanged } = known;
  const inPlay = (each: Creature): string =>
    [
      summaryOf({ ...sheetOf(each), maxHp: each.maxHp }, rules),
      ...wornBy(each).map(({ name }) => name),
      secretsOf(each),
      each.dead && 'Dead',
    ]
      .filter(Boolean)
      .join(' · ');
  const options: [Use, string][] = [
    ['add', `Add another, as ${sheet.name}`],
    ['leave', 'Leave as they are'],
  ];
  if (isChanged) options.unshift(['update', 'Update, and keep wounds and sickness']);
  return (
    <li>
      <Choice
        label={`${creature.name} is already here${isChanged || typeof updated === 'string' ? '' : ', and up to date'}`}
        value={use}
        options={options}
        onChange={({ target }) => onUse(target.value as Use)}
      />
      {use === 'add' ? written : <small className="soft">Now: {inPlay(creature)}</small>}
      {typeof updated === 'string' ? (
        <small>This sheet cannot update them: {updated}</small>
      ) : (
        use === 'update' && <small>After: {inPlay(updated)}</small>
      )}
    </li>
  );
}

/** The label and value of each field that a form shows at first, with groups opened out. */
export function mainValues(fields: Fields, values: Values): [label: string, value: unknown][] {
  return Object.entries(fields).flatMap(([key, field]): [string, unknown][] => {
    if (field.advanced || key === 'maxHp') return [];
    if (field.type === 'group') return mainValues(field.fields, (values[key] ?? {}) as Values);
    return [[fieldLabel(key, field), values[key]]];
  });
}

function secretsOf({
  hidden,
  npc = hidden,
  sicknessHidden,
}: Pick<Sheet, 'hidden' | 'npc' | 'sicknessHidden'>): string {
  const marks = [npc && 'monster', hidden && 'hidden', sicknessHidden && 'sickness hidden'].filter(Boolean);
  return marks.length > 0 ? `(${marks.join(', ')})` : '';
}

function summaryOf(sheet: Sheet, rules: Rules): string {
  const { sheet: fields = {}, sheetSummary } = ruleSetOf(rules);
  const given = (isGroup: boolean): [string, unknown][] =>
    mainValues(
      fieldsWhere(fields, ({ type }) => (type === 'group') === isGroup),
      sheet,
    ).filter(([, value]) => value !== undefined);
  return [
    `HP ${sheet.hp}/${sheet.maxHp ?? sheet.hp}`,
    ...(sheetSummary?.(sheet) ?? given(false).map(([label, value]) => `${label} ${value}`)),
    ...given(true).map(([label, score]) => `${label.slice(0, 3).toUpperCase()}\u00a0${score}`),
    `Speed\u00a0${plural(sheet.speed ?? USUAL_SPEED, 'square')}`,
    `Size\u00a0${sheet.size ?? 1}`,
    sheet.immune?.length ? `Immune to ${immunityLabels(sheet.immune, termsOf(rules)).join(', ')}` : '',
    ...(sheet.gear ?? []).map((item) => itemLabel(rules, item)),
  ]
    .filter(Boolean)
    .join(' · ');
}
