import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { capitalised } from '../../base/words.ts';
import { execute } from '../../campaign/execute.ts';
import { shownScene } from '../../campaign/lookup.ts';
import { pictureSeenOn } from '../../campaign/players/picture.ts';
import { stateForHandouts } from '../../campaign/players/secret-stops.ts';
import type { Scene, State } from '../../campaign/state.ts';
import type { Drawing } from '../../formats/drawing.ts';
import { gmDrawing, playersDrawing } from '../../formats/scene-drawing.ts';
import { termsOf } from '../../rules/levels.ts';
import { useTable } from '../table/context.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Choice, Tick } from '../ui/field.tsx';
import { complain } from '../ui/notice.tsx';
import { useBlobUrl } from './blob-url.ts';
import { FoundryButtons, ImageButtons } from './export-buttons.tsx';
import { drawablePicture, imageOf, type MapImage, type Pictured } from './map-image.ts';
import { usePortraitFiles } from './portrait-files.ts';
import { Switch } from './switch.tsx';
import './files.css';

const KINDS = { colour: 'Colour', print: 'Black and white', overlay: 'Overlay', foundry: 'Foundry' };
const COPIES = { gm: 'GM’s copy', players: 'Players’ copy' };
const FIELDS: Record<State['fieldSeen'], string> = {
  none: 'None of it',
  explored: 'What they have explored',
  all: 'All of it',
};
const ABOUT: Record<keyof typeof KINDS, string> = {
  colour: 'The map with its field and a legend.',
  print: 'Each level has its own pattern, and a letter or number.',
  overlay: 'The field alone on a clear ground, to lay over the same map in any virtual tabletop.',
  foundry:
    'In Foundry 13 or 14, paste the macro into a new macro of type Script, view the scene and run it. It adds a ' +
    'Region for each level. Only the GM sees those of the GM’s copy, and everyone those of the players’. This has not been tried in Foundry itself.',
};
const GM_SEES = 'It shows everything, hidden or not. Keep it from the players.';
const PLAYERS_SEE =
  'It is drawn as the players’ own map is. Hidden creatures and sources are left out, and so is what they give ' +
  'off until a detector finds it, so a square can be worse than it looks.';
const NO_FOG = 'This map has no fog, so its secret rooms and all of its picture show.';
const REVEALED = 'Every room shows, the secret ones too, and all of the picture.';
const NOTHING_SEEN = 'The party has seen none of this map. For a handout of all of it, tick “The whole map”.';
const NO_PICTURE = {};

export function ExportDialog(): ReactNode {
  const scene = shownScene(useTable().state);
  return scene && <SceneExport scene={scene} />;
}

function SceneExport({ scene: played }: { scene: Scene }): ReactNode {
  const { campaign, close } = useTable();
  const [reader, setReader] = useState<keyof typeof COPIES>('gm');
  const isForPlayers = reader === 'players';
  const [isWhole, setWhole] = useState(false);
  const isRevealed = isWhole && !played.noFog;
  // The ground is revealed on a copy, so that none of it reaches the players' screens.
  const state = useMemo(() => {
    if (!isForPlayers) return campaign.state;
    const known = stateForHandouts(campaign);
    return isRevealed ? execute(known, { do: 'reveal', all: true }).state : known;
  }, [campaign, isForPlayers, isRevealed]);
  const scene = shownScene(state)!;
  const { hazard } = termsOf(state.rules);
  const [kind, setKind] = useState<keyof typeof KINDS>('colour');
  const [seen, setSeen] = useState(state.fieldSeen);
  const drawing = useMemo(() => {
    if (!isForPlayers) return gmDrawing(state, scene);
    const known = playersDrawing(state, scene, seen);
    // A handout of the whole map is not dimmed by what is out of sight just now.
    return isRevealed ? { ...known, fog: undefined } : known;
  }, [isForPlayers, isRevealed, state, scene, seen]);
  const pictured = usePicture(state, scene, isForPlayers);
  const portraits = usePortraitFiles();
  const whole = useMemo((): Drawing | undefined => {
    if (kind === 'overlay' || kind === 'foundry') return { ...drawing, style: 'overlay' };
    return pictured && portraits && { ...drawing, ...pictured, portraits, style: kind };
  }, [drawing, kind, pictured, portraits]);
  const image = useImage(whole);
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
          <FoundryButtons drawing={drawing} name={name} />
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
          <Switch label="Copy" value={reader} options={COPIES} onPick={setReader} />
          {isForPlayers && (
            <Choice
              label={`${capitalised(hazard)} shown`}
              value={seen}
              options={Object.entries(FIELDS)}
              onChange={({ target }) => setSeen(target.value as typeof seen)}
            />
          )}
          {isForPlayers && !scene.noFog && (
            <Tick label="The whole map, seen or not" checked={isWhole} onChange={() => setWhole(!isWhole)} />
          )}
          <p>
            {ABOUT[kind]} {image && kind !== 'foundry' && `It is ${image.width} by ${image.height} pixels.`}
          </p>
          {!drawing.levels.some(Boolean) && <p className="files-problem">This copy shows no {hazard}.</p>}
          {isForPlayers && scene.noFog && <p className="files-problem">{NO_FOG}</p>}
          {isForPlayers && isRevealed && <p className="files-problem">{REVEALED}</p>}
          {drawing.fog?.known.length === 0 && <p className="files-problem">{NOTHING_SEEN}</p>}
          <p className="soft small">{isForPlayers ? PLAYERS_SEE : GM_SEES}</p>
        </div>
      </div>
    </Dialog>
  );
}

/** Nothing until it is drawn, so that the GM's copy is never on offer in place of the players'. */
function useImage(drawing: Drawing | undefined): MapImage | undefined {
  const [drawn, setDrawn] = useState<{ drawing: Drawing; image: MapImage }>();
  useEffect(() => {
    if (!drawing) return;
    const stale = new AbortController();
    imageOf(drawing, stale.signal).then((image) => setDrawn({ drawing, image }), complain);
    return () => stale.abort();
  }, [drawing]);
  return drawn?.drawing === drawing ? drawn?.image : undefined;
}

/**
 * The map's picture as one copy may hold it, or nothing until that is ready. One that will not load is reported, and the
 * map is drawn without it.
 */
function usePicture(state: State, scene: Scene, isForPlayers: boolean): Pictured | undefined {
  const { session } = useTable();
  const whole = scene.map.picture;
  const seen = isForPlayers ? pictureSeenOn(state, scene)?.area : undefined;
  const placement = isForPlayers && !seen ? undefined : whole;
  const [loaded, setLoaded] = useState<{ placement: unknown; seen: unknown; pictured: Pictured }>();
  useEffect(() => {
    if (!placement) return;
    const stale = new AbortController();
    session
      .picture(placement.id)
      .then((file) => drawablePicture({ file, placement, seen }, stale.signal))
      .catch(complain)
      .then(
        (pictured) =>
          stale.signal.aborted || setLoaded({ placement, seen, pictured: pictured ?? NO_PICTURE }),
      );
    return () => stale.abort();
  }, [session, placement, seen]);
  if (!placement) return NO_PICTURE;
  return loaded?.placement === placement && loaded.seen === seen ? loaded.pictured : undefined;
}
