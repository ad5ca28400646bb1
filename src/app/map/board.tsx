import { Maximize, Minus, Plus } from 'lucide-react';
import {
  type KeyboardEvent,
  type ReactNode,
  type Ref,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { levelLooks } from '../../formats/level-looks.ts';
import type { Rect } from '../../map/game-map.ts';
import { IconButton } from '../ui/button.tsx';
import { useLevels } from '../ui/level.tsx';
import { usePortraits } from '../ui/portraits.ts';
import type { BoardModel } from './board-model.ts';
import { Camera } from './canvas/camera.ts';
import { Painter } from './canvas/painter.ts';
import { type BoardInput, Pointer } from './canvas/pointer.ts';
import type { Viewport } from './canvas/viewport.ts';
import { Legend } from './legend.tsx';
import './board.css';

const ZOOM_STEP = 1.6;
const PAN_STEP = 80;
const PANS: Record<string, [number, number]> = {
  ArrowLeft: [PAN_STEP, 0],
  ArrowRight: [-PAN_STEP, 0],
  ArrowUp: [0, PAN_STEP],
  ArrowDown: [0, -PAN_STEP],
};

export interface BoardProps extends Omit<BoardModel, 'looks'>, BoardInput {
  /** What a screen reader calls it. */
  label: string;
  /** The id of words on how to use it. */
  describedBy?: string;
  /** Has the first go at each key. Those that it leaves alone pan and zoom. */
  onKeyDown?: (event: KeyboardEvent) => void;
  camera?: Ref<Camera>;
  pointer?: Ref<Pointer>;
  /** The part to keep in view, in place of the whole map. The camera goes back to it whenever it changes. */
  focus?: Rect | undefined;
  onView?: (view: Viewport) => void;
  /** Laid over the map. */
  children?: ReactNode;
}

/** A map that fills its parent, pans and zooms. It draws what it is told, and reports what the user meant. */
export function Board(props: BoardProps): ReactNode {
  const { map, cursor, label, describedBy, onKeyDown, children } = props;
  const looks = levelLooks(useLevels().hot.length);
  const portraits = usePortraits(props.tokens.map(({ look }) => look));
  const surface = useRef<HTMLDivElement>(null);
  const [fault, setFault] = useState<string>();
  const latest = useRef(props);
  const parts = useRef<{ painter: Painter; camera: Camera; pointer: Pointer }>(undefined);

  useLayoutEffect(() => {
    const painter = new Painter(surface.current!, setFault);
    const camera = new Camera(
      surface.current!,
      (view) => {
        painter.look(view);
        latest.current.onView?.(view);
      },
      (): boolean => pointer.isHolding,
    );
    const pointer = new Pointer(surface.current!, camera, () => latest.current);
    parts.current = { painter, camera, pointer };
    return () => {
      for (const part of [painter, camera, pointer]) part.dispose();
    };
  }, []);
  const { width, height } = map;
  const { focus } = props;
  useLayoutEffect(
    () => parts.current!.camera.frame({ width, height }, focus),
    [width, height, focus?.x, focus?.y, focus?.width, focus?.height],
  );
  useLayoutEffect(() => {
    latest.current = props;
    parts.current!.painter.show({ ...props, looks, portraits });
  });
  useImperativeHandle(props.camera, () => parts.current!.camera, []);
  useImperativeHandle(props.pointer, () => parts.current!.pointer, []);

  const zoomBy = (factor: number): void => {
    const { selected = cursor && { ...cursor, width: 1, height: 1 } } = props;
    const about = selected && { x: selected.x + selected.width / 2, y: selected.y + selected.height / 2 };
    parts.current!.camera.zoomBy(factor, about);
    if (about) parts.current!.camera.reveal(about);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey) return;
    onKeyDown?.(event);
    if (event.defaultPrevented) return;
    const pan = PANS[event.key];
    if (pan) parts.current!.camera.uncover(...pan);
    else if (event.key === '+' || event.key === '=') zoomBy(ZOOM_STEP);
    else if (event.key === '-') zoomBy(1 / ZOOM_STEP);
    else if (event.key === '0') parts.current!.camera.fit();
    else return;
    event.preventDefault();
  };

  return (
    <div className="board">
      <div
        ref={surface}
        className="board-surface"
        role="application"
        aria-label={label}
        aria-describedby={describedBy}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard for itself
        tabIndex={0}
        onKeyDown={onKey}
      />
      {fault !== undefined && (
        <p className="board-fault empty" role="alert">
          The map could not be drawn. Reload the page, or try a newer browser.
          <span className="small">{fault}</span>
        </p>
      )}
      <div className="board-foot">
        <Legend {...props} />
        <div className="board-zoom board-plate">
          <IconButton label="Zoom out" icon={Minus} onClick={() => zoomBy(1 / ZOOM_STEP)} />
          <IconButton label="Zoom in" icon={Plus} onClick={() => zoomBy(ZOOM_STEP)} />
          <IconButton
            label={focus ? 'Put the view back' : 'Show the whole map'}
            icon={Maximize}
            onClick={() => parts.current!.camera.fit()}
          />
        </div>
      </div>
      {children}
    </div>
  );
}
