import { type ReactNode, useEffect, useRef } from 'react';
import { clockText, DAY, HOUR, spanText } from '../../base/time.ts';
import { listOf } from '../../base/words.ts';
import {
  canCarryOn,
  isRoute,
  isStretch,
  longWaitOf,
  timeToGoText,
} from '../../campaign/journal/long-wait.ts';
import { sizeOf } from '../../campaign/journal/timeline.ts';
import { tablePace } from '../../campaign/table-pace.ts';
import { sentence, stopsWait } from '../../campaign/wording/events.ts';
import { afflictionsOf } from '../../campaign/wording/status.ts';
import { summariesOf } from '../../campaign/wording/summary.ts';
import { Summaries } from '../log/happenings.tsx';
import { Afflictions } from '../party/condition.tsx';
import { type TableContext, useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { PreferredOrders, preferredOrders } from './standing-orders.tsx';
import { urgentCareIn } from './urgent-care.tsx';

/** Opens when a wait of hours has stopped, or one of days has ended; but not when undo or redo comes by one. */
export function useWaitSummary(): void {
  const { campaign, open } = useTable();
  const previous = useRef(campaign);
  useEffect(() => {
    const before = previous.current;
    previous.current = campaign;
    const { timeline, undo, redo } = campaign;
    const change = undo?.top.change;
    const isNew = sizeOf(undo) > sizeOf(before.undo) && !redo && change !== before.redo?.top.change;
    const wait = isNew && change?.type === 'record' ? longWaitOf(timeline) : undefined;
    if (!wait) return;
    const { entries, left } = wait;
    const length = campaign.state.clock + left - entries[0]!.from;
    const hasNews = entries.some(({ events }) => events.length > 0);
    const isStop =
      left > 0 && isStretch(timeline!.top) && (length >= HOUR || wait.latest.command.do === 'march');
    // The log is enough for one press of "Next day".
    const isLong = length >= DAY && length !== tablePace(before.state);
    const isMarch = entries[0]!.command.do === 'march' && !isRoute(entries[0]!.command, campaign.state.rules);
    if (isStop || (left === 0 && (isLong || isMarch) && hasNews)) open(<SummaryDialog />);
  }, [campaign, open]);
}

/** Waits out the rest of a stopped wait, with the orders as they now stand. Anyone who needs care is shown first. */
export function carryOn({ campaign, state, send, open, close }: TableContext): void {
  if (urgentCareIn(state).length > 0) open(<SummaryDialog />);
  else if (send({ type: 'carry-on', orders: preferredOrders(campaign) })) close();
}

function SummaryDialog(): ReactNode {
  const { campaign, state, run, send, close } = useTable();
  const { timeline } = campaign;
  // The screens may be shown while this is open.
  const wait = longWaitOf(timeline?.top.command.do === 'look' ? timeline.rest : timeline);
  if (!wait) return null;
  const { entries, latest, left } = wait;
  const care = urgentCareIn(state);
  const causes = latest.events.filter((event) => event.at === latest.to && stopsWait(event, latest.command));
  const tendAndCarryOn = (): void => {
    const isDone = care.every(({ command }) => run(command));
    if (isDone && send({ type: 'carry-on', orders: preferredOrders(campaign) })) close();
  };
  const isOnRoute = isRoute(latest.command, state.rules);
  const footer = canCarryOn(campaign.timeline, state) ? (
    <>
      <Button look="quiet" className="first" onClick={() => send({ type: 'end-wait' }) && close()}>
        End the {isOnRoute ? 'route' : latest.command.do}
      </Button>
      <Button onClick={close}>Stop here</Button>
      <Button look="primary" onClick={tendAndCarryOn} data-autofocus>
        {care.length > 0 ? `${listOf(care.map(({ label }) => label))} and carry on` : 'Carry on'}
      </Button>
    </>
  ) : (
    <Button look="primary" onClick={close} data-autofocus>
      Done
    </Button>
  );
  const present = (who: string): ReactNode => {
    const creature = state.creatures.find(({ id }) => id === who);
    if (!creature) return null;
    return (
      <>
        {!creature.dead && <p className="soft">{`Now at ${creature.hp} of ${creature.maxHp} HP.`}</p>}
        <Afflictions afflictions={afflictionsOf(creature, state.rules, state.clock)} />
      </>
    );
  };
  const title =
    left > 0
      ? `Stopped with ${timeToGoText(latest.command, left, state.rules)} to go`
      : `${spanText(state.clock - entries[0]!.from)} later`;
  const outsiders = new Set(state.creatures.flatMap(({ id, npc }) => (npc ? id : [])));
  const summaries = summariesOf(entries.flatMap(({ events }) => events)).sort(
    (a, b) => Number(outsiders.has(a.who)) - Number(outsiders.has(b.who)),
  );
  return (
    <Dialog key={latest.to} title={title} subtitle={clockText(state.clock)} onClose={close} footer={footer}>
      {left > 0 && causes.length > 0 && <p className="warning">{causes.map(sentence).join(' ')}</p>}
      {left > 0 && !isOnRoute && <PreferredOrders isMarch={latest.command.do === 'march'} />}
      <Summaries summaries={summaries} after={present} />
    </Dialog>
  );
}
