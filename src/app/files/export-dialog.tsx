import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { capitalised } from '../../base/words.ts';
import { fieldSpecOf } from '../../campaign/exposure.ts';
import { shownScene } from '../../campaign/lookup.ts';
import { boardOf } from '../../campaign/players/board.ts';
import type { Scene, State } from '../../campaign/state.ts';
import type { Drawing } from '../../formats/drawing.ts';
import type { Picture } from '../../formats/picture.ts';
import { fieldOf } from '../../map/field.ts';
import { pictureAreaOf } from '../../map/game-map.ts';
import { cellsOf } from '../../map/layer.ts';
import { termsOf } from '../../rules/levels.ts';
import { useTable } from '../table/context.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Choice } from '../ui/field.tsx';
import { complain } from '../ui/notice.tsx';
import { useBlobUrl } from './blob-url.ts';
import { FoundryButtons, ImageButtons } from './export-buttons.tsx';
import { drawablePicture, imageOf } from './map-image.ts';
import { Switch } from './switch.tsx';
import './files.css';

const KINDS = { colour: 'Colour', print: 'Black and white', overlay: 'Overlay', foundry: 'Foundry' };
const COPIES = { gm: 'GM’s copy', players: 'Players’ copy' };
const FIELDS: Record<State['fieldSeen'], string> = {
  none: 'None of it',
  explored: 'Where they have walked or measured',
  all: 'All of it',
};
const ABOUT: Record<keyof typeof KINDS, string> = {
  colour: 'The map with its field and a legend.',
  print: 'Each level has its own pattern, and a letter or number.',
  overlay: 'The field alone on a clear ground, to lay over the same map in any virtual tabletop.',
  foundry:
    'In Foundry 13 or 14, paste the macro into a new macro of type Script, view the scene and run it. It adds a ' +
    'Region for each level, which only the GM sees. This has not been tried in Foundry itself.',
};
const GM_SEES = 'It shows everything, hidden or not. Keep it from the players.';
const PLAYERS_SEE =
  'Hidden creatures and sources are left out, and so is what they give off, so a square can be worse than it looks. ' +
  'Secret doors pass for wall and let nothing through. The rooms behind them, and all that is in the map’s picture, still show.';

export function ExportDialog(): ReactNode {
  const scene = shownScene(useTable().state);
  return scene && <SceneExport scene={scene} />;
}

function SceneExport({ scene }: { scene: Scene }): ReactNode {
  const { state, close } = useTable();
  const { hazard } = termsOf(state.rules);
  const [kind, setKind] = useState<keyof typeof KINDS>('colour');
  const [reader, setReader] = useState<keyof typeof COPIES>('gm');
  const [seen, setSeen] = useState(state.fieldSeen);
  const isForPlayers = reader === 'players' && kind !== 'foundry';
  const drawing = useMemo(
    () => (isForPlayers ? playersDrawing(state, scene, seen) : gmDrawing(state, scene)),
    [isForPlayers, state, scene, seen],
  );
  const { picture, isLoading } = usePicture(scene);
  const image = useMemo(() => {
    if (kind === 'overlay' || kind === 'foundry') return imageOf({ ...drawing, style: 'overlay' });
    return isLoading ? undefined : imageOf({ ...drawing, picture, style: kind });
  }, [drawing, kind, picture, isLoading]);
  const url = useBlobUrl(image?.svg);
  // A map's name can be a secret, and a file's name travels with it.
  const name = `${isForPlayers ? 'Players’ map' : `${scene.name} GM`}${kind === 'overlay' ? ' overlay' : ''}`;
  return (
    <Dialog
      title="Export or print map"
      subtitle={scene.name}
      isWide
      onClose={close}
      footer={
        kind === 'foundry' ? (
          <FoundryButtons drawing={drawing} hazard={capitalised(hazard)} name={scene.name} />
        ) : (
          <ImageButtons image={image} name={name} canPrint={kind === 'print'} />
        )
      }
    >
      <Switch label="Kind" value={kind} options={KINDS} onPick={setKind} />
      <div className="files-split">
        {url ? (
          <img className={`files-view files-${kind}`} src={url} alt="Preview" />
        ) : (
          <p className="files-view files-waiting soft">Drawing…</p>
        )}
        <div className="files-side">
          {kind !== 'foundry' && <Switch label="Copy" value={reader} options={COPIES} onPick={setReader} />}
          {isForPlayers && (
            <Choice
              label={`${capitalised(hazard)} shown`}
              value={seen}
              options={Object.entries(FIELDS)}
              onChange={({ target }) => setSeen(target.value as typeof seen)}
            />
          )}
          <p>
            {ABOUT[kind]} {image && kind !== 'foundry' && `It is ${image.width} by ${image.height} pixels.`}
          </p>
          {!drawing.levels.some(Boolean) && <p className="files-problem">This copy shows no {hazard}.</p>}
          {kind !== 'foundry' && <p className="soft small">{isForPlayers ? PLAYERS_SEE : GM_SEES}</p>}
        </div>
      </div>
    </Dialog>
  );
}

/** A picture that will not load is reported, and the map is drawn without it. */
function usePicture({ map }: Scene): { picture?: Picture; isLoading: boolean } {
  const { session } = useTable();
  const id = map.picture?.id;
  const [loaded, setLoaded] = useState<{ id: string; picture?: Picture }>();
  useEffect(() => {
    if (!id) return;
    session
      .picture(id)
      .then(drawablePicture)
      .catch(complain)
      .then((picture) => setLoaded({ id, picture: picture ?? undefined }));
  }, [session, id]);
  return id === loaded?.id ? { picture: loaded?.picture, isLoading: false } : { isLoading: id !== undefined };
}

function gmDrawing(state: State, scene: Scene): Drawing {
  const spec = fieldSpecOf(state, scene);
  return {
    map: scene.map,
    levels: fieldOf(spec).levels,
    levelLabels: termsOf(state.rules).levels,
    hazard: termsOf(state.rules).hazard,
    title: scene.name,
    sources: spec.emitters
      .filter(({ source }) => !source.carrier)
      .map(({ x, y, level, source: { name, hidden } }) => ({ x, y, level, name, hidden })),
    tokens: state.creatures.flatMap(({ token, size, name, hidden }) =>
      token?.scene === scene.id ? [{ x: token.x, y: token.y, size, name, hidden }] : [],
    ),
  };
}

/** Made only from what the players' own screen would get, were `fieldSeen` the campaign's setting. */
function playersDrawing(state: State, scene: Scene, fieldSeen: State['fieldSeen']): Drawing {
  const { map, levels, sources, tokens } = boardOf({ ...state, fieldSeen }, scene);
  return {
    // These two set an overlay's size.
    map: { ...map, canvas: scene.map.canvas },
    pictureArea: pictureAreaOf(scene.map),
    levels: cellsOf(levels ?? [], map.width, map.height).map((reading) => Math.max(0, reading - 1)),
    levelLabels: termsOf(state.rules).levels,
    hazard: termsOf(state.rules).hazard,
    sources,
    tokens,
  };
}
