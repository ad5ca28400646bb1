import { Upload } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { capitalised, plural } from '../../base/words.ts';
import { SYSTEM_LABELS, SYSTEMS, type System } from '../../rules/rules.ts';
import type { Sheet } from '../../rules/sheet.ts';
import { useTable } from '../table/context.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Choice, Tick } from '../ui/field.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { usePaged } from '../ui/paged.tsx';
import { DeliverButtons, type Destination, type MakeCommand } from './destination.tsx';
import { importFiles, PASTED } from './inbox.ts';
import { arrivalsOf, type PartyFile, partyOf } from './party-files.ts';
import { Sentences } from './reading-dialogs.tsx';
import './files.css';

const ROWS_AT_FIRST = 50;
const EXAMPLES: Record<System, string> = {
  under: 'Name, HP, Bodily Defense, Physique, Dexterity\nMara, 30, 14, 6, 5',
  'labyrinth-lord': 'Name, HP, Class, Level, CON\nMara, 12/20, Fighter, 3, 13',
};

/** A box to paste a party into, and a button for a file. */
export function PasteDialog(): ReactNode {
  const { session, state, close } = useTable();
  const { system } = state.rules;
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
          placeholder={EXAMPLES[system]}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <div className="row">
        <FileButton icon={Upload} multiple onFiles={importFiles}>
          Choose files
        </FileButton>
        <p className="soft small grow">
          CSV or TSV{system === 'labyrinth-lord' && ', or Old-School Essentials actors from Foundry'}.
        </p>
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
  const [chosenSystem, setChosenSystem] = useState<System>();
  const given = destination.system ?? chosenSystem;
  const party = useMemo(() => partyOf(files, given), [files, given]);
  const arrivals = useMemo(() => arrivalsOf(party, state?.creatures ?? []), [party, state]);
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  // Importing a party for a second time must not double it.
  const rows = arrivals.map((each) => ({ ...each, isWanted: ticks.get(each.sheet.name) ?? !each.isHere }));
  const [shown, more] = usePaged(rows, ROWS_AT_FIRST);
  const wanted = rows.filter(({ isWanted }) => isWanted);
  const characters = wanted.map(({ sheet }) => sheet);
  // Players are shown the HP and scores of their own party only.
  const monsters = wanted.filter(({ isMonster }) => isMonster).map(({ sheet }) => sheet.name);
  const label = characters.length > 0 ? `Add ${plural(characters.length, 'character')}` : 'Add characters';
  const make: MakeCommand = async () => ({
    do: 'sequence',
    title: 'Party imported',
    steps: [
      { do: 'add', characters },
      ...monsters.map((who) => ({ do: 'set' as const, who, to: { npc: true } })),
    ],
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
            ...SYSTEMS.map((each) => [each, SYSTEM_LABELS[each]] as const),
          ]}
          onChange={({ target }) => setChosenSystem((target.value as System) || undefined)}
        />
      )}
      {rows.length > 0 && (
        <ul className="files-arrivals" aria-label="Characters">
          {shown.map(({ sheet, isHere, isMonster, isWanted }) => (
            <li key={sheet.name}>
              <Tick
                checked={isWanted}
                onChange={({ target }) => setTicks(new Map(ticks).set(sheet.name, target.checked))}
                label={
                  <>
                    <b>{sheet.name}</b> {isMonster && <span className="soft">(monster)</span>}
                    {isHere && <small>The party has one of this name. Tick to add another.</small>}
                    <small className="soft">{summaryOf(sheet)}</small>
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

function summaryOf(sheet: Sheet): string {
  const defence =
    'bodilyDefense' in sheet
      ? [`Bodily Defense ${sheet.bodilyDefense}`]
      : [
          capitalised([sheet.class, sheet.level].filter((part) => part !== undefined).join(' level ')),
          sheet.save !== undefined && `Save ${sheet.save}`,
        ];
  const scores = Object.entries(sheet.attributes ?? {}).map(
    ([name, score]) => `${name.slice(0, 3).toUpperCase()}\u00a0${score}`,
  );
  const immune = sheet.immune?.length ? `Immune to ${sheet.immune.join(', ')}` : '';
  return [`HP ${sheet.hp}/${sheet.maxHp ?? sheet.hp}`, ...defence, ...scores, immune]
    .filter(Boolean)
    .join(' · ');
}
