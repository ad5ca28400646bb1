import { Minus, Plus } from 'lucide-react';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from 'react';
import type { GameMap, Rect, Square } from '../../map/game-map.ts';
import { IconButton } from '../ui/button.tsx';
import { useBlobUrl } from './blob-url.ts';
import { Barriers } from './map-sketch.tsx';
import type { Grid } from './picture-grid.ts';
import type { LoadedPicture } from './reading.ts';
import { Switch } from './switch.tsx';

interface Props {
  picture: LoadedPicture;
  grid: Grid;
  /** The map whose walls to lay over the picture. */
  map: GameMap | undefined;
  onGrid: (grid: Grid) => void;
  onBox: (box: Rect) => void;
}

const DRAGS = { box: 'Box', grid: 'Shift grid', view: 'Pan' };
const MOST_ZOOM = 16;
const MOST_LINES = 400;
/** In screen pixels. A shorter drag is a tap. */
const SHORTEST_BOX = 8;
const KEYS: Record<string, [right: number, down: number, larger: number]> = {
  ArrowLeft: [-1, 0, 0],
  ArrowRight: [1, 0, 0],
  ArrowUp: [0, -1, 0],
  ArrowDown: [0, 1, 0],
  '+': [0, 0, 0.1],
  '=': [0, 0, 0.1],
  '-': [0, 0, -0.1],
};

/** A picture under a live grid. The SVG's unit is the picture's pixel. */
export function GridView({ picture, grid, map, onGrid, onBox }: Props): ReactNode {
  const { pixelWidth, pixelHeight } = picture;
  const url = useBlobUrl(picture.preview);
  const [drag, setDrag] = useState<keyof typeof DRAGS>('box');
  const [zoom, setZoom] = useState(1);
  const [centre, setCentre] = useState({ x: pixelWidth / 2, y: pixelHeight / 2 });
  const [box, setBox] = useState<Rect>();
  const held = useRef<{ from: Square; grid: Grid }>(undefined);

  const [width, height] = [pixelWidth / zoom, pixelHeight / zoom];
  const middle = {
    x: Math.min(Math.max(centre.x, width / 2), pixelWidth - width / 2),
    y: Math.min(Math.max(centre.y, height / 2), pixelHeight - height / 2),
  };
  const pointOf = ({ clientX, clientY, currentTarget }: PointerEvent<SVGSVGElement>): Square =>
    new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()!.inverse());
  const boxTo = ({ x, y }: Square, from: Square): Rect => ({
    x: Math.min(from.x, x),
    y: Math.min(from.y, y),
    width: Math.abs(x - from.x),
    height: Math.abs(y - from.y),
  });
  const onMove = (event: PointerEvent<SVGSVGElement>): void => {
    if (!held.current || !event.isPrimary) return;
    const { from, grid: before } = held.current;
    const to = pointOf(event);
    const [right, down] = [to.x - from.x, to.y - from.y];
    if (drag === 'box') setBox(boxTo(to, from));
    else if (drag === 'grid') onGrid({ ...before, left: before.left + right, top: before.top + down });
    else setCentre({ x: middle.x - right, y: middle.y - down });
  };
  const onUp = (event: PointerEvent<SVGSVGElement>): void => {
    if (!held.current || drag !== 'box' || !event.isPrimary) return;
    const drawn = boxTo(pointOf(event), held.current.from);
    if (Math.min(drawn.width, drawn.height) * event.currentTarget.getScreenCTM()!.a >= SHORTEST_BOX)
      onBox(drawn);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!KEYS[event.key] || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const [right, down, larger] = KEYS[event.key]!;
    if (drag === 'view') setCentre({ x: middle.x + (right * width) / 8, y: middle.y + (down * height) / 8 });
    else onGrid({ size: grid.size + larger, left: grid.left + right, top: grid.top + down });
  };
  const lines =
    linesOf(grid.left, grid.size, pixelWidth, (x) => `M${x} 0V${pixelHeight}`) +
    linesOf(grid.top, grid.size, pixelHeight, (y) => `M0 ${y}H${pixelWidth}`);
  return (
    <div className="stack">
      <svg
        className={`files-view over-picture drag-${drag}`}
        viewBox={`${middle.x - width / 2} ${middle.y - height / 2} ${width} ${height}`}
        role="application"
        aria-label="The picture under the grid. Arrow keys shift the grid, and plus and minus resize it."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
        tabIndex={0}
        onKeyDown={onKey}
        onPointerDown={(event) => {
          if (!event.isPrimary) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          held.current = { from: pointOf(event), grid };
        }}
        onPointerMove={onMove}
        onPointerUp={onUp}
        onLostPointerCapture={() => {
          held.current = undefined;
          setBox(undefined);
        }}
      >
        {url && <image href={url} width={pixelWidth} height={pixelHeight} preserveAspectRatio="none" />}
        {!box && (
          <>
            <path className="files-line files-grid" d={lines} />
            <path className="files-line files-grid dashes" d={lines} />
          </>
        )}
        {map && (
          <g transform={`translate(${grid.left} ${grid.top}) scale(${grid.size})`}>
            <Barriers map={map} />
          </g>
        )}
        {box && (
          <>
            <rect className="files-line files-edge" {...box} />
            <rect className="files-line files-wall" {...box} />
          </>
        )}
      </svg>
      <div className="files-tools">
        <Switch label="What a drag does" value={drag} options={DRAGS} onPick={setDrag} />
        <IconButton label="Zoom out" icon={Minus} disabled={zoom === 1} onClick={() => setZoom(zoom / 2)} />
        <IconButton
          label="Zoom in"
          icon={Plus}
          disabled={zoom === MOST_ZOOM}
          onClick={() => setZoom(zoom * 2)}
        />
      </div>
    </div>
  );
}

/** The grid's lines along one side. Too many to tell apart are left out. */
function linesOf(through: number, size: number, length: number, line: (at: number) => string): string {
  const first = through - Math.floor(through / size) * size;
  const count = Math.floor((length - first) / size + 0.01) + 1;
  if (count > MOST_LINES) return '';
  return Array.from({ length: count }, (_, step) => line(first + step * size)).join('');
}
