import { rememberRecent } from '../../map/recent.ts';
import { stopsTheWait } from '../commands/wait.ts';
import { applyDelta } from '../delta.ts';
import type { Campaign } from '../journal/campaign.ts';
import { isStretch, timeLeftAfter, timeTakenBy } from '../journal/long-wait.ts';
import type { Entry } from '../journal/timeline.ts';
import type { State } from '../state.ts';
import { wordingOf } from '../wording/events.ts';
import { linesForPlayers } from './log.ts';

/** Whether a wait stopped here, and only for things that the players do not know of. */
function isSecretStop(entry: Entry, { rules }: State): boolean {
  const { command, from, to } = entry;
  if (command.do !== 'wait' && command.do !== 'march') return false;
  const hasStopped =
    command.do === 'wait' && command.untilSomething
      ? to - from < timeTakenBy(command, rules)
      : isStretch(entry) && timeLeftAfter(entry) > 0;
  if (!hasStopped) return false;
  const stops = entry.events.filter((event) => stopsTheWait(event, command));
  // A secret cause may have an open side, as when gear runs out in a level that they do not know.
  const events = entry.events.filter(
    (event) =>
      stops.includes(event) ||
      (event.at === to && stops.some(({ who }) => who === event.who) && wordingOf(event, 'notable')),
  );
  return stops.length > 0 && linesForPlayers([{ ...entry, events }]).length === 0;
}

/**
 * The campaign as it was before a wait that stands at a secret stop, such as the death of a monster that nobody sees.
 * The clock would give that moment away, so the players hear of the wait only once the GM goes on.
 * Every phone asks, and they must get the same state to share its board.
 */
export const beforeSecretStops: (campaign: Campaign) => Campaign = rememberRecent(1, (campaign: Campaign) => {
  let { state, timeline } = campaign;
  const hides = (link: Campaign['timeline']): boolean =>
    link !== null && (link.top.command.do === 'look' ? hides(link.rest) : isSecretStop(link.top, state));
  for (; timeline && hides(timeline); timeline = timeline.rest)
    state = applyDelta(state, timeline.top.delta, 'back');
  return timeline === campaign.timeline ? campaign : { ...campaign, state, timeline };
});

/** The state to draw a players' copy of a map from. Where anyone has got to behind blank screens is no part of it. */
export function stateForHandouts(campaign: Campaign): State {
  const { state, timeline, preferences } = beforeSecretStops(campaign);
  if (!preferences.blank || !timeline?.top.unseen) return state;
  return { ...state, creatures: state.creatures.map((creature) => ({ ...creature, token: null })) };
}
