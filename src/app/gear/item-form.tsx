import { type ReactNode, useEffect, useRef } from 'react';
import { Refusal } from '../../base/refusal.ts';
import { quote } from '../../base/words.ts';
import { parseSpan } from '../../dice/duration.ts';
import type { GearItem } from '../../rules/gear.ts';
import { type OwnItem, readyMadeCalled } from '../../rules/gear-items.ts';
import { levelName, levelsOf } from '../../rules/levels.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Choice, Field, Form, NumberField, numberIn, textIn } from '../ui/field.tsx';

interface Props {
  start: OwnItem;
  canWear: boolean;
  onDone: (item: GearItem) => void;
}

/** Describes an item of the GM's own. It asks only for the effects that the game can use. */
export function ItemForm({ start, canWear, onDone }: Props): ReactNode {
  const { rules } = useTable().state;
  const { bonus, resist } = ruleSetOf(rules).gear ?? {};
  const levels = levelsOf(rules);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    form.current!.querySelector('input')!.focus({ preventScroll: true });
    form.current!.scrollIntoView({ block: 'nearest' });
  }, []);
  const checkName = (name: string): void => {
    if (readyMadeCalled(rules, name))
      throw new Refusal('bad-input', `${quote(name)} is a ready-made item: give yours another name`);
  };
  const submit = (data: FormData): void => {
    const text = (key: string): string => textIn(data, key);
    const counts = levels
      .map(({ name: level }, place) => [level, text(`counts-${place}`)])
      .filter(([, as]) => as);
    onDone({
      name: text('name'),
      ...(counts.length > 0 && { counts: Object.fromEntries(counts) }),
      ...(text('bonus') && { bonus: numberIn(data, 'bonus')! }),
      ...(text('resist') && { resist: numberIn(data, 'resist')! }),
      ...(text('lasts') && { lasts: text('lasts') }),
    });
  };
  const countsAs = (level: number): string => {
    const as = start.counts?.find((each) => each.level === level)?.as;
    return as === undefined || as === level ? '' : levelName(rules, as);
  };
  return (
    <Form ref={form} className="stack item-form" onDone={submit}>
      <div className="columns item-fields">
        <Field label="Name" name="name" required check={checkName} defaultValue={start.name} />
        <Field
          label="Lasts"
          name="lasts"
          check={parseSpan}
          placeholder="Until taken off"
          defaultValue={start.lasts}
        />
        {bonus && <NumberField label={`Adds to ${bonus}`} name="bonus" defaultValue={start.bonus} />}
        {resist && (
          <NumberField label={`Takes off ${resist}`} name="resist" min={0} defaultValue={start.resist} />
        )}
        {levels.slice(1).map(({ name, label }, index) => (
          <Choice
            key={name}
            label={`${label} counts as`}
            name={`counts-${index + 1}`}
            defaultValue={countsAs(index + 1)}
            options={levels.map((other) =>
              other.name === name ? ['', 'Itself'] : [other.name, other.label],
            )}
          />
        ))}
      </div>
      <Button type="submit" look="primary" disabled={!canWear}>
        Put it on, and remember it
      </Button>
    </Form>
  );
}
