import { Upload } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { plural } from '../../base/words.ts';
import { allRuleSets, ruleSetOf } from '../../rules/registry.ts';
import { useTable } from '../table/context.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Choice } from '../ui/field.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { usePaged } from '../ui/paged.tsx';
import { ArrivalRow, mainValues, type Use, usualUse } from './arrival-row.tsx';
import { DeliverButtons, type Destination, type MakeCommand } from './destination.tsx';
import { importFiles, PASTED } from './inbox.ts';
import { arrivalsOf, type PartyFile, partyOf } from './party-files.ts';
import { Sentences } from './reading-dialogs.tsx';
import './files.css';

const ROWS_AT_FIRST = 50;

/** A box to paste a party into, and a button for a file. */
export function PasteDialog(): ReactNode {
  const { session, state, close } = useTable();
  const { id: system, partyExample, sheetFields, actors } = ruleSetOf(state.rules);
  const headings = mainValues(sheetFields, {}).map(([label]) => label);
  const [text, setText] = useState('');
  const settled = useDeferredValue(text);
  const files = useMemo(
    () => (settled.trim() ? [{ file: { name: PASTED }, bytes: new TextEncoder().encode(settled) }] : []),
    [settled],
  );
  const deliver: Destination['deliver'] = async (_system, make) => {
    session.send({ type: 'command', command: await make(session) });
    close();
  };
  return (
    <PartyDialog files={files} destination={{ session, state, system, deliver }} onClose={close}>
      <label className="field">
        <span>Paste cells from a spreadsheet, with their headings</span>
        <textarea
          className="files-paste"
          rows={5}
          wrap="off"
          spellCheck={false}
          data-autofocus
          placeholder={partyExample ?? headings.join(', ')}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <div className="row">
        <FileButton icon={Upload} multiple onFiles={importFiles}>
          Choose files
        </FileButton>
        <p className="soft small grow">CSV, TSV or a Markdown table{actors && `, or ${actors.label}`}.</p>
      </div>
    </PartyDialog>
  );
}

interface Props {
  files: readonly PartyFile[];
  destination: Destination;
  onClose: () => void;
  children?: ReactNode;
}

/** Shows who is in some files before they join the party. */
export function PartyDialog({ files, destination, onClose, children }: Props): ReactNode {
  const { state } = destination;
  const [chosenSystem, setChosenSystem] = useState<string>();
  const given = destination.system ?? chosenSystem;
  const party = useMemo(() => partyOf(files, given, state), [files, given, state]);
  const arrivals = useMemo(() => arrivalsOf(party, state), [party, state]);
  const [uses, setUses] = useState<ReadonlyMap<string, Use>>(new Map());
  const rows = arrivals.map((each) => ({ ...each, use: uses.get(each.sheet.name) ?? usualUse(each) }));
  const [shown, more] = usePaged(rows, ROWS_AT_FIRST);
  const characters = rows.flatMap(({ sheet, use }) => (use === 'add' ? [sheet] : []));
  const updates = rows.flatMap(({ known, use }) => (known && use === 'update' ? [known.command] : []));
  const steps = [...updates, ...(characters.length > 0 ? [{ do: 'add', characters } as const] : [])];
  const make: MakeCommand = async () => ({ do: 'sequence', title: 'Party imported', steps });
  return (
    <Dialog
      title="Import party"
      subtitle={!state && 'This starts a new campaign.'}
      onClose={onClose}
      footer={
        <DeliverButtons
          destination={{ ...destination, system: party.system }}
          label={labelFor(characters.length, updates.length)}
          make={steps.length > 0 ? make : undefined}
        />
      }
    >
      {children}
      {party.problems.map((problem, index) => (
        <p key={index} className="files-problem" role="alert">
          {problem}
        </p>
      ))}
      {!destination.system && (
        <Choice
          label="Read it for"
          value={chosenSystem ?? ''}
          options={[
            ['', 'The rules that its headings fit'],
            ...allRuleSets().map(({ id, label }) => [id, label] as const),
          ]}
          onChange={({ target }) => setChosenSystem(target.value || undefined)}
        />
      )}
      {rows.length > 0 && (
        <ul className="files-arrivals" aria-label="Characters">
          {shown.map((row) => (
            <ArrivalRow
              key={row.sheet.name}
              {...row}
              rules={state?.rules ?? ruleSetOf(party.system!).defaultRules}
              onUse={(use) => setUses(new Map(uses).set(row.sheet.name, use))}
            />
          ))}
        </ul>
      )}
      {more}
      <Sentences title="Notes" sentences={party.notes} />
    </Dialog>
  );
}

function labelFor(added: number, updated: number): string {
  if (updated === 0) return added > 0 ? `Add ${plural(added, 'character')}` : 'Add characters';
  return added > 0 ? `Add ${added} and update ${updated}` : `Update ${plural(updated, 'character')}`;
}
