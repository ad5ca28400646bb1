import { type ReactNode, useEffect, useId, useImperativeHandle, useMemo, useRef, useState } from 'react';
import { fieldSpecOf } from '../../campaign/exposure.ts';
import { requireScene } from '../../campaign/lookup.ts';
import { explainSquare } from '../../map/field.ts';
import { isOnMap, type Square } from '../../map/game-map.ts';
import { termsOf } from '../../rules/levels.ts';
import { useMapOdds } from '../odds/map-odds.tsx';
import { gmView } from '../players/gm-view.ts';
import { useTable } from '../table/context.ts';
import { useLevels } from '../ui/level.tsx';
import { useStable } from '../ui/memo.ts';
import { Board } from './board.tsx';
import type { BoardModel } from './board-model.ts';
import type { Camera } from './canvas/camera.ts';
import type { MapPoint, Pointer } from './canvas/pointer.ts';
import { arrivalDrag } from './gestures/arrival.ts';
import { useDrafting } from './gestures/drafting.ts';
import type { Draft } from './gestures/gesture.ts';
import { describeSquare, drawsLines, KEYS_HELP, useKeys } from './gestures/keys.ts';
import { isDoubtful, outside } from './gestures/targets.ts';
import {
  firstOptions,
  heldPiece,
  TOOLS,
  type ToolContext,
  type ToolName,
  type ToolOptions,
} from './gestures/tools.ts';
import { floorNear, nearestOnMap } from './landing.ts';
import { draftOverlays, selectionOverlays } from './overlays.ts';
import { cornerAwayFrom } from './panels/corner.ts';
import { DragReadout } from './panels/drag-readout.tsx';
import { Inspector } from './panels/inspector.tsx';
import { Arrivals, CaveIns, RequestPrompt, travelsWithParty } from './panels/offers.tsx';
import { usePicture } from './picture.ts';
import { fogOn, levelsOn, outlineAround, piecesOf } from './scene-model.ts';
import { creaturesOn, resolve, type Selection, squareOf, tokensIn } from './selection.ts';
import { Toolbar } from './toolbar.tsx';
import { tried } from './trial.ts';
import './map-editor.css';

/** The tools whose tap may act on a door. */
const AIMED_TOOLS: readonly ToolName[] = ['play', 'select', 'door', 'erase'];
/** The pixels to a square that a doubtful tap zooms in to. */
const CLEAR_SQUARE = 36;

/** The map on the table, with the GM's tools. The tools start afresh for each map, and if the levels change. */
export function MapEditor(): ReactNode {
  const { hot } = useLevels();
  return <SceneEditor key={`${useTable().state.shown} ${hot.length}`} />;
}

function SceneEditor(): ReactNode {
  const { state, session, run, squareRequest, requestSquare, chosenSquare, setHpTargets } = useTable();
  const scene = requireScene(state);
  const { map } = scene;
  const { diagonals } = state.rules.rulings;
  const root = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera>(null);
  const pointer = useRef<Pointer>(null);
  const helpId = useId();
  const { hot, labelOf } = useLevels();
  const [options, setOptions] = useState(firstOptions(hot));
  const [selection, select] = useState<Selection>();
  const [cursor, setCursor] = useState<Square>();
  const [hover, setHover] = useState<Square>();
  const odds = useMapOdds();
  useEffect(() => camera.current!.keepInView(odds.area), [odds.area]);

  const finish = ({ command, selection }: Draft, isSteering: boolean = false): void => {
    if (!command || run(command)) select(selection);
    // Most tokens that are tapped in a fight are about to be hit.
    if (!command && (selection?.kind === 'token' || selection?.kind === 'group'))
      setHpTargets({ ids: tokensIn(selection), from: 'map', isSteering, onDone: () => select(undefined) });
  };
  const drafting = useDrafting(finish, [state, options, squareRequest]);
  const { draft } = drafting;
  const shown = useMemo(() => (draft?.command ? tried(state, draft.command) : state), [state, draft]);
  const levels = levelsOn(shown, requireScene(shown));
  const context: ToolContext = { state, scene, levels, options, selection };

  const selected = useMemo(() => selection && resolve(state, scene, selection), [state, scene, selection]);
  const chosen = selected?.kind === 'square' ? squareOf(selected.at) : undefined;
  const explanation = useMemo(
    () => (selected?.kind === 'square' ? explainSquare(fieldSpecOf(state, scene), selected.at) : undefined),
    [state, scene, selected],
  );

  const landing = (): Square => chosen ?? floorNear(map, camera.current!.middle());
  useImperativeHandle(chosenSquare, () => () => chosen);
  const entrance = (): Square => {
    const friend = creaturesOn(state, scene).find(travelsWithParty);
    return friend ? squareOf(friend.token!) : floorNear(map, camera.current!.middle(), levels);
  };

  const focusBoard = (): void => root.current!.querySelector<HTMLElement>('.board-surface')!.focus();
  useEffect(() => {
    setHover(squareRequest?.radius ? (cursor ?? landing()) : undefined);
    if (squareRequest) focusBoard();
    // A panel left open would hide the offer of cave-ins that follows a blast.
    if (squareRequest?.radius) select(undefined);
  }, [squareRequest]);

  // Many of a panel's buttons take the panel away, and the focus would go with it.
  const keepFocus = (): void =>
    void requestAnimationFrame(
      () => root.current && document.activeElement === document.body && focusBoard(),
    );

  const changeOptions = useStable((changes: Partial<ToolOptions>): void => {
    setOptions({ ...options, ...changes });
    const keepsTokens =
      (changes.tool === 'play' || changes.tool === 'select') && tokensIn(selection).length > 0;
    if (!keepsTokens) select(undefined);
  });
  const pick =
    squareRequest &&
    ((at: MapPoint): void => {
      const piece = heldPiece(context, at);
      const token =
        piece?.selection.kind === 'token' && outside(piece.at, at) === 0 ? piece.selection.id : undefined;
      if (isOnMap(map, squareOf(at))) squareRequest.onPick(squareOf(at), token);
    });
  const stepBack = (): void => {
    if (squareRequest) requestSquare(undefined);
    else if (selected) select(undefined);
    else if (odds.panel) odds.show(undefined);
    else if (options.tool !== 'play') changeOptions({ tool: 'play' });
    else setCursor(undefined);
  };
  const onKeyDown = useKeys({
    ...{ context, drafting, pick, stepBack },
    finish: (draft) => finish(draft, true),
    cursor: () => cursor ?? (selected ? nearestOnMap(map, selected.at) : landing()),
    moveCursor: (to) => {
      setCursor(to);
      setHover(undefined);
      camera.current!.reveal(to);
    },
  });
  // The second half of a double click may select, but does nothing that the first has done, or undoes it.
  const onTap = (at: MapPoint, isRepeat: boolean): void => {
    if ((pick || AIMED_TOOLS.includes(options.tool)) && isDoubtful(context, at)) {
      camera.current!.zoomBy(CLEAR_SQUARE * at.pixel, at);
    } else if (pick) {
      if (!isRepeat) pick(at);
    } else {
      const tapped = TOOLS[options.tool].tap(context, at);
      if (!isRepeat || !tapped.command) finish(tapped);
    }
  };

  const centre = hover ?? cursor;
  const model: Omit<BoardModel, 'looks'> = {
    hazard: termsOf(state.rules).hazard,
    map: requireScene(shown).map,
    picture: usePicture(map.picture, (id) => session.picture(id)),
    levels,
    fog: useMemo(() => fogOn(shown, requireScene(shown), options.tool === 'fog'), [shown, options.tool]),
    ...piecesOf(shown, requireScene(shown), draft?.frame && !draft.command ? draft.selection : selection),
    ...(draft ? draftOverlays(draft, diagonals) : selectionOverlays(selected, explanation, map.scale)),
    ...(!draft && !chosen && { paths: odds.paths }),
    shading: odds.shading,
    cursor: cursor && { ...cursor, onCorner: drawsLines(context) && !pick },
    radius:
      squareRequest?.radius && centre
        ? outlineAround(centre, Math.min(squareRequest.radius, map.width + map.height), diagonals)
        : undefined,
  };

  const inUse = draft?.move?.outOfReach ?? draft?.move?.path.at(-1) ?? cursor ?? selected?.at;
  const way = draft?.move?.path ?? explanation?.way ?? [];

  return (
    <div ref={root} className="map-editor" data-tool={pick ? 'pick' : options.tool}>
      <Toolbar options={options} onChange={changeOptions} />
      <Board
        {...model}
        label={`Map of ${scene.name}`}
        describedBy={helpId}
        camera={camera}
        onView={(view) => gmView.set(scene.id, view)}
        pointer={pointer}
        onKeyDown={onKeyDown}
        onTap={onTap}
        onGrab={(at) => {
          setCursor(undefined);
          const gesture = pick ? undefined : TOOLS[options.tool].grab(context, at);
          return gesture && drafting.begin(gesture);
        }}
        onHover={squareRequest?.radius ? (at) => at && setHover(squareOf(at)) : undefined}
      >
        <div
          className="map-dock"
          onClickCapture={keepFocus}
          data-corner={cornerAwayFrom(inUse, way, camera.current?.view)}
        >
          {squareRequest && <RequestPrompt request={squareRequest} />}
          {draft?.move && <DragReadout move={draft.move} after={shown} />}
          {!squareRequest && !draft && selected && (
            <Inspector
              scene={scene}
              selected={selected}
              explanation={explanation}
              onSelect={(next) => {
                select(next);
                focusBoard();
              }}
              onAsk={(query) => {
                odds.show(query);
                select(undefined);
                focusBoard();
              }}
            />
          )}
          <div
            className="map-offers"
            hidden={
              !!(squareRequest || draft || odds.panel || (selected && !chosen)) || options.tool !== 'play'
            }
          >
            <CaveIns
              onAccept={() => {
                changeOptions({ tool: 'rock', shape: 'brush' });
                focusBoard();
              }}
            />
            <Arrivals
              scene={scene}
              chosen={chosen}
              entrance={entrance}
              onDragOut={(party, event) =>
                pointer.current!.takeOver(event, drafting.begin(arrivalDrag(scene, party)))
              }
            />
          </div>
        </div>
      </Board>
      {odds.panel && (
        <div className="map-strip" onClickCapture={keepFocus}>
          {odds.panel}
        </div>
      )}
      <p id={helpId} hidden>
        {KEYS_HELP}
      </p>
      <p className="unseen" aria-live="polite">
        {cursor && describeSquare(model, cursor, labelOf)}
      </p>
    </div>
  );
}
