import { Download, RotateCcw, Upload } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { writeHouseRules } from '../../formats/house-rules-file.ts';
import type { Values } from '../../rules/fields.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import { changedRules, differences } from '../../rules/rules.ts';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { isSound } from '../ui/checks.ts';
import { download } from '../ui/download.ts';
import { Form } from '../ui/field.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { readChanges } from '../ui/form-values.ts';
import { leaveDialog } from '../ui/leaving.tsx';
import { announce, attempt } from '../ui/notice.tsx';
import { ValueFields } from '../ui/value-fields.tsx';
import { loadHouseRules } from './load-house-rules.ts';

/** The page of the settings on which every number of the rules can be changed. */
export function HouseRules({ onReplaced }: { onReplaced: () => void }): ReactNode {
  const { state, session, run } = useTable();
  const { rules } = state;
  const { defaultRules, numberFields } = ruleSetOf(rules);
  const form = useRef<HTMLFormElement>(null);
  const changesIn = (data: FormData): Values => readChanges(data, numberFields, rules.numbers);
  const apply = (data: FormData): void => {
    const numbers = changesIn(data);
    if (Object.keys(numbers).length === 0 || run({ do: 'rules', numbers }))
      announce('These numbers are in force.');
  };
  /** The file gets the numbers as they are on the screen, in force or not. */
  const save = (): void => {
    const shown = changedRules(rules, { numbers: changesIn(new FormData(form.current!)) });
    download(
      `${state.name} house rules.json`,
      new Blob([writeHouseRules(shown)], { type: 'application/json' }),
    );
  };
  const load = async (file: File): Promise<void> => {
    await loadHouseRules(file, session);
    onReplaced();
  };
  const reset = (): void => {
    if (differences(defaultRules, rules).length > 0) run({ do: 'rules', replace: true });
    onReplaced();
  };
  return (
    <>
      <div className="row">
        <Button icon={Download} onClick={() => isSound(form.current!) && attempt(save)}>
          Save to a file
        </Button>
        <FileButton icon={Upload} accept=".json" onFiles={([file]) => leaveDialog(() => load(file!))}>
          Load from a file
        </FileButton>
        <Button icon={RotateCcw} onClick={() => leaveDialog(reset)}>
          Back to the defaults
        </Button>
      </div>
      <Form ref={form} id="numbers" className="stack spaced numbers" onDone={apply}>
        <ValueFields fields={numberFields} values={rules.numbers} isEditing />
      </Form>
    </>
  );
}
