import { type ReactNode, useEffect, useRef } from 'react';
import { clockText, DAY, spanText } from '../../base/time.ts';
import { carryOnCommand, latestWait } from '../../campaign/journal/long-wait.ts';
import { sentence, toneOf } from '../../campaign/wording/sentence.ts';
import { afflictionsOf } from '../../campaign/wording/status.ts';
import { summariesOf } from '../../campaign/wording/summary.ts';
import { Summaries } from '../log/happenings.tsx';
import { Afflictions } from '../party/condition.tsx';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

/** Opens the summary when a wait of days has just been played, but not when redo brings one back. */
export function useWaitSummary(): void {
  const { campaign, open } = useTable();
  const previous = useRef(campaign);
  useEffect(() => {
    const before = previous.current;
    previous.current = campaign;
    const { timeline } = campaign;
    if (timeline?.rest !== before.timeline || timeline === before.redo?.top) return;
    const wait = latestWait(campaign);
    if (wait?.command !== timeline.top.command) return;
    const hasNews = wait.entries.some(({ events }) => events.length > 0);
    if (hasNews && campaign.state.clock - wait.entries[0]!.from >= DAY) open(<SummaryDialog />);
  }, [campaign, open]);
}

function SummaryDialog(): ReactNode {
  const { campaign, state, run, close } = useTable();
  const wait = latestWait(campaign);
  if (!wait) return null;
  const { entries, left } = wait;
  const bleeding = state.creatures.filter(
    (each) => each.system !== 'under' && each.bledRounds !== null && !each.dead,
  );
  const causes = entries
    .at(-1)!
    .events.filter((event) => event.at === state.clock)
    .filter((event) => toneOf(event) === 'grave' || (event.type === 'bleed-check' && event.bleeds));
  const carryOn = (): void => {
    close();
    if (bleeding.length === 0 || run({ do: 'mend', who: bleeding.map(({ id }) => id) }))
      run(carryOnCommand(wait));
  };
  const footer =
    left > 0 ? (
      <>
        <Button onClick={close}>Stop here</Button>
        <Button look="primary" onClick={carryOn} data-autofocus>
          {bleeding.length > 0 ? 'Mend and carry on' : 'Carry on'}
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
      ? `Stopped with ${spanText(left, true)} to go`
      : `${spanText(state.clock - entries[0]!.from)} later`;
  return (
    <Dialog title={title} subtitle={clockText(state.clock)} onClose={close} footer={footer}>
      {left > 0 && <p className="warning">{causes.map(sentence).join(' ')}</p>}
      <Summaries summaries={summariesOf(entries.flatMap(({ events }) => events))} after={present} />
    </Dialog>
  );
}
