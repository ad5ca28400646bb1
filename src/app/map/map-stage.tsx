import { type ReactNode, useEffect, useId, useImperativeHandle, useMemo, useRef, useState } from 'react';
import { fieldSpecOf } from '../../campaign/exposure.ts';
import { requireScene } from '../../campaign/lookup.ts';
import { explainSquare } from '../../map/field.ts';
import { isOnMap, type Square } from '../../map/game-map.ts';
import { useMapOdds } from '../odds/map-odds.tsx';
import { useTable } from '../table/context.ts';
import { Board } from './board.tsx';
import type { Camera } from './canvas/camera.ts';
import type { Aim } from './canvas/pointer.ts';
import { toScreen, type View } from './canvas/view.ts';
import { useDrafting } from './gestures/drafting.ts';
import type { Draft } from './gestures/gesture.ts';
import { drawsLines, useKeys } from './gestures/keys.ts';
import { FIRST_KIT, type Hand, type Kit, TOOLS } from './gestures/tools.ts';
import { floorNear, nearestOnMap } from './landing.ts';
import { describeSquare, KEYS_HELP } from './narration.ts';
import { draftOverlays, selectionOverlays } from './overlays.ts';
import { DragReadout } from './panels/drag-readout.tsx';
import { Inspector } from './panels/inspector.tsx';
import { Arrivals, CaveIns, RequestPrompt, travelsWithParty } from './panels/offers.tsx';
import { usePicture } from './picture.ts';
import { outlineAround, piecesOf, useLevels } from './scene-sight.ts';
import { creaturesOn, resolve, type Selection, squareOf } from './selection.ts';
import type { Sight } from './sight.ts';
import { Toolbar } from './toolbar.tsx';
import { tried } from './trial.ts';
import './stage.css';

/** The map on the table, with the GM's tools. Each map starts afresh. */
export function MapStage(): ReactNode {
  return <Stage key={useTable().state.shown} />;
}

/** Panels keep to the corner that is farthest from whatever is in use. */
function cornerAwayFrom(square: Square | undefined, view: View | undefined): string {
  if (!square || !view) return 'top left';
  const [x, y] = toScreen(view, square.x + 0.5, square.y + 0.5);
  return `${y < view.height / 2 ? 'bottom' : 'top'} ${x < view.width / 2 ? 'right' : 'left'}`;
}

function Stage(): ReactNode {
  const { state, session, run, squareRequest, requestSquare, landingSquare } = useTable();
  const scene = requireScene(state);
  const { map } = scene;
  const { diagonals } = state.rules.rulings;
  const root = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera>(null);
  const helpId = useId();
  const [kit, setKit] = useState(FIRST_KIT);
  const [selection, select] = useState<Selection>();
  const [cursor, setCursor] = useState<Square>();
  const [hover, setHover] = useState<Square>();
  const odds = useMapOdds();

  const finish = ({ command, selection }: Draft): void => {
    if (!command || run(command)) select(selection);
  };
  const drafting = useDrafting(finish, [state, kit, squareRequest]);
  const { draft } = drafting;
  const shown = useMemo(() => (draft?.command ? tried(state, draft.command) : state), [state, draft]);
  const levels = useLevels(shown, requireScene(shown));
  const hand: Hand = { state, scene, levels, kit, selection };

  const selected = useMemo(() => selection && resolve(state, scene, selection), [state, scene, selection]);
  const chosen = selected?.kind === 'square' ? squareOf(selected.at) : undefined;
  const explanation = useMemo(
    () => (selected?.kind === 'square' ? explainSquare(fieldSpecOf(state, scene), selected.at) : undefined),
    [state, scene, selected],
  );

  const landing = (): Square => chosen ?? floorNear(map, camera.current!.middle());
  useImperativeHandle(landingSquare, () => landing);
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

  const changeKit = (changes: Partial<Kit>): void => {
    setKit({ ...kit, ...changes });
    select(undefined);
  };
  const pick = squareRequest && ((at: Square): unknown => isOnMap(map, at) && squareRequest.onPick(at));
  const stepBack = (): void => {
    if (squareRequest) requestSquare(undefined);
    else if (selected) select(undefined);
    else if (odds.panel) odds.show(undefined);
    else if (kit.tool !== 'play') changeKit({ tool: 'play' });
    else setCursor(undefined);
  };
  const onKeyDown = useKeys({
    ...{ hand, drafting, finish, pick, stepBack },
    cursor: () => cursor ?? (selected ? nearestOnMap(map, selected.at) : landing()),
    moveCursor: (to) => {
      setCursor(to);
      setHover(undefined);
      camera.current!.reveal(to);
    },
  });
  const onTap = (at: Aim): void => {
    if (pick) pick(squareOf(at));
    else finish(TOOLS[kit.tool].tap(hand, at));
  };

  const centre = hover ?? cursor;
  const sight: Sight = {
    map: requireScene(shown).map,
    picture: usePicture(map.picture?.id, (id) => session.picture(id)),
    levels,
    ...piecesOf(shown, requireScene(shown), selected),
    ...(draft ? draftOverlays(draft, diagonals) : selectionOverlays(selected, explanation)),
    ...(!draft && !selected && { paths: odds.paths }),
    shading: odds.shading,
    cursor: cursor && { ...cursor, onCorner: drawsLines(hand) && !pick },
    radius:
      squareRequest?.radius && centre
        ? outlineAround(centre, Math.min(squareRequest.radius, map.width + map.height), diagonals)
        : undefined,
  };

  const inUse = draft?.trek?.outOfReach ?? draft?.trek?.path.at(-1) ?? cursor ?? selected?.at ?? odds.about;

  return (
    <div ref={root} className="map-stage" data-tool={pick ? 'pick' : kit.tool}>
      <Toolbar kit={kit} onChange={changeKit} />
      <Board
        {...sight}
        label={`Map of ${scene.name}`}
        describedBy={helpId}
        camera={camera}
        onKeyDown={onKeyDown}
        onTap={onTap}
        onGrab={(at) => {
          setCursor(undefined);
          const gesture = pick ? undefined : TOOLS[kit.tool].grab(hand, at);
          return gesture && drafting.begin(gesture);
        }}
        onHover={squareRequest?.radius ? (at) => at && setHover(squareOf(at)) : undefined}
      >
        <div
          className="map-dock"
          onClickCapture={keepFocus}
          data-corner={cornerAwayFrom(inUse, camera.current?.view)}
        >
          {squareRequest && <RequestPrompt request={squareRequest} />}
          {draft?.trek && <DragReadout trek={draft.trek} after={shown} />}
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
          {!squareRequest && !draft && !selected && odds.panel}
          <div
            className="map-offers"
            hidden={!!(squareRequest || draft || odds.panel || (selected && !chosen)) || kit.tool !== 'play'}
          >
            <CaveIns
              onAccept={() => {
                changeKit({ tool: 'rock', shape: 'brush' });
                focusBoard();
              }}
            />
            <Arrivals scene={scene} chosen={chosen} entrance={entrance} />
          </div>
        </div>
      </Board>
      <p id={helpId} hidden>
        {KEYS_HELP}
      </p>
      <p className="unseen" aria-live="polite">
        {cursor && describeSquare(sight, cursor)}
      </p>
    </div>
  );
}
