import { DoorClosed, DoorOpen } from 'lucide-react';
import {
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { Square } from '../../map/game-map.ts';
import { valueAt } from '../../map/layer.ts';
import { Painter } from '../map/canvas/painter.ts';
import { Button } from '../ui/button.tsx';
import { FIRST_SOURCE, liveScene, VAULT } from './live-scene.ts';

const OPENS_AFTER_MS = 1100;
const { width, height, rock, doors } = VAULT;

function squareUnder({ currentTarget, clientX, clientY }: MouseEvent): Square {
  const box = currentTarget.getBoundingClientRect();
  const scale = box.width / width;
  return { x: Math.floor((clientX - box.left) / scale), y: Math.floor((clientY - box.top) / scale) };
}

function isDoor({ x, y }: Square): boolean {
  return doors.some((door) => 'square' in door && door.square.x === x && door.square.y === y);
}

/** A map to try before there is any campaign. Its door opens by itself, once, unless motion is unwanted. */
export function LiveMap(): ReactNode {
  const surface = useRef<HTMLDivElement>(null);
  const painter = useRef<Painter>(undefined);
  const opening = useRef<ReturnType<typeof setTimeout>>(undefined);
  const [isOpen, setOpen] = useState(() => matchMedia('(prefers-reduced-motion: reduce)').matches);
  const [source, setSource] = useState(FIRST_SOURCE);

  useLayoutEffect(() => {
    const made = new Painter(surface.current!);
    painter.current = made;
    const resizes = new ResizeObserver(([entry]) => {
      const { width: across, height: down } = entry!.contentRect;
      made.look({
        left: 0,
        top: 0,
        scale: across / width,
        width: across,
        height: down,
        density: devicePixelRatio,
      });
    });
    resizes.observe(surface.current!);
    opening.current = setTimeout(() => setOpen(true), OPENS_AFTER_MS);
    return () => {
      clearTimeout(opening.current);
      resizes.disconnect();
      made.dispose();
    };
  }, []);
  useEffect(() => painter.current!.show(liveScene(isOpen, source)), [isOpen, source]);

  const swing = (): void => {
    clearTimeout(opening.current);
    setOpen(!isOpen);
  };
  const moveSource = (to: Square): void => {
    const isFloor = to.x >= 0 && to.x < width && to.y >= 0 && to.y < height && !valueAt(rock, to.x, to.y);
    if (isFloor && !isDoor(to) && (to.x !== source.x || to.y !== source.y)) setSource(to);
  };
  // A finger that moves is scrolling the page, so only a mouse drags.
  const onDrag = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse' && event.buttons === 1) moveSource(squareUnder(event));
  };
  return (
    <figure className="live-map">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the button beside it serves the keyboard */}
      <div
        ref={surface}
        role="img"
        aria-label={
          isOpen
            ? 'A map on which radiation spreads through an open door to a party'
            : 'A map on which a shut door holds radiation back from a party'
        }
        style={{ aspectRatio: `${width} / ${height}` }}
        onPointerMove={onDrag}
        onClick={(event) => (isDoor(squareUnder(event)) ? swing() : moveSource(squareUnder(event)))}
      />
      <figcaption>
        <span className="soft grow">Try it: tap the door, or tap the floor to move the source.</span>
        <Button look="quiet" icon={isOpen ? DoorClosed : DoorOpen} onClick={swing}>
          {isOpen ? 'Shut' : 'Open'} the door
        </Button>
      </figcaption>
    </figure>
  );
}
