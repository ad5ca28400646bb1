import type { ReactNode } from 'react';
import { PURPOSE_LABELS } from '../../campaign/wording/labels.ts';
import type { System } from '../../rules/rules.ts';
import { LABYRINTH_LORD_PURPOSES, type Purpose, UNDER_PURPOSES } from '../../rules/turn.ts';
import { Button } from '../ui/button.tsx';
import { Group, Tick } from '../ui/field.tsx';

const HABITS: Record<System, Record<string, readonly Purpose[]>> = {
  under: { None: [], 'Attack and damage': ['attack', 'damage'], 'Every roll': UNDER_PURPOSES },
  'labyrinth-lord': {
    None: [],
    'Death saves': ['deathSave'],
    'All saves': ['save', 'deathSave'],
    'Every roll': LABYRINTH_LORD_PURPOSES,
  },
};

interface RealDiceProps {
  system: System;
  chosen: readonly Purpose[];
  onChange: (purposes: Purpose[]) => void;
}

/** Which of a character's rolls are made at the table. */
export function RealDice({ system, chosen, onChange }: RealDiceProps): ReactNode {
  const habits = HABITS[system];
  const all = habits['Every roll']!;
  const isChosen = (purposes: readonly Purpose[]): boolean =>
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
      <details>
        <summary className="soft">Choose roll by roll</summary>
        <div className="columns">
          {all.map((purpose) => (
            <Tick
              key={purpose}
              label={PURPOSE_LABELS[purpose]}
              checked={chosen.includes(purpose)}
              onChange={() => onChange(all.filter((each) => chosen.includes(each) !== (each === purpose)))}
            />
          ))}
        </div>
      </details>
    </Group>
  );
}
