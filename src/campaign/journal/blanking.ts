import type { CommandOf } from '../commands/schema.ts';
import { stepsOf } from '../execute.ts';
import { attemptCommand } from './attempt.ts';
import type { Campaign, Change } from './campaign.ts';
import type { Timeline } from './timeline.ts';

/** The ids of those who have moved behind blank screens. Ground that the GM hid after they came must stay hidden. */
function arrivalsIn(timeline: Timeline): Set<string | undefined> {
  const arrived = new Set<string | undefined>();
  for (let link = timeline; link?.top.unseen; link = link.rest) {
    if (stepsOf(link.top.command).some((step) => step.do === 'hide')) break;
    for (const { type, who } of link.top.events) if (type === 'placed' || type === 'moved') arrived.add(who);
  }
  return arrived;
}

/**
 * Shows blank screens again, if anything was done behind them. The party's first look goes in the log, so that what
 * it sees is remembered, and undo can tell that the moments before were never shown.
 */
export function showing(campaign: Campaign): Change | undefined {
  const { timeline, state, pending } = campaign;
  if (pending || !timeline?.top.unseen) return undefined;
  const arrived = arrivalsIn(timeline);
  const who = state.creatures.flatMap(({ id }) => (arrived.has(id) ? id : []));
  const command: CommandOf<'look'> = { do: 'look', ...(who.length > 0 && { who }) };
  const shown = { ...campaign, preferences: { preview: false } };
  const change = attemptCommand(shown, { task: { command }, typed: {}, preview: false }).result?.change;
  return change?.type === 'record' ? { ...change, blank: false } : undefined;
}
