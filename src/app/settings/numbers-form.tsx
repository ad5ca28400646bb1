import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { capitalised } from '../../base/words.ts';
import {
  CLASSES,
  type LabyrinthLordRules,
  type Symptom,
  type SymptomEffect,
} from '../../rules/labyrinth-lord/numbers.ts';
import { useTable } from '../table/context.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Choice, Field, Form, Group, Tick } from '../ui/field.tsx';
import { announce } from '../ui/notice.tsx';
import { readValues, ValueFields } from '../ui/value-fields.tsx';
import './settings.css';

type Numbers = LabyrinthLordRules['numbers'];

const EFFECT_LABELS: Record<SymptomEffect, string> = {
  none: 'No effect on rolls',
  fatigue: 'Daily fatigue check',
  brain: 'Intelligence and a slot',
  bleeding: 'Daily bleeding',
  saves: 'Worse saves',
  lifespan: 'Shorter life',
  teeth: 'Daily teeth',
};

function savesText(bands: Numbers['saves']['elf']): string {
  return bands.map(({ fromLevel, target }) => `${fromLevel}: ${target}`).join(', ');
}

function savesIn(text: string): Numbers['saves']['elf'] {
  return [...text.matchAll(/(\d+)\s*:\s*(\d+)/g)].map(([, level, target]) => ({
    fromLevel: Number(level),
    target: Number(target),
  }));
}

/** Every number of the rule set, with the symptom and save tables where it has them. */
export function NumbersForm(): ReactNode {
  const { state, run } = useTable();
  const { symptomTable, saves, ...plain } = state.rules.numbers as Partial<Numbers>;
  const [symptoms, setSymptoms] = useState(symptomTable);
  const apply = (data: FormData): void => {
    const tables = saves && {
      symptomTable: symptoms,
      saves: Object.fromEntries(CLASSES.map((name) => [name, savesIn(String(data.get(`saves.${name}`)))])),
    };
    if (run({ do: 'rules', numbers: { ...readValues(data, plain, 'changed'), ...tables } }))
      announce('These numbers are in force.');
  };
  return (
    <Form id="numbers" className="stack spaced numbers" onDone={apply}>
      <ValueFields values={plain} />
      {symptoms && <SymptomTable rows={symptoms} onChange={setSymptoms} />}
      {saves && (
        <Group title="Save vs poison, as level: target">
          <div className="halves saves">
            {CLASSES.map((name) => (
              <Field
                key={name}
                label={capitalised(name)}
                name={`saves.${name}`}
                required
                pattern="(\s*\d+\s*:\s*\d+\s*[,;]?)+\s*"
                defaultValue={savesText(saves[name])}
              />
            ))}
          </div>
        </Group>
      )}
    </Form>
  );
}

function SymptomTable({
  rows,
  onChange,
}: {
  rows: Symptom[];
  onChange: (rows: Symptom[]) => void;
}): ReactNode {
  const add = (): void => {
    const id = `own-${Math.max(0, ...rows.map((row) => Number(/^own-(\d+)$/.exec(row.id)?.[1] ?? 0))) + 1}`;
    onChange([...rows, { id, name: '', note: '', effect: 'none', lasting: false }]);
  };
  return (
    <Group title={`Symptoms, on a d${rows.length}`}>
      {rows.map((row, index) => {
        const edit = (change: Partial<Symptom>): void => onChange(rows.with(index, { ...row, ...change }));
        return (
          <fieldset key={row.id} className="symptom-row" aria-label={`Symptom ${index + 1}`}>
            <Field
              label={`${index + 1}. Name`}
              required
              value={row.name}
              onChange={({ target }) => edit({ name: target.value })}
            />
            <Field
              label="In plain words"
              value={row.note}
              onChange={({ target }) => edit({ note: target.value })}
            />
            <Choice
              label="Effect"
              value={row.effect}
              options={Object.entries(EFFECT_LABELS)}
              onChange={({ target }) => edit({ effect: target.value as SymptomEffect })}
            />
            <div className="row">
              <Tick
                label="Lasting"
                className="grow"
                checked={row.lasting}
                onChange={() => edit({ lasting: !row.lasting })}
              />
              <IconButton
                label={`Delete symptom ${index + 1}`}
                icon={Trash2}
                onClick={() => onChange(rows.toSpliced(index, 1))}
              />
            </div>
          </fieldset>
        );
      })}
      <Button icon={Plus} onClick={add}>
        Add a symptom
      </Button>
    </Group>
  );
}
