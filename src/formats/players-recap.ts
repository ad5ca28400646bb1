import { clockText } from '../base/time.ts';
import { listOf, plural } from '../base/words.ts';
import type { Campaign } from '../campaign/journal/campaign.ts';
import type { Entry, Timeline } from '../campaign/journal/timeline.ts';
import { linesForPlayers } from '../campaign/players/log.ts';
import { beforeSecretStops } from '../campaign/players/secret-stops.ts';
import { type SeenCharacter, seenParty } from '../campaign/players/view.ts';
import { wordingOf } from '../campaign/wording/events.ts';
import { eventsOf, ifAny, sum } from '../rules/toolkit.ts';
import { literal } from './log-markdown.ts';

/** With more lines than this, nobody in a chat would read them, so only the milestones and the totals are given. */
const MOST_LINES = 50;

/** The last round or wait, with what led up to it since time last passed, and what has been done since. */
function lastStretch(timeline: Timeline): Entry[] {
  const entries: Entry[] = [];
  let hasBegun = false;
  for (let link = timeline; link; link = link.rest) {
    const { from, to, wait } = link.top;
    if (hasBegun && to > from) break;
    entries.push(link.top);
    hasBegun ||= wait ? wait.part === 'start' : to > from;
  }
  return entries.reverse();
}

function totalsOf({ id }: SeenCharacter, entries: readonly Entry[]): string[] {
  const own = entries.flatMap(({ events }) =>
    events.filter(({ who, knownTo }) => who === id && knownTo === 'party'),
  );
  const lost = sum(eventsOf(own, 'harm').map(({ amount }) => amount));
  const healed = sum(eventsOf(own, 'healing').map(({ amount }) => amount));
  return [...ifAny(lost, `lost ${lost}`), ...ifAny(healed, `regained ${healed}`)];
}

function statusOf({ name, hp, maxHp, afflictions }: SeenCharacter, totals: readonly string[]): string {
  const health = `${hp}/${maxHp} HP${totals.length > 0 ? ` (${listOf(totals)})` : ''}`;
  return `${name}: ${[health, ...afflictions.map(({ label }) => label)].join(', ')}`;
}

/** The last round or wait as the players may know it, and how the party now stands, in Markdown for a chat. */
export function playersRecap(campaign: Campaign): string {
  const { state, timeline } = beforeSecretStops(campaign);
  const entries = lastStretch(timeline);
  const all = linesForPlayers(entries);
  const isSummed = all.length > MOST_LINES;
  const milestones = (entry: Entry): Entry => ({
    ...entry,
    events: entry.events.filter((event) => wordingOf(event, 'notable')),
  });
  const lines = isSummed ? linesForPlayers(entries.map(milestones)).slice(-MOST_LINES) : all;
  const from = entries[0]?.from ?? state.clock;
  const isLong = state.clock - from > state.rules.numbers.roundSeconds;
  const told = lines.map(({ at, text }) => (isLong ? `${clockText(at)}: ${text}` : text));
  if (isSummed) told.push(`${plural(all.length - lines.length, 'more line')} went into the totals below.`);
  const party = seenParty(state).map((each) => statusOf(each, isSummed ? totalsOf(each, entries) : []));
  const section = (title: string, items: readonly string[]): string =>
    `**${title}**\n${items.map((item) => `- ${literal(item)}\n`).join('')}`;
  return [
    section(
      `${isLong ? `${clockText(from)} to ` : ''}${clockText(state.clock)}`,
      told.length > 0 ? told : ['Nothing happens.'],
    ),
    ...ifAny(party.length, section('The party', party)),
  ].join('\n');
}
