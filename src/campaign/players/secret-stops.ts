import { rememberRecent } from '../../map/recent.ts';
import { applyDelta } from '../delta.ts';
import type { Campaign } from '../journal/campaign.ts';
import { isStretch, timeLeftAfter } from '../journal/long-wait.ts';
import type { Entry } from '../journal/timeline.ts';
import { stopsWait } from '../wording/events.ts';
import { linesForPlayers } from './log.ts';

/** Whether a long wait stopped here, and only for things that the players do not know of. */
function isSecretStop(entry: Entry): boolean {
  const { command } = entry;
  if (command.do !== 'wait' && command.do !== 'march') return false;
  if (!isStretch(entry) || timeLeftAfter(entry) === 0) return false;
  const events = entry.events.filter((event) => stopsWait(event, command));
  return events.length > 0 && linesForPlayers([{ ...entry, events }]).length === 0;
}

/**
 * The campaign as it was before a wait that stands at a secret stop, such as the death of a monster that nobody sees.
 * The clock would give that moment away, so the players hear of the wait only once the GM goes on.
 * Every phone asks, and they must get the same state to share its board.
 */
export const beforeSecretStops: (campaign: Campaign) => Campaign = rememberRecent(1, (campaign: Campaign) => {
  let { state, timeline } = campaign;
  for (; timeline && isSecretStop(timeline.top); timeline = timeline.rest)
    state = applyDelta(state, timeline.top.delta, 'back');
  return timeline === campaign.timeline ? campaign : { ...campaign, state, timeline };
});
