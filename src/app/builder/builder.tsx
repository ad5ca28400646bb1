import { Download, RotateCcw, TriangleAlert, Undo2, Upload } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { hashText } from '../../base/hash.ts';
import { capitalised } from '../../base/words.ts';
import type { CommandOf } from '../../campaign/commands/schema.ts';
import type { State } from '../../campaign/state.ts';
import { writeHouseRules } from '../../formats/house-rules-file.ts';
import { ordinarySheet, sheetOf } from '../../rules/character.ts';
import { fieldLabel, fieldNamed } from '../../rules/fields.ts';
import type { Game } from '../../rules/game.ts';
import { termsOf, topLevel } from '../../rules/levels.ts';
import { isShipped } from '../../rules/registry.ts';
import { newRules } from '../../rules/rules.ts';
import type { Rules, Sheet } from '../../rules/types.ts';
import { takeRulesFiles } from '../files/inbox.ts';
import { readRulesFile } from '../settings/load-house-rules.ts';
import { Button, IconButton, Tile } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { download } from '../ui/download.ts';
import { FileButton } from '../ui/file-button.tsx';
import { LevelLabels } from '../ui/level.tsx';
import { complain } from '../ui/notice.tsx';
import { Effects, Heirs, useEffects } from './campaign-effects.tsx';
import { commandFor, type Draft, draftOf, levelFates, levelRows, nameOf, rulesOf } from './draft.ts';
import { DraftField, DraftForm } from './draft-fields.tsx';
import { Preview } from './preview.tsx';
import { useDraft } from './use-draft.ts';
import './builder.css';

interface BuilderProps {
  /** A rule set that declares a `builder`. */
  game: Game;
  /** The campaign whose hazard is being changed, if it is not a new one. */
  campaign?: { id: string; state: State };
  /** Gives whether the hazard was put to use. */
  onUse: (rules: Rules, command: CommandOf<'rules'>) => boolean | Promise<boolean>;
  onClose: () => void;
}

function sampleFor(game: Game, state: State | undefined): Sheet {
  const member = state?.creatures.find(({ npc }) => !npc);
  const sheet = member ? sheetOf(member) : (game.example?.characters[0] ?? ordinarySheet(game.id, 'Sample'));
  return { ...sheet, hp: sheet.maxHp ?? sheet.hp };
}

/** The form in which a GM builds a hazard, beside what it will do. */
export function Builder({ game, campaign, onUse, onClose }: BuilderProps): ReactNode {
  const state = campaign?.state;
  const opening = state?.rules ?? game.defaultRules;
  const fresh = useMemo(() => draftOf(game, opening, state !== undefined), [opening]);
  // A draft is shaped by the fields, so one that was typed into other fields is not taken up.
  const shape = useMemo(() => hashText(JSON.stringify([game.numberFields, game.rulingFields])), [game]);
  const { draft, isChanged, change, undo, forget } = useDraft(
    `hazard ${campaign?.id ?? game.id} ${shape}`,
    fresh,
  );
  const { rules, fault } = useMemo(() => rulesOf(game, draft), [draft]);
  const [lastSound, setLastSound] = useState(rules ?? opening);
  if (rules && rules !== lastSound) setLastSound(rules);

  const rows = levelRows(game, draft);
  const [rowId, setRowId] = useState<number>();
  const level = Math.min(topLevel(lastSound), rows.findIndex(({ id }) => id === rowId) + 1 || 1);
  const fates = state ? levelFates(game, draft, state.rules) : [];
  const command = rules && commandFor(rules, fates);
  const effects = useEffects(state, command);
  const warning = fault?.message ?? (effects.findLast(({ isGrave }) => isGrave) ?? effects[0])?.text;

  const form = useRef<HTMLDivElement>(null);
  const showFault = (): void => {
    const box = form.current!.querySelector<HTMLElement>(fault ? `[name^="${fault.path}"]` : '.effects');
    box?.focus({ preventScroll: true });
    box?.scrollIntoView({ block: 'center' });
  };
  const use = async (): Promise<void> => {
    if (!rules) showFault();
    else if (await onUse(rules, command!)) forget();
  };
  const save = (): void => {
    if (!rules) showFault();
    else
      download(
        `${capitalised(termsOf(rules).hazard)} hazard.json`,
        new Blob([writeHouseRules(rules)], { type: 'application/json' }),
      );
  };
  const load = ([file]: File[]): void =>
    void readRulesFile(file!, game.id).then((loaded) => change(draftOf(game, loaded)), complain);
  useEffect(() => takeRulesFiles((file) => load([file])));
  const chooseHeir = (name: string, row: number): void =>
    change({ ...draft, heirs: [...draft.heirs.filter(([gone]) => gone !== name), [name, row]] });

  const footer = (
    <>
      <div className="builder-warning" role="status">
        {warning && (
          <Button look="quiet" icon={TriangleAlert} onClick={showFault}>
            {warning}
          </Button>
        )}
      </div>
      <IconButton label="Undo the last edit" icon={Undo2} disabled={!undo} onClick={undo} />
      <IconButton
        label="Discard all edits"
        icon={RotateCcw}
        disabled={!isChanged}
        onClick={() => change(fresh)}
      />
      <Button look="primary" onClick={use}>
        {state ? 'Use these changes' : 'Start a campaign'}
      </Button>
    </>
  );
  const levelsAt = `numbers.${game.builder!.levelList}`;
  return (
    <Dialog
      title={state ? 'Change the hazard' : 'Build a hazard'}
      subtitle={
        state
          ? isChanged
            ? 'These edits are not in force yet.'
            : 'A change never alters the past.'
          : 'You can change all of it later.'
      }
      {...{ onClose, footer }}
      isFull
    >
      <div ref={form} className="builder" data-kept>
        <div className="builder-form">
          <details className="starting-points" open={!state}>
            <summary>
              Starting points
              {isShipped(game.id) && <span className="soft small"> Hotzone’s own, from no game</span>}
            </summary>
            <StartingPoints {...{ game, draft }} onPick={change} />
          </details>
          <div className="row">
            <FileButton icon={Upload} accept=".json" onFiles={load}>
              Load from a file
            </FileButton>
            <Button icon={Download} onClick={save}>
              Save to a file
            </Button>
          </div>
          <LevelLabels value={rows.map(nameOf)}>
            <DraftForm value={{ faultAt: fault?.path, levelsAt, onLevel: ({ id }) => setRowId(id) }}>
              {game.builder!.sections.map(({ title, note, keys }) => (
                <section key={title} className="stack" aria-label={title}>
                  <div className="section-head">
                    <h3>{title}</h3>
                    {note && <p className="soft small">{note}</p>}
                  </div>
                  <div className="boxes">
                    {keys.map((key) => (
                      <TopField key={key} name={key} {...{ game, draft, change }} />
                    ))}
                  </div>
                  {state && keys.includes(game.builder!.levelList) && (
                    <Heirs {...{ state, fates, rows }} onChoose={chooseHeir} />
                  )}
                </section>
              ))}
            </DraftForm>
          </LevelLabels>
        </div>
        <Preview
          {...{ rules: lastSound, isStale: !rules, level, sample: sampleFor(game, state) }}
          onLevel={(picked) => setRowId(rows[picked - 1]?.id)}
        >
          <Effects effects={effects} />
        </Preview>
      </div>
    </Dialog>
  );
}

interface DraftProps {
  game: Game;
  draft: Draft;
}

function StartingPoints({ game, draft, onPick }: DraftProps & { onPick: (draft: Draft) => void }): ReactNode {
  const points = useMemo(
    () =>
      game.builder!.startingPoints.map((point) => ({
        ...point,
        parts: draftOf(game, newRules(game.id, { numbers: point.numbers })).numbers,
      })),
    [game],
  );
  return (
    <div className="columns">
      {points.map(({ name, description, parts }) => (
        <Tile
          key={name}
          note={description}
          aria-pressed={JSON.stringify(parts) === JSON.stringify(draft.numbers)}
          onClick={() => onPick({ ...draft, numbers: parts, heirs: [] })}
        >
          {name}
        </Tile>
      ))}
    </div>
  );
}

/** One of the numbers or rulings. */
function TopField({
  game,
  draft,
  name,
  change,
}: DraftProps & { name: string; change: (draft: Draft, box?: string) => void }): ReactNode {
  const side = fieldNamed(game.numberFields, name) ? 'numbers' : 'rulings';
  const field = (side === 'numbers' ? game.numberFields : game.rulingFields)[name]!;
  return (
    <DraftField
      {...{ path: `${side}.${name}`, label: fieldLabel(name, field), field, part: draft[side][name]! }}
      onChange={(part, box) => change({ ...draft, [side]: { ...draft[side], [name]: part } }, box)}
    />
  );
}
