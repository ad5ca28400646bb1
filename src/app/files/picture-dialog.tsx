import { type ReactNode, useState } from 'react';
import { shownScene } from '../../campaign/lookup.ts';
import { pictureAreaOf } from '../../map/game-map.ts';
import { checkMapSize } from '../../map/size.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Choice } from '../ui/field.tsx';
import { DeliverButtons, type Destination, type MakeCommand, storePicture } from './destination.tsx';
import { GridFields } from './grid-fields.tsx';
import { GridView } from './grid-view.tsx';
import { nameOfFile } from './import-tasks.ts';
import { forShownMap } from './inbox.ts';
import { areaUnder, type Grid, gridFitting, gridThrough, isSameShape, mapUnder } from './picture-grid.ts';
import type { Reading } from './reading.ts';
import { ScaleChoice } from './scale-choice.tsx';
import { Switch } from './switch.tsx';

interface Props {
  reading: Reading<'picture'>;
  destination: Destination;
  onClose: () => void;
}

const BOX_WIDTHS = [1, 2, 3, 5, 10];

/** Lines a grid up on a picture, to make a new map of it or to lay it under the one on the table. */
export function PictureDialog({ reading, destination, onClose }: Props): ReactNode {
  const { picture, file } = reading;
  const shown = destination.state && shownScene(destination.state);
  const place = shown && pictureAreaOf(shown.map);
  const fits = place !== undefined && isSameShape(place, picture);
  const isAwaited = forShownMap.has(file) || (fits && shown?.map.pictureArea && !shown.map.picture);
  const [use, setUse] = useState<'new' | 'shown'>(isAwaited ? 'shown' : 'new');
  const [adjusted, setAdjusted] = useState<Partial<Record<typeof use, Grid>>>({});
  const [feet, setFeet] = useState(5);
  const [boxWidth, setBoxWidth] = useState(1);

  const scene = use === 'shown' ? shown : undefined;
  const grid = adjusted[use] ?? (scene ? gridFitting(place!, picture) : reading.grid);
  const setGrid = (next: Grid): void => {
    const isUsable = next.size >= 1 && Number.isFinite(next.size + next.left + next.top);
    if (isUsable) setAdjusted({ ...adjusted, [use]: next });
  };
  const { map, area } = scene
    ? { map: scene.map, area: fits && !adjusted.shown ? place : areaUnder(grid, picture) }
    : mapUnder(grid, picture, feet / 5);
  const name = nameOfFile(file);
  const make: MakeCommand = async (session) => {
    checkMapSize(map.width, map.height);
    const placed = await storePicture(session, picture, area);
    return scene
      ? { do: 'edit-map', map: scene.id, picture: placed }
      : { do: 'add-map', name, map: { ...map, picture: placed } };
  };
  const label = scene ? `${scene.map.picture ? 'Replace' : 'Add'} the picture` : 'Put on the table';
  const basis = scene ? 'The picture is fitted to the map.' : reading.basis;
  return (
    <Dialog
      title="Line up the grid"
      subject={`picture ${file.name}`}
      subtitle={`${file.name} · ${picture.pixelWidth} by ${picture.pixelHeight} pixels`}
      isWide
      onClose={onClose}
      footer={<DeliverButtons destination={destination} label={label} make={make} />}
    >
      {shown && (
        <Switch
          label="Use this picture"
          value={use}
          options={{ new: 'As a new map', shown: `For ${shown.name}` }}
          onPick={setUse}
        />
      )}
      <div className="files-split">
        <GridView
          picture={picture}
          grid={grid}
          map={scene?.map}
          onGrid={setGrid}
          onBox={(box) => setGrid(gridThrough(box, boxWidth, grid))}
        />
        <div className="files-side">
          <p>
            {adjusted[use] ? 'The grid should lie on the picture’s own.' : basis} To correct it, drag a box
            over squares of the picture, or type the numbers.
          </p>
          <div className="files-fields">
            <GridFields grid={grid} picture={picture} onGrid={setGrid} />
            <Choice
              label="A dragged box is"
              value={boxWidth}
              options={BOX_WIDTHS.map((width) => [`${width}`, `${width} across`])}
              onChange={({ target }) => setBoxWidth(Number(target.value))}
            />
            {!scene && <ScaleChoice feet={feet} stated={5} canJoin onPick={setFeet} />}
          </div>
          {!scene && (
            <p className="soft" role="status">
              A map of {map.width} by {map.height} five-foot squares. A picture has no walls: draw them on the
              map next.
            </p>
          )}
        </div>
      </div>
    </Dialog>
  );
}
