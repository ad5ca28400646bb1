import { Fragment, type ReactNode, useContext, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { newState } from '../../campaign/state.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Rules } from '../../rules/types.ts';
import { campaignNameFor } from '../home/campaign-name.ts';
import { randomSeed } from '../home/seed.ts';
import { showCampaign } from '../route.ts';
import { loadHouseRules } from '../settings/load-house-rules.ts';
import type { Library, Session } from '../storage/library.ts';
import { Context } from '../table/context.ts';
import { clearNotice, complain } from '../ui/notice.tsx';
import type { Destination } from './destination.tsx';
import { type ImportTask, nextTask } from './import-tasks.ts';
import { MapImportDialog } from './map-import-dialog.tsx';
import { PartyDialog } from './party-dialog.tsx';
import { partyOf } from './party-files.ts';
import { PictureDialog } from './picture-dialog.tsx';
import { ofKind, type Progress, type Reading, readFile } from './reading.ts';
import { ProgressDialog, RefusalDialog } from './reading-dialogs.tsx';
import './files.css';

interface ImporterProps {
  library: Library;
  /** More may be added while it is open. */
  files: File[];
  onDone: () => void;
}

/** Reads files one by one, then puts each map, picture and party among them to the GM in turn. */
export function Importer({ library, files, onDone }: ImporterProps): ReactNode {
  const table = useContext(Context);
  const [readings, setReadings] = useState<Reading[]>([]);
  const [sorted, setSorted] = useState(readings);
  const [used, setUsed] = useState<Reading[]>([]);
  const [progress, setProgress] = useState<Progress>();
  /** A campaign that these files have started or brought. It is shown at the end. */
  const [started, setStarted] = useState<Session>();

  const unread = files[readings.length];
  // Files that come together are sorted together, and an open dialog keeps its choices while more are read.
  if (!unread && sorted !== readings) setSorted(readings);
  const waiting = sorted.filter((reading) => !used.includes(reading));
  const task = nextTask(waiting);
  const advance = (): void => setUsed((earlier) => [...earlier, ...task!.readings]);
  const finish = (): void => {
    onDone();
    if (started) showCampaign(started);
  };
  const start = async (given: Rules): Promise<Session> => {
    const { system: rules, rulings, numbers } = given;
    const state = newState({
      ...{ rules, rulings, numbers },
      seed: randomSeed(),
      // Players see the name, so it is never a map's, which may give away what lies ahead.
      name: campaignNameFor(given),
    });
    const session = await library.create(state);
    setStarted(session);
    return session;
  };
  const session = table?.session ?? started;
  const state = session?.snapshot().campaign.state;
  const isAtTable = state !== undefined;
  const partySystem = useMemo(
    () => (isAtTable ? undefined : partyOf(ofKind(sorted, 'party')).system),
    [isAtTable, sorted],
  );
  const destination: Destination = {
    session,
    state,
    system: state?.rules.system ?? (ofKind(waiting, 'party').length > 0 ? partySystem : undefined),
    deliver: async (system, make) => {
      const target = session ?? (await start(ruleSetOf(system).defaultRules));
      target.send({ type: 'command', command: await make(target) });
      clearNotice();
      advance();
    },
  };

  /** The tasks that have nothing to ask. */
  const carryOut = async ({ readings }: ImportTask): Promise<void> => {
    let target = session;
    for (const { file, rules } of ofKind(readings, 'house-rules')) {
      const { builder, defaultRules } = ruleSetOf(rules);
      target ??= await start(builder ? rules : defaultRules);
      await loadHouseRules(file, target);
    }
    let opened = started;
    for (const { unpacked } of ofKind(readings, 'campaign')) {
      const next = await library.importFile(unpacked);
      opened?.close();
      opened = next;
      setStarted(next);
    }
  };
  const isUnasked = task?.kind === 'house-rules' || task?.kind === 'campaign';
  const turn = unread ? `file ${readings.length}` : `${task?.kind} ${used.length}`;
  const takeTurn = useEffectEvent((signal: AbortSignal) => {
    table?.close();
    setProgress(undefined);
    if (unread)
      void readFile({ file: unread, options: {} }, signal, setProgress).then((reading) =>
        setReadings([...readings, reading]),
      );
    else if (!task) finish();
    else if (isUnasked) carryOut(task).catch(complain).finally(advance);
  });
  useEffect(() => {
    const leaving = new AbortController();
    takeTurn(leaving.signal);
    return () => leaving.abort();
  }, [turn]);
  useEffect(clearNotice, []);

  const busyWith = unread ?? (isUnasked ? task.readings[0]!.file : undefined);
  const shared = { destination, onClose: advance };
  return (
    <>
      <Fragment key={used.length}>
        {task?.kind === 'refused' && (
          <RefusalDialog
            refused={ofKind(task.readings, 'refused')}
            others={waiting.length - task.readings.length}
            onGoOn={advance}
            onClose={finish}
          />
        )}
        {task?.kind === 'map' && <MapImportDialog reading={task.map} beside={task.beside} {...shared} />}
        {task?.kind === 'picture' && <PictureDialog reading={task.picture} {...shared} />}
        {task?.kind === 'party' && <PartyDialog files={ofKind(task.readings, 'party')} {...shared} />}
      </Fragment>
      {busyWith && (
        <ProgressDialog file={busyWith} progress={progress} canCancel={!isUnasked} onClose={finish} />
      )}
    </>
  );
}
