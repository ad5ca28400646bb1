import type { ReactNode } from 'react';
import { EVERY_ROLL } from '../../campaign/dice-source.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Group, Tick } from '../ui/field.tsx';

interface RealDiceProps {
  chosen: readonly string[];
  onChange: (purposes: string[]) => void;
}

/** Which of a character's rolls are made at the table. */
export function RealDice({ chosen, onChange }: RealDiceProps): ReactNode {
  const { rolls, realDiceHabits } = ruleSetOf(useTable().state.rules);
  const all = Object.keys(rolls);
  const habits = { None: [], ...realDiceHabits, 'Every roll': all.length > 0 ? all : [EVERY_ROLL] };
  const isChosen = (purposes: readonly string[]): boolean =>
    purposes.length === chosen.length && purposes.every((purpose) => chosen.includes(purpose));
  return (
    <Group title="Real dice for">
      <div className="row">
        {Object.entries(habits).map(([label, purposes]) => (
          <Button key={label} aria-pressed={isChosen(purposes)} onClick={() => onChange([...purposes])}>
            {label}
          </Button>
        ))}
      </div>
      <details hidden={all.length === 0}>
        <summary className="soft">Choose roll by roll</summary>
        <div className="columns">
          {all.map((purpose) => (
            <Tick
              key={purpose}
              label={rolls[purpose]!.label}
              checked={chosen.includes(purpose)}
              onChange={() => onChange(all.filter((each) => chosen.includes(each) !== (each === purpose)))}
            />
          ))}
        </div>
      </details>
    </Group>
  );
}
