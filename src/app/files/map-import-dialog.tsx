import { ImagePlus } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { LIMITS } from '../../base/limits.ts';
import { quote } from '../../base/words.ts';
import { shownScene } from '../../campaign/lookup.ts';
import type { Scene } from '../../campaign/state.ts';
import { NO_PICTURE } from '../../formats/map-draft.ts';
import type { MapOptions } from '../../formats/read-map.ts';
import { pictureAreaOf } from '../../map/game-map.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Choice, Tick } from '../ui/field.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { clearNotice, complain } from '../ui/notice.tsx';
import { DeliverButtons, type Destination, type MakeCommand, storePicture } from './destination.tsx';
import { nameOfFile } from './import-tasks.ts';
import { importFiles, PICTURE_TYPES } from './inbox.ts';
import { MapSketch } from './map-sketch.tsx';
import { isSameShape } from './picture-grid.ts';
import { type MapContent, type Reading, readFile } from './reading.ts';
import { Sentences } from './reading-dialogs.tsx';
import { ScaleChoice } from './scale-choice.tsx';

interface Props {
  reading: Reading<'map'>;
  /** A picture that came with a map that has none. */
  beside: Reading<'picture'> | undefined;
  destination: Destination;
  onClose: () => void;
}

/** What was read from a map's file and what was left out, with its scene, floor and scale to choose. */
export function MapImportDialog({ reading, beside, destination, onClose }: Props): ReactNode {
  const { imported, statedFeet, wanted, choose } = useRereading(reading);
  const { map, scenes, scene = 1, floors, floor = 1 } = imported;
  const area = imported.pictureArea ?? pictureAreaOf(map);
  const picture = imported.picture ?? beside?.picture;
  const lender = picture ? undefined : lenderFor(imported, destination);
  const [isBorrowing, setBorrowing] = useState(true);
  const borrowed = isBorrowing ? lender?.map.picture : undefined;
  const [borrowedBlob, setBorrowedBlob] = useState<Blob>();
  const { session } = destination;
  useEffect(
    () => void (borrowed && session!.picture(borrowed.id).then(setBorrowedBlob, complain)),
    [borrowed, session],
  );

  const title = imported.name ?? nameOfFile(reading.file);
  const make: MakeCommand = async (target) => {
    const placed = picture ? await storePicture(target, picture, area) : borrowed && { ...borrowed, ...area };
    return {
      do: 'add-map',
      name: floors ? `${title}: ${floors[floor - 1]}`.slice(0, LIMITS.nameLength) : title,
      map: { ...map, ...(placed ? { picture: placed } : imported.pictureArea && { pictureArea: area }) },
    };
  };
  const stretched = beside && !isSameShape(area, beside.picture) ? ', stretched to fit' : '';
  const read = beside ? [...imported.read, `The picture is ${beside.file.name}${stretched}.`] : imported.read;
  return (
    <Dialog
      title={title}
      subtitle={session ? reading.file.name : 'This starts a new campaign.'}
      isWide
      onClose={onClose}
      footer={
        <DeliverButtons destination={destination} label="Put on the table" make={wanted ? undefined : make} />
      }
    >
      <div className="files-split" aria-busy={Boolean(wanted)}>
        <MapSketch map={map} picture={picture?.preview ?? (borrowed && borrowedBlob)} area={area} />
        <div className="files-side">
          {scenes && (
            <Choice
              label="Scene"
              value={wanted?.scene ?? scene}
              options={scenes.map((name, index) => [`${index + 1}`, `${index + 1}. ${name}`])}
              onChange={({ target }) =>
                choose({ scene: Number(target.value), floor: undefined, feetPerSquare: undefined })
              }
            />
          )}
          <div className="files-fields">
            {floors && (
              <Choice
                label="Floor"
                value={wanted?.floor ?? floor}
                options={floors.map((name, index) => [`${index + 1}`, name])}
                onChange={({ target }) => choose({ floor: Number(target.value) })}
              />
            )}
            <ScaleChoice
              feet={wanted?.feetPerSquare ?? imported.feetPerSquare}
              stated={statedFeet}
              canJoin={map.rock.length === 0}
              onPick={(feetPerSquare) => choose({ feetPerSquare })}
            />
          </div>
          {lender && (
            <Tick
              label={`Use the picture of ${quote(lender.name)}`}
              checked={isBorrowing}
              onChange={({ target }) => setBorrowing(target.checked)}
            />
          )}
          {!picture && !borrowed && imported.pictureArea && (
            <FileButton icon={ImagePlus} accept={PICTURE_TYPES} onFiles={importFiles}>
              Add its picture
            </FileButton>
          )}
          <Sentences title="Read" sentences={read} />
          <Sentences
            title="Left out"
            sentences={imported.leftOut.filter((line) => line !== NO_PICTURE || !(picture || borrowed))}
          />
        </div>
      </div>
    </Dialog>
  );
}

/** The map on the table, if it is only a picture and has the shape of the scene that has now followed it. */
function lenderFor({ pictureArea }: MapContent, { state }: Destination): Scene | undefined {
  const scene = state && shownScene(state);
  if (!pictureArea || !scene?.map.picture || scene.map.walls.length + scene.map.rock.length > 0)
    return undefined;
  return isSameShape(pictureArea, scene.map.picture) ? scene : undefined;
}

interface Rereading {
  imported: MapContent;
  /** The side of a square as the file gives it for this scene. */
  statedFeet: number;
  /** The options that the file is being read again with. */
  wanted: MapOptions | undefined;
  choose: (change: MapOptions) => void;
}

function useRereading({ file, imported: first }: Reading<'map'>): Rereading {
  const [{ imported, options, statedFeet }, setDone] = useState({
    imported: first,
    options: {} as MapOptions,
    statedFeet: first.feetPerSquare,
  });
  const [wanted, setWanted] = useState<MapOptions>();
  useEffect(() => {
    if (!wanted) return undefined;
    const stale = new AbortController();
    clearNotice();
    void readFile({ file, options: wanted }, stale.signal).then((reading) => {
      if (reading.kind === 'map')
        setDone((done) => ({
          imported: reading.imported,
          options: wanted,
          statedFeet: wanted.feetPerSquare ? done.statedFeet : reading.imported.feetPerSquare,
        }));
      if (reading.kind === 'refused') complain(reading.reason);
      setWanted(undefined);
    });
    return () => stale.abort();
  }, [file, wanted]);
  return {
    imported,
    statedFeet,
    wanted,
    choose: (change) => setWanted({ ...options, ...wanted, ...change }),
  };
}
