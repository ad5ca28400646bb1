import { Check, ImageDown, ImageMinus, ImagePlus, Pencil, SquarePlus, Trash2, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { distanceText } from '../../base/scale.ts';
import { paceText } from '../../base/time.ts';
import { plural } from '../../base/words.ts';
import { isDeserted } from '../../campaign/absence.ts';
import { shownScene } from '../../campaign/lookup.ts';
import type { Scene, State } from '../../campaign/state.ts';
import { mapPace } from '../../campaign/travel.ts';
import { useTable } from '../table/context.ts';
import { Button, IconButton, Tile } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Form, Group, Input, textIn } from '../ui/field.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { announce } from '../ui/notice.tsx';
import { BlankMapDialog, OpenGroundTile, OverlandTile } from './blank-map.tsx';
import { ExportDialog } from './export-dialog.tsx';
import { importFiles, importPicture, PICTURE_TYPES } from './inbox.ts';
import { ScaleAndPace } from './scale-and-pace.tsx';
import './files.css';

export function MapsDialog(): ReactNode {
  const { state, run, open, close } = useTable();
  const shown = shownScene(state);
  const show = (map: string | null): void => {
    if (map === state.shown || run({ do: 'show-map', map })) close();
  };
  return (
    <Dialog title="Maps" onClose={close}>
      {state.scenes.length === 0 ? (
        <p>
          This campaign has no maps, and needs none. To use one, drop its file anywhere on Hotzone: Universal
          VTT (Dungeondraft, Dungeon Alchemist), a Foundry scene with its picture, a Watabou or donjon
          dungeon, plain text, or any PNG, JPEG or WebP.
        </p>
      ) : (
        <ul className="stack" aria-label="Maps">
          {state.scenes.map((scene) => (
            <MapRow key={scene.id} scene={scene} onShow={() => show(scene.id)} />
          ))}
          <li className="files-map">
            <Tile note="Say which level each one stands in" aria-pressed={!shown} onClick={() => show(null)}>
              No map
            </Tile>
          </li>
        </ul>
      )}
      <Group title="Add a map">
        <div className="columns files-ways">
          <FileButton className="tile" icon={Upload} multiple onFiles={importFiles}>
            <span className="grow">
              Import <small>A map file or a picture</small>
            </span>
          </FileButton>
          <Tile
            icon={SquarePlus}
            note="Open floor, or rock to dig from"
            onClick={() => open(<BlankMapDialog />)}
          >
            Blank map
          </Tile>
          <OpenGroundTile />
          <OverlandTile />
        </div>
      </Group>
      {shown && (
        <Group title={shown.name}>
          <ScaleAndPace scene={shown} />
          <div className="row">
            <Button icon={ImageDown} onClick={() => open(<ExportDialog />)}>
              Export or print map
            </Button>
            <FileButton icon={ImagePlus} accept={PICTURE_TYPES} onFiles={([file]) => importPicture(file!)}>
              {shown.map.picture ? 'Replace picture' : 'Add picture'}
            </FileButton>
            {shown.map.picture && (
              <Button icon={ImageMinus} onClick={() => run({ do: 'edit-map', picture: null })}>
                Remove picture
              </Button>
            )}
          </div>
        </Group>
      )}
    </Dialog>
  );
}

function MapRow({ scene, onShow }: { scene: Scene; onShow: () => void }): ReactNode {
  const { state, run } = useTable();
  const [mode, setMode] = useState<'renaming' | 'removing'>();
  const { id, name } = scene;
  const rename = (data: FormData): void => {
    const typed = textIn(data, 'name');
    if (typed === name || run({ do: 'edit-map', map: id, name: typed })) setMode(undefined);
  };
  if (mode === 'renaming')
    return (
      <li>
        <Form className="files-map" onDone={rename}>
          <Input name="name" aria-label={`New name for ${name}`} required defaultValue={name} autoFocus />
          <IconButton type="submit" label="Save the name" icon={Check} />
        </Form>
      </li>
    );
  if (mode === 'removing')
    return (
      <li className="files-map">
        <p className="grow">
          Remove {name} and its sources? <span className="soft">The party stays.</span>
        </p>
        <Button autoFocus onClick={() => setMode(undefined)}>
          Keep
        </Button>
        <Button
          onClick={() =>
            run({ do: 'remove-map', map: id }) && announce(`${name} is removed. Undo brings it back.`)
          }
        >
          Remove
        </Button>
      </li>
    );
  return (
    <li className="files-map">
      <Tile note={describe(scene, state)} aria-pressed={id === state.shown} onClick={onShow}>
        {name}
      </Tile>
      <IconButton label={`Rename ${name}`} icon={Pencil} onClick={() => setMode('renaming')} />
      <IconButton label={`Remove ${name}`} icon={Trash2} onClick={() => setMode('removing')} />
    </li>
  );
}

function describe(scene: Scene, state: State): string {
  const { id, map, running } = scene;
  const { sources, creatures } = state;
  const counts = {
    source: sources.filter(({ spot }) => spot?.scene === id).length,
    character: creatures.filter(({ token }) => token?.scene === id).length,
  };
  const things = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? [plural(count, noun)] : []));
  const pace = mapPace(state, scene);
  const isStill = counts.character > 0 && !running && isDeserted(state, id);
  return [
    `${map.width} by ${map.height} squares${map.scale ? ` of ${distanceText(1, map.scale)}` : ''}`,
    ...(pace ? [`acts every ${paceText(pace)}`] : []),
    ...things,
    ...(isStill ? ['standing still'] : []),
  ].join(' · ');
}
