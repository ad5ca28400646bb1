import { Bomb } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { levelAtDistance } from '../../base/level.ts';
import { distanceText, reachText } from '../../base/scale.ts';
import { checkDistance, squaresTyped } from '../../base/typed-distance.ts';
import { blastDistances, blastSettings } from '../../campaign/commands/blast.ts';
import { actionCommand } from '../../campaign/commands/schema.ts';
import { shownScene } from '../../campaign/lookup.ts';
import type { Square } from '../../map/game-map.ts';
import { topLevel } from '../../rules/levels.ts';
import type { BlastAction } from '../../rules/rule-set.ts';
import { Survival, SurvivalNote } from '../odds/read-outs.tsx';
import { type TableContext, useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Form, Group, Input } from '../ui/field.tsx';
import { areSound, readChanges } from '../ui/form-values.ts';
import { LevelBadge } from '../ui/level.tsx';
import { usePaged } from '../ui/paged.tsx';
import { ValueFields } from '../ui/value-fields.tsx';

const BlastPreview = lazy(async () => ({ default: (await import('../map/blast-preview.tsx')).BlastPreview }));

/** With a map on the table, the blast's centre is asked for first. */
export function startBlast(
  { state, open, requestSquare }: TableContext,
  name: string,
  action: BlastAction,
): void {
  const ask = (at?: Square): void => {
    requestSquare(undefined);
    open(<BlastDialog name={name} action={action} tapped={at} />);
  };
  if (!state.shown) ask();
  else {
    requestSquare({
      prompt: `Tap where the ${action.label.toLowerCase()} goes off`,
      radius: blastSettings(action, {}, state.rules, shownScene(state)?.map.scale).radius,
      otherwise: <Button onClick={() => ask()}>Type distances</Button>,
      onPick: ask,
    });
  }
}

interface BlastDialogProps {
  name: string;
  action: BlastAction;
  tapped: Square | undefined;
}

function BlastDialog({ name, action, tapped }: BlastDialogProps): ReactNode {
  const { state, run, close } = useTable();
  const [at, setCentre] = useState(tapped);
  const { label, title, dialogTitle = typeof title === 'string' ? title : label, fields = {} } = action;
  const scale = at && shownScene(state)?.map.scale;
  const usual = blastSettings(action, {}, state.rules, scale);
  const worst = topLevel(state.rules);
  const [own, setOwn] = useState({});
  const [typed, setTyped] = useState<Record<string, string>>({});
  const { radius, band } = blastSettings(action, own, state.rules, scale);
  const living = state.creatures.filter(({ dead }) => !dead);
  const distances = Object.fromEntries(
    living.flatMap(({ id }) => {
      const squares = squaresTyped(typed[id] ?? '');
      return squares === undefined ? [] : [[id, squares]];
    }),
  );
  const command = actionCommand(name, { ...own, ...(at ? { at } : { distances }) });
  const targets = blastDistances(state, command);
  const [shown, more] = usePaged(at ? [...targets.keys()] : living, 24);
  /** While a box is half typed, the last sound sizes stay on show, and the form will not go through. */
  const resize = (form: HTMLFormElement): void => {
    const changes = readChanges(new FormData(form), fields, usual);
    if (areSound(fields, changes)) setOwn(changes);
  };
  const footer = (
    <Button
      look="primary"
      icon={Bomb}
      type="submit"
      form="blast"
      disabled={!at && !Object.values(typed).some((text) => text.trim())}
    >
      Set it off
    </Button>
  );
  const subtitle = `The blast reaches ${reachText(radius, worst * band, scale, ' through any wall')}.`;
  return (
    <Dialog title={dialogTitle} subtitle={subtitle} onClose={close} footer={footer}>
      {at && (
        <Group title="Tap to move the centre">
          <div className="blast-preview">
            <Suspense>
              <BlastPreview at={at} radius={radius} band={band} onMove={setCentre} />
            </Suspense>
          </div>
        </Group>
      )}
      <Form id="blast" className="stack spaced" onDone={() => run(command) && close()}>
        <Group title={at ? 'Who is in it' : 'Squares from the centre, or feet as 750 ft'}>
          {shown.length === 0 && (
            <p className="soft">{at ? 'Nobody is on this map.' : 'Add a character first.'}</p>
          )}
          {shown.map((creature, index) => {
            const { id, name } = creature;
            const distance = targets.get(creature);
            return (
              <div key={id} className="person-row">
                <strong>{name}</strong>
                {at ? (
                  <span className="soft">{distanceText(distance!, scale)}</span>
                ) : (
                  <Input
                    aria-label={`Distance for ${name}`}
                    inputMode="numeric"
                    placeholder="far away"
                    check={checkDistance}
                    title="Squares, as 150, or feet, as 750 ft"
                    data-autofocus={index === 0 || undefined}
                    onChange={({ target }) => setTyped({ ...typed, [id]: target.value })}
                  />
                )}
                <span className="row fate">
                  {distance !== undefined &&
                    (distance <= radius ? (
                      <b className="doom">In the blast</b>
                    ) : (
                      <span className="soft">Outside</span>
                    ))}
                  {distance !== undefined && !at && (
                    <LevelBadge level={levelAtDistance(worst, band, distance)} />
                  )}
                  {distance !== undefined && <Survival who={id} step={command} />}
                </span>
              </div>
            );
          })}
          {more}
          {targets.size > 0 && <SurvivalNote isBlast />}
        </Group>
        {Object.keys(fields).length > 0 && (
          <details onChange={({ currentTarget }) => resize(currentTarget.closest('form')!)}>
            <summary className="soft">Size and dice</summary>
            <ValueFields fields={fields} values={usual} isEditing />
          </details>
        )}
      </Form>
    </Dialog>
  );
}
