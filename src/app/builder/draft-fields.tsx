import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-react';
import { createContext, type ReactNode, useContext, useState } from 'react';
import { LIMITS } from '../../base/limits.ts';
import { type FieldSpec, fieldLabel, mayBeLeftOut, schemaOf } from '../../rules/fields.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Choice, Field, Tick } from '../ui/field.tsx';
import type { ListField } from '../ui/form-values.ts';
import { useLevels } from '../ui/level.tsx';
import { choiceLabel } from '../ui/value-fields.tsx';
import { type GroupPart, nameOf, type Part, partOf, type Row, valueOfPart } from './draft.ts';

/** The controls of a draft, made from the fields that a rule set declares. */

interface FormFacts {
  /** The paths of the box at fault, and of the list of levels. */
  faultAt: string | undefined;
  levelsAt: string;
  /** Hears of the level whose row is being worked on. */
  onLevel: (row: Row) => void;
}

export const DraftForm = createContext<FormFacts>(undefined as never);

interface PartProps<Of extends FieldSpec = FieldSpec> {
  path: string;
  label: string;
  field: Of;
  part: Part;
  /** `box` is given when the change is typing. */
  onChange: (part: Part, box?: string) => void;
  isFocused?: boolean;
}

export function DraftField(props: PartProps): ReactNode {
  const { path, label, field, part, onChange, isFocused } = props;
  const { faultAt } = useContext(DraftForm);
  if (field.type === 'group') return <GroupFields {...props} field={field} />;
  if (field.type === 'list') return <Rows {...props} field={field} />;
  if (field.type === 'boolean')
    return <Tick label={label} name={path} checked={part === true} onChange={() => onChange(!part)} />;
  if (field.type === 'choice') {
    return (
      <Choice
        {...{ label, name: path, className: 'box-choice', value: (part as string) || field.choices[0] }}
        options={field.choices.map((choice) => [choice, choiceLabel(field, choice)])}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      />
    );
  }
  const value = valueOfPart(field, part);
  const isSound =
    value === undefined ? mayBeLeftOut(field) : schemaOf(field, 'changes').safeParse(value).success;
  const isNone = field.type === 'number' && field.orNone;
  return (
    <Field
      {...{ label, name: path, className: `box-${field.type}`, value: part as string, autoFocus: isFocused }}
      placeholder={isNone ? 'none' : String(field.default ?? field.hint ?? '')}
      inputMode={field.type === 'number' && (field.min ?? -1) >= 0 ? 'numeric' : 'text'}
      autoCapitalize={field.type === 'dice' || field.type === 'duration' ? 'off' : undefined}
      aria-invalid={!isSound || faultAt === path}
      onChange={({ currentTarget }) => onChange(currentTarget.value, path)}
    />
  );
}

type GroupField = FieldSpec & { type: 'group' };

function Members({ path, field, part, onChange, isFocused = false }: PartProps<GroupField>): ReactNode {
  const group = part as GroupPart;
  return Object.entries(field.fields).map(([key, member], place) => (
    <DraftField
      key={key}
      {...{ path: `${path}.${key}`, label: fieldLabel(key, member), field: member, part: group.parts[key]! }}
      isFocused={isFocused && place === 0}
      onChange={(next, box) => onChange({ ...group, parts: { ...group.parts, [key]: next } }, box)}
    />
  ));
}

function GroupFields(props: PartProps<GroupField>): ReactNode {
  const { label, field, onChange } = props;
  const group = props.part as GroupPart;
  const toggle = (): void => onChange({ ...group, isOn: !group.isOn });
  return (
    <fieldset className="boxes draft-group" aria-label={label}>
      {field.optional && <Tick label={label} className="switch" checked={group.isOn} onChange={toggle} />}
      {group.isOn && <Members {...props} />}
    </fieldset>
  );
}

/** A new level starts as a copy of the last, under a name that is free. */
function nextLevel(rows: readonly Row[], noun: string, blank: Part): Part {
  const names = rows.map((row) => nameOf(row).toLowerCase());
  let count = rows.length + 1;
  while (names.includes(`${noun} ${count}`.toLowerCase())) count++;
  const model = (rows.at(-1)?.part ?? blank) as GroupPart;
  return { ...model, parts: { ...model.parts, name: `${noun} ${count}` } };
}

function Rows({ path, label, field, part, onChange }: PartProps<ListField>): ReactNode {
  const { levelsAt, onLevel } = useContext(DraftForm);
  const { styleOf } = useLevels();
  const [addedId, setAddedId] = useState<number>();
  const rows = part as Row[];
  const { of } = field;
  const noun = of.label ?? 'Row';
  const areLevels = path === levelsAt;
  const add = (): void => {
    const id = Math.max(-1, ...rows.map((row) => row.id)) + 1;
    const blank = partOf(of, undefined);
    setAddedId(id);
    onChange([...rows, { id, part: areLevels ? nextLevel(rows, noun, blank) : blank }]);
  };
  const swap = (first: number): void => onChange(rows.toSpliced(first, 2, rows[first + 1]!, rows[first]!));
  return (
    <fieldset className={areLevels ? 'draft-rows levels' : 'draft-rows'} aria-label={label}>
      {rows.map((row, place) => {
        const title = `${noun.toLowerCase()} ${place + 1}`;
        const inner = {
          ...{ path: `${path}.${place}`, label: noun, part: row.part, isFocused: row.id === addedId },
          onChange: (next: Part, box?: string) => onChange(rows.with(place, { ...row, part: next }), box),
        };
        return (
          <fieldset
            key={row.id}
            className="draft-row"
            aria-label={`${noun} ${place + 1}`}
            onFocus={() => areLevels && onLevel(row)}
          >
            <span className="row-number" style={styleOf(areLevels ? place + 1 : 0)} aria-hidden>
              {place + 1}
            </span>
            <div className="boxes">
              {of.type === 'group' ? <Members {...inner} field={of} /> : <DraftField {...inner} field={of} />}
            </div>
            <div className="row-buttons">
              {areLevels && (
                <>
                  <IconButton
                    label={`Move ${title} up`}
                    icon={ArrowUp}
                    disabled={place === 0}
                    onClick={() => swap(place - 1)}
                  />
                  <IconButton
                    label={`Move ${title} down`}
                    icon={ArrowDown}
                    disabled={place === rows.length - 1}
                    onClick={() => swap(place)}
                  />
                </>
              )}
              <IconButton
                label={`Delete ${title}`}
                icon={Trash2}
                disabled={areLevels && rows.length === 1}
                onClick={() => onChange(rows.toSpliced(place, 1))}
              />
            </div>
          </fieldset>
        );
      })}
      <Button
        icon={Plus}
        disabled={rows.length >= (areLevels ? LIMITS.levels : (field.max ?? Infinity))}
        onClick={add}
      >
        Add {/^[aeiou]/i.test(noun) ? 'an' : 'a'} {noun.toLowerCase()}
      </Button>
    </fieldset>
  );
}
