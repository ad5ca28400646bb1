import { listOf } from '../../base/words.ts';
import { isValues } from '../../rules/fields.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Terms } from '../../rules/rule-set.ts';
import { EVERY_ROLL } from '../dice-source.ts';
import type { EventOf } from '../event.ts';
import { overrideFieldsOf } from '../overrides.ts';
import { detectorLabel, fieldAt, immunityLabels, pathLabel, rollLabel, valueLabel } from './labels.ts';

/** How the log tells of a value that the GM has changed, in the rules or on a character. */

export function ruleSentence({ path: [part, ...path], from, to, system }: EventOf<'rule'>): string {
  const { rulingFields, numberFields, builder } = ruleSetOf(system);
  if (part === 'rulings') {
    const choice = valueLabel(to, fieldAt(rulingFields, path)).toLowerCase();
    return `Ruling on “${pathLabel(rulingFields, path)}”: ${choice} from now on.`;
  }
  const [label, field] = [pathLabel(numberFields, path), fieldAt(numberFields, path)];
  const lead = builder ? 'The hazard changes' : 'House rule';
  if (Array.isArray(to)) return `${lead}: a new table for “${label}”.`;
  if (isValues(to) || isValues(from) || typeof to === 'boolean')
    return `${lead}: “${label}” is switched ${to ? 'on' : 'off'}.`;
  return `${lead}: “${label}” goes from ${valueLabel(from, field)} to ${valueLabel(to, field)}.`;
}

/** The rows of a table that went and came, or all of a group that was switched on or off. */
export function ruleWorking({ path: [, ...path], from, to, system }: EventOf<'rule'>): string[] {
  const field = fieldAt(ruleSetOf(system).numberFields, path);
  const rowsOf = (value: unknown): string[] =>
    [value]
      .flat()
      .filter(isValues)
      .map((row) => valueLabel(row, field?.type === 'list' ? field.of : field));
  const [was, is] = [rowsOf(from), rowsOf(to)];
  return [
    ...was.filter((row) => !is.includes(row)).map((row) => `Was: ${row}`),
    ...is.filter((row) => !was.includes(row)).map((row) => `Now: ${row}`),
  ];
}

function realDiceText(purposes: string[], system: string): string {
  if (purposes.length === 0) return 'has every die rolled by Hotzone';
  const all = Object.keys(ruleSetOf(system).rolls);
  const isAll =
    purposes.includes(EVERY_ROLL) || (all.length > 0 && all.every((one) => purposes.includes(one)));
  const labels = purposes.map((purpose) => rollLabel({ system }, purpose));
  return `rolls real dice for ${isAll ? 'everything' : listOf(labels)}`;
}

/** What can be said of a character in plain words, once one of the table's own values is `to`. */
export function plainChange(key: string, to: unknown, system: string, terms: Terms): string | undefined {
  switch (key) {
    case 'away':
      return to ? 'is away, and time stands still for them' : 'is back';
    case 'npc':
      return to ? 'leaves the party' : 'joins the party';
    case 'hidden':
      return to ? 'is hidden from the players' : 'is shown to the players';
    case 'sicknessHidden':
      return `has their sickness ${to ? 'hidden from' : 'shown to'} the players`;
    case 'geiger':
      return `${to ? 'now' : 'no longer'} has a ${detectorLabel(terms).replace('Detector', 'detector')}`;
    case 'realDice':
      return realDiceText(to as string[], system);
    case 'immune':
      return `is now immune to ${listOf(immunityLabels(to as string[], terms)) || 'nothing'}`;
    case 'pace':
      return `now feels ${terms.hazard} every ${to ? String(to).replace(/^1 (?=[a-z]+$)/, '') : 'round'}`;
    default:
      return undefined;
  }
}

export function overrideSentence(
  { field: key, from, to, system }: EventOf<'set'>,
  name: string,
  terms: Terms,
): string {
  const plain = plainChange(key, to, system, terms);
  if (plain) return `${name} ${plain}.`;
  if (key === 'name') return `${from} is now called ${to}.`;
  const [fields, path] = [overrideFieldsOf({ system }), key.split('.')];
  const [label, field] = [pathLabel(fields, path), fieldAt(fields, path)];
  if (typeof to === 'boolean') return `The GM ${to ? 'marks' : 'no longer marks'} ${name} as “${label}”.`;
  return `The GM changes ${name}: ${label} from ${valueLabel(from, field)} to ${valueLabel(to, field)}.`;
}
