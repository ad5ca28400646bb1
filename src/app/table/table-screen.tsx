import {
  Activity,
  lazy,
  type ReactNode,
  Suspense,
  useCallback,
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import type { Intent } from '../../campaign/journal/intent.ts';
import { hasTurnOrder } from '../../campaign/turn-order.ts';
import type { Square } from '../../map/game-map.ts';
import { termsOf } from '../../rules/levels.ts';
import { sum } from '../../rules/toolkit.ts';
import { RollsDialog } from '../dialogs/rolls-dialog.tsx';
import { useWaitSummary } from '../dialogs/summary-dialog.tsx';
import { DropZone } from '../files/drop-zone.tsx';
import { Log } from '../log/log.tsx';
import { Party } from '../party/party.tsx';
import type { Library, Session } from '../storage/library.ts';
import { Button } from '../ui/button.tsx';
import { DialogBoundary } from '../ui/dialog-boundary.tsx';
import { leaveDialog } from '../ui/leaving.tsx';
import { LevelLabels } from '../ui/level.tsx';
import { attempt, clearNotice, complain, Notice } from '../ui/notice.tsx';
import { PortraitSource } from '../ui/portraits.ts';
import { Boundary } from '../ui/problem.tsx';
import { ActionButton } from './action-button.tsx';
import { allActions } from './actions.tsx';
import {
  Context,
  type HpTargets,
  type Pane,
  type SquareRequest,
  type TableContext,
  useTable,
} from './context.ts';
import { exportCampaign } from './export-campaign.ts';
import { gameActions } from './game-actions.tsx';
import { SaveWarning } from './save-warning.tsx';
import { useShortcuts } from './shortcuts.ts';
import { PaneTabs, TopBar } from './top-bar.tsx';
import './table.css';

const MapEditor = lazy(async () => ({ default: (await import('../map/map-editor.tsx')).MapEditor }));
const HpPad = lazy(async () => ({ default: (await import('../fight/hp-pad.tsx')).HpPad }));
const TurnStrip = lazy(async () => ({ default: (await import('../fight/turn-strip.tsx')).TurnStrip }));

/** More cards than this have to be scrolled. One that is off the map has a row of levels too, and counts for more. */
const MOST_IN_VIEW = 6;
const OFF_MAP_HEIGHT = 1.5;

export function TableScreen({ library, session }: { library: Library; session: Session }): ReactNode {
  const subscribe = useCallback((listener: () => void) => session.subscribe(listener), [session]);
  const { campaign, saving, conflict } = useSyncExternalStore(subscribe, () => session.snapshot());
  const { state } = campaign;
  const [dialog, setDialog] = useState<ReactNode>();
  const [pane, showPane] = useState<Pane>(state.shown ? 'map' : 'party');
  const [squareRequest, setSquareRequest] = useState<SquareRequest>();
  const [hpTargets, setHpTargets] = useState<HpTargets>();
  const chosenSquare = useRef<() => Square | undefined>(undefined);

  useEffect(() => {
    document.title = `${state.name} · Hotzone`;
  }, [state.name]);
  useEffect(() => showPane(state.shown ? 'map' : 'party'), [state.shown]);
  useEffect(() => void (conflict && complain(conflict)), [conflict]);

  const open = useCallback(
    (next: ReactNode) =>
      leaveDialog(() => {
        clearNotice();
        setDialog(next);
      }),
    [],
  );
  const send = (intent: Intent): boolean => attempt(() => session.send(intent));
  const table: TableContext = {
    ...{ library, session, campaign, state, saving, send, pane, showPane, squareRequest, chosenSquare },
    ...{ hpTargets, setHpTargets },
    run: (command) => send({ type: 'command', command }),
    open,
    close: () => leaveDialog(() => setDialog(undefined)),
    requestSquare: (request) => {
      setSquareRequest(request);
      if (request) showPane('map');
    },
  };
  const rescue = (
    <>
      <Button onClick={() => send({ type: campaign.pending ? 'cancel' : 'undo' })}>
        Undo the last action
      </Button>
      <Button onClick={() => exportCampaign(table)}>Export the campaign</Button>
    </>
  );
  return (
    <Context value={table}>
      <LevelLabels value={termsOf(state.rules).levels}>
        <PortraitSource value={session.picture}>
          <Boundary rescue={rescue}>
            <Layout />
            {/* A dialog keeps what was typed into it while dice are asked for. */}
            <Activity mode={campaign.pending ? 'hidden' : 'visible'}>
              <DialogBoundary onClose={table.close}>
                <Suspense>{dialog}</Suspense>
              </DialogBoundary>
            </Activity>
            {campaign.pending && (
              <DialogBoundary onClose={() => send({ type: 'cancel' })}>
                <RollsDialog pending={campaign.pending} />
              </DialogBoundary>
            )}
            <DropZone library={library} />
            <Notice />
          </Boundary>
        </PortraitSource>
      </LevelLabels>
    </Context>
  );
}

function Layout(): ReactNode {
  const { state, pane } = useTable();
  useShortcuts(allActions(state.rules));
  useHost();
  useWaitSummary();
  return (
    <div
      className={state.shown ? 'table map-table' : 'table'}
      data-crowded={sum(state.creatures.map(({ token }) => (token ? 1 : OFF_MAP_HEIGHT))) > MOST_IN_VIEW}
    >
      <TopBar />
      <SaveWarning />
      <PaneTabs />
      <main className={state.shown ? 'panes with-map' : 'panes'} data-pane={pane}>
        {state.shown && (
          <section className="map-pane" aria-label="Map">
            <Suspense>
              <MapEditor />
            </Suspense>
          </section>
        )}
        <Party />
        <Log />
        <Suspense>
          <HpPad />
        </Suspense>
      </main>
      <ActionBar />
    </div>
  );
}

/** Serves the players' screens from the GM's. The code for that loads once the GM's own is drawn. */
function useHost(): void {
  const { library, session } = useTable();
  useEffect(() => {
    const hosting = import('../players/host.ts').then(({ host }) => host(library, session)).catch(complain);
    return () => void hosting.then((stop) => stop?.());
  }, [library, session]);
}

function ActionBar(): ReactNode {
  const { state } = useTable();
  const actions = gameActions(state.rules);
  const buttons = (takesTime: boolean): ReactNode =>
    actions
      .filter((action) => action.takesTime === takesTime)
      .map((action) => <ActionButton key={action.label} of={action} />);
  return (
    <footer className="action-bar">
      <Suspense fallback={<div className="turn-strip" />}>{hasTurnOrder(state) && <TurnStrip />}</Suspense>
      <div className="hazards">
        <ActionButton of="source" />
        <ActionButton of="monster" />
        {buttons(false)}
        <ActionButton of="gear" />
        <ActionButton of="wait" />
        <ActionButton of="odds" />
      </div>
      <div className="onward">
        <ActionButton of="carryOn" />
        {buttons(true)}
        {!hasTurnOrder(state) && <ActionButton of="turns" />}
        <ActionButton of="preview" />
        <ActionButton of="round" look="primary" />
      </div>
    </footer>
  );
}
