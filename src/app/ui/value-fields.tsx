import type { ReactNode } from 'react';
import { capitalised } from '../../base/words.ts';
import { keyLabel } from '../../campaign/wording/labels.ts';
import { CLASSES, LIFE_STAGES } from '../../rules/labyrinth-lord/numbers.ts';
import { DAMAGE_TYPES } from '../../rules/values.ts';
import { Choice, Field, Group, Tick } from './field.tsx';
import './value-fields.css';

/** Fields for a character or a set of rules, made from the values themselves, and the way to read them back. */

export type Values = { [key: string]: unknown };

const CHOICES: Record<string, readonly string[]> = {
  class: ['', ...CLASSES],
  lifeStage: LIFE_STAGES,
  diesAt: LIFE_STAGES,
};
const HINTS: Record<string, string> = { spellSlots: 'as 2, 1', save: 'by class' };

function isGroup(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Single values come first, so that none is stranded under a group's heading. */
function rankOf(key: string, value: unknown): number {
  if (key === 'immune') return 3;
  return isGroup(value) ? 2 : Number(typeof value === 'boolean');
}

export function ValueFields({ values, prefix = '' }: { values: Values; prefix?: string }): ReactNode {
  const ordered = Object.entries(values).sort(([a], [b]) => rankOf(a, values[a]) - rankOf(b, values[b]));
  const isAllScores = Object.values(values).every((value) => typeof value === 'number');
  return (
    <div className={isAllScores ? 'columns values tight' : 'columns values'}>
      {ordered.map(([key, value]) => (
        <ValueField key={key} name={prefix + key} field={key} value={value} />
      ))}
    </div>
  );
}

function ValueField({ name, field, value }: { name: string; field: string; value: unknown }): ReactNode {
  const label = keyLabel(field);
  if (isGroup(value)) {
    return (
      <Group title={label}>
        <ValueFields values={value} prefix={`${name}.`} />
      </Group>
    );
  }
  if (field === 'immune') {
    return (
      <Group title={label}>
        <div className="row ticks">
          {DAMAGE_TYPES.map((type) => (
            <Tick
              key={type}
              label={capitalised(type)}
              name={name}
              value={type}
              defaultChecked={(value as string[]).includes(type)}
            />
          ))}
        </div>
      </Group>
    );
  }
  if (typeof value === 'boolean')
    return <Tick label={label} name={name} defaultChecked={value} className="wide" />;
  const text = Array.isArray(value) ? value.join(', ') : String(value ?? '');
  const choices = CHOICES[field];
  if (choices) {
    const options = choices.map((choice) => [choice, capitalised(choice) || 'None'] as const);
    return <Choice label={label} name={name} defaultValue={text} options={options} />;
  }
  const isText = typeof value === 'string' || Array.isArray(value);
  return (
    <Field
      label={label}
      name={name}
      type={isText ? 'text' : 'number'}
      className={field === 'name' || text.length > 12 ? 'double' : undefined}
      defaultValue={text}
      placeholder={HINTS[field]}
      required={value !== undefined && !Array.isArray(value)}
      data-autofocus={value === '' || undefined}
    />
  );
}

/** What the fields for `values` now hold. With `only: 'changed'`, the rest are left out. */
export function readValues(
  data: FormData,
  values: Values,
  only: 'all' | 'changed',
  prefix: string = '',
): Values {
  const entries = Object.entries(values).flatMap(([key, value]): [string, unknown][] => {
    const name = prefix + key;
    if (isGroup(value)) {
      const inner = readValues(data, value, only, `${name}.`);
      return Object.keys(inner).length > 0 ? [[key, inner]] : [];
    }
    const read = readValue(data, name, key, value);
    return read === undefined || (only === 'changed' && String(read) === String(value)) ? [] : [[key, read]];
  });
  return Object.fromEntries(entries);
}

function readValue(data: FormData, name: string, field: string, was: unknown): unknown {
  if (field === 'immune') return data.getAll(name);
  if (typeof was === 'boolean') return data.has(name);
  const text = String(data.get(name) ?? '').trim();
  if (Array.isArray(was)) return text.split(/[\s,;/]+/).flatMap((count) => (count ? [Number(count)] : []));
  if (text === '') return undefined;
  return typeof was === 'string' || field in CHOICES ? text : Number(text);
}
