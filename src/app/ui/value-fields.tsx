import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { type FieldSpec, type Fields, fieldLabel, type Values, withDefaults } from '../../rules/fields.ts';
import { newRowId } from '../../rules/row-ids.ts';
import { Button, IconButton } from './button.tsx';
import { noteEdit } from './edits.ts';
import { Choice, Field, forNumber, Group, Tick } from './field.tsx';
import { checkTyped, type ListField, listStyleOf, textOf } from './form-values.ts';
import './value-fields.css';

/** A form's controls, made from the fields that a rule set declares. form-values.ts reads them back. */

const LONGEST_SHORT_LABEL = 9;

export function choiceLabel({ options }: FieldSpec, choice: unknown): string {
  const plain = typeof choice === 'boolean' ? (choice ? 'Yes' : 'No') : fieldLabel(String(choice));
  return options?.[String(choice)]?.[0] ?? plain;
}

/** What there is to choose from: a choice's words, or the numbers of a field that names every one. */
function choicesOf(field: FieldSpec): readonly string[] | undefined {
  if (field.type === 'choice') return field.choices;
  if (field.type !== 'number' || field.min === undefined || field.max === undefined) return undefined;
  const named = Object.keys(field.options ?? {});
  return named.length === field.max - field.min + 1 ? named : undefined;
}

function holdsOnlyLists(field: FieldSpec): boolean {
  return field.type === 'group' && Object.values(field.fields).every(({ type }) => type === 'list');
}

/** Single values come first, so that none is stranded under a group's heading, and tables come last. */
function rankOf(field: FieldSpec): number {
  if (field.type === 'list') return { words: 0, pairs: 0, ticks: 3, rows: 4 }[listStyleOf(field)];
  if (field.type === 'group') return holdsOnlyLists(field) ? 5 : 2;
  return Number(field.type === 'boolean');
}

function layoutOf(fields: Fields): string {
  const all = Object.entries(fields);
  if (holdsOnlyLists({ type: 'group', fields })) return 'halves lists';
  if (all.some(([, field]) => field.type !== 'number' || choicesOf(field))) return 'columns values';
  const isWordy = all.some(([key, field]) => fieldLabel(key, field).length > LONGEST_SHORT_LABEL);
  return isWordy ? 'columns values tight wordy' : 'columns values tight';
}

interface SharedProps {
  /** Set where the form changes what exists. A value that is there can then be replaced, but not left empty. */
  isEditing?: boolean | undefined;
  /** Set within a group that may be left out altogether. */
  mayBeBlank?: boolean | undefined;
}

interface ValueFieldsProps extends SharedProps {
  fields: Fields;
  values: Values;
  prefix?: string;
}

export function ValueFields({ fields, values, prefix = '', ...shared }: ValueFieldsProps): ReactNode {
  const ordered = Object.entries(fields).sort(([, a], [, b]) => rankOf(a) - rankOf(b));
  return (
    <div className={layoutOf(fields)}>
      {ordered.map(([key, field]) => (
        <ValueField
          key={key}
          name={prefix + key}
          label={fieldLabel(key, field)}
          field={field}
          value={values[key]}
          {...shared}
        />
      ))}
    </div>
  );
}

interface ValueFieldProps extends SharedProps {
  name: string;
  label: string;
  field: FieldSpec;
  value: unknown;
}

export function ValueField(props: ValueFieldProps): ReactNode {
  const { name, label, field, value, isEditing, mayBeBlank } = props;
  const mayBeNull = field.nullable ?? field.type === 'timer';
  const mayBeNone = field.type === 'number' && field.orNone;
  const mayBeAbsent = mayBeNone || (field.optional && !(isEditing && value !== undefined));
  const isRequired = !(mayBeBlank || mayBeNull || mayBeAbsent);
  if (field.generated) return <input type="hidden" name={name} value={String(value)} />;
  if (field.type === 'boolean')
    return <Tick label={label} name={name} defaultChecked={value === true} className="wide" />;
  if (field.type === 'group') {
    const inner = { fields: field.fields, values: (value ?? {}) as Values, prefix: `${name}.` };
    return (
      <Group title={field.hint ?? label} data-group={label}>
        <ValueFields {...inner} isEditing={isEditing} mayBeBlank={!isRequired} />
      </Group>
    );
  }
  if (field.type === 'list' && listStyleOf(field) === 'ticks') return <Ticks {...props} field={field} />;
  if (field.type === 'list' && listStyleOf(field) === 'rows')
    return <Rows key={JSON.stringify(value)} {...props} field={field} />;
  const text = textOf(field, value);
  const choices = choicesOf(field);
  if (choices) {
    const options = choices.map((choice) => [choice, choiceLabel(field, choice)] as const);
    const none = isRequired ? [] : [['', 'None'] as const];
    const className = field.type === 'number' ? 'double' : undefined;
    return (
      <Choice
        label={label}
        name={name}
        className={className}
        defaultValue={text}
        options={[...none, ...options]}
      />
    );
  }
  return (
    <Field
      label={label}
      name={name}
      inputMode={field.type === 'number' ? forNumber(field).inputMode : undefined}
      // What the rules have counted up may pass the limit on what is typed.
      check={(typed) => typed === text || checkTyped(field, typed)}
      className={
        field.type === 'text'
          ? 'double prose'
          : field.type === 'name' || text.length > 12
            ? 'double'
            : undefined
      }
      defaultValue={text}
      placeholder={mayBeNone ? 'None' : field.hint}
      required={isRequired && field.type !== 'text' && (field.type !== 'list' || Boolean(field.min))}
      data-autofocus={(name === 'name' && text === '') || undefined}
    />
  );
}

function Ticks({ name, label, field: { of }, value }: ValueFieldProps & { field: ListField }): ReactNode {
  const ticked = (value ?? []) as string[];
  const choices = of.type === 'choice' ? of.choices : [];
  return (
    <Group title={label}>
      <div className="row ticks">
        {choices.map((choice) => (
          <Tick
            key={choice}
            label={choiceLabel(of, choice)}
            name={name}
            value={choice}
            defaultChecked={ticked.includes(choice)}
          />
        ))}
      </div>
    </Group>
  );
}

/** A row for the end of a table, with values of its own for the generated fields. */
function newRow(of: FieldSpec, others: unknown[]): unknown {
  if (of.type !== 'group') return of.default;
  const row = withDefaults(of.fields, {}, 'example');
  for (const [key, { generated }] of Object.entries(of.fields))
    if (generated) row[key] = newRowId(others.map((other) => (other as Values)[key]));
  return row;
}

function Rows({ name, label, field, value }: ValueFieldProps & { field: ListField }): ReactNode {
  const { of } = field;
  const noun = of.label ?? 'Row';
  // Deleted rows stay in this list, so that a row's place in it names its controls for good.
  const [rows, setRows] = useState(((value ?? []) as unknown[]).map((item) => ({ item, isKept: true })));
  const kept = [...rows.entries()].filter(([, { isKept }]) => isKept);
  /** It holds which rows there are, so that adding or deleting one counts as an edit. */
  const order = useRef<HTMLInputElement>(null);
  const change = (next: typeof rows): void => {
    noteEdit(order.current!);
    setRows(next);
  };
  const withNewRow = (all: typeof rows): typeof rows => {
    const items = all.map(({ item }) => item);
    return [...all, { item: newRow(of, items), isKept: true }];
  };
  const add = (): void => change(withNewRow(rows));
  /** Follows the rows that were kept from before the page closed. */
  const putBack = (written: string): void => {
    const keys = written.split(',').filter(Boolean).map(Number);
    let all = rows;
    while (all.length <= Math.max(...keys)) all = withNewRow(all);
    setRows(all.map(({ item }, key) => ({ item, isKept: keys.includes(key) })));
  };
  const cells = (item: unknown, prefix: string): ValueFieldProps[] =>
    of.type === 'group'
      ? Object.entries(of.fields).map(([key, column]) => ({
          ...{ name: `${prefix}.${key}`, label: fieldLabel(key, column) },
          ...{ field: column, value: (item as Values)[key] },
        }))
      : [{ name: prefix, label: noun, field: of, value: item }];
  return (
    <Group title={`${field.hint ?? label}${field.rolled ? `, on a d${kept.length}` : ''}`}>
      <input
        ref={order}
        type="hidden"
        aria-label={field.hint ?? label}
        value={kept.map(([key]) => key).join()}
        onInput={({ currentTarget }) => putBack(currentTarget.value)}
      />
      {kept.map(([key, { item }], place) => {
        const all = cells(item, `${name}.${key}`);
        const first = all.find((cell) => !cell.field.generated);
        return (
          <fieldset
            key={key}
            className="value-row"
            aria-label={`${noun} ${place + 1}`}
            data-group={`${noun} ${place + 1}`}
          >
            <input type="hidden" name={name} value={key} />
            {all.map((cell) => (
              <ValueField
                key={cell.name}
                {...cell}
                label={cell === first ? `${place + 1}. ${cell.label}` : cell.label}
              />
            ))}
            <IconButton
              label={`Delete ${noun.toLowerCase()} ${place + 1}`}
              icon={Trash2}
              onClick={() => change(rows.with(key, { item, isKept: false }))}
            />
          </fieldset>
        );
      })}
      <Button icon={Plus} onClick={add}>
        Add {/^[aeiou]/i.test(noun) ? 'an' : 'a'} {noun.toLowerCase()}
      </Button>
    </Group>
  );
}
