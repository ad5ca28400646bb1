import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';

interface Props<Value extends string> {
  label: string;
  value: Value;
  /** The words for each value. */
  options: Record<Value, string>;
  onPick: (value: Value) => void;
}

/** A row of buttons, of which one is pressed. */
export function Switch<Value extends string>({ label, value, options, onPick }: Props<Value>): ReactNode {
  return (
    <fieldset className="files-switch" aria-label={label}>
      {(Object.keys(options) as Value[]).map((each) => (
        <Button key={each} aria-pressed={each === value} onClick={() => onPick(each)}>
          {options[each]}
        </Button>
      ))}
    </fieldset>
  );
}
