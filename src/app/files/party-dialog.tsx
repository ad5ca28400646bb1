import { Upload } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { plural } from '../../base/words.ts';
import { immunityLabels } from '../../campaign/wording/labels.ts';
import { type Fields, fieldLabel, type Values } from '../../rules/fields.ts';
import { itemLabel } from '../../rules/gear-items.ts';
import { termsOf } from '../../rules/levels.ts';
import { allRuleSets, ruleSetOf } from '../../rules/registry.ts';
import type { Rules, Sheet } from '../../rules/types.ts';
import { useTable } from '../table/context.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Choice, Tick } from '../ui/field.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { fieldsWhere } from '../ui/form-values.ts';
import { usePaged } from '../ui/paged.tsx';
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
  const deliver: Destination['deliver'] = async (_system, _name, make) => {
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
        <p className="soft small grow">CSV or TSV{actors && `, or ${actors.label}`}.</p>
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
  const arrivals = useMemo(() => arrivalsOf(party, state?.creatures ?? []), [party, state]);
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  // Importing a party for a second time must not double it.
  const rows = arrivals.map((each) => ({ ...each, isWanted: ticks.get(each.sheet.name) ?? !each.isHere }));
  const [shown, more] = usePaged(rows, ROWS_AT_FIRST);
  const wanted = rows.filter(({ isWanted }) => isWanted);
  const characters = wanted.map(({ sheet }) => sheet);
  const label = characters.length > 0 ? `Add ${plural(characters.length, 'character')}` : 'Add characters';
  const make: MakeCommand = async () => ({
    do: 'sequence',
    title: 'Party imported',
    steps: [{ do: 'add', characters }],
  });
  return (
    <Dialog
      title="Import party"
      subtitle={!state && 'This starts a new campaign.'}
      onClose={onClose}
      footer={
        <DeliverButtons
          destination={{ ...destination, system: party.system }}
          label={label}
          make={characters.length > 0 ? make : undefined}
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
          {shown.map(({ sheet, isHere, isWanted }) => (
            <li key={sheet.name}>
              <Tick
                checked={isWanted}
                onChange={({ target }) => setTicks(new Map(ticks).set(sheet.name, target.checked))}
                label={
                  <>
                    <b>{sheet.name}</b> <span className="soft">{secretsOf(sheet)}</span>
                    {isHere && <small>The party has one of this name. Tick to add another.</small>}
                    <small className="soft">
                      {summaryOf(sheet, state?.rules ?? ruleSetOf(party.system!).defaultRules)}
                    </small>
                  </>
                }
              />
            </li>
          ))}
        </ul>
      )}
      {more}
      <Sentences title="Notes" sentences={party.notes} />
    </Dialog>
  );
}

/** The label and value of each field that a form shows at first, with groups opened out. */
function mainValues(fields: Fields, values: Values): [label: string, value: unknown][] {
  return Object.entries(fields).flatMap(([key, field]): [string, unknown][] => {
    if (field.advanced || key === 'maxHp') return [];
    if (field.type === 'group') return mainValues(field.fields, (values[key] ?? {}) as Values);
    return [[fieldLabel(key, field), values[key]]];
  });
}

function secretsOf({ hidden, npc = hidden, sicknessHidden }: Sheet): string {
  const marks = [npc && 'monster', hidden && 'hidden', sicknessHidden && 'sickness hidden'].filter(Boolean);
  return marks.length > 0 ? `(${marks.join(', ')})` : '';
}

function summaryOf(sheet: Sheet, rules: Rules): string {
  const { sheet: fields = {}, sheetSummary } = ruleSetOf(rules);
  const given = (isGroup: boolean): [string, unknown][] =>
    mainValues(
      fieldsWhere(fields, ({ type }) => (type === 'group') === isGroup),
      sheet,
    ).filter(([, value]) => value !== undefined);
  return [
    `HP ${sheet.hp}/${sheet.maxHp ?? sheet.hp}`,
    ...(sheetSummary?.(sheet) ?? given(false).map(([label, value]) => `${label} ${value}`)),
    ...given(true).map(([label, score]) => `${label.slice(0, 3).toUpperCase()}\u00a0${score}`),
    sheet.immune?.length ? `Immune to ${immunityLabels(sheet.immune, termsOf(rules)).join(', ')}` : '',
    ...(sheet.gear ?? []).map((item) => itemLabel(rules, item)),
  ]
    .filter(Boolean)
    .join(' · ');
}
