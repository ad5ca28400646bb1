import { Refusal } from '../../base/refusal.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Rules } from '../../rules/types.ts';
import type { Answer, Ask } from '../dice-source.ts';
import { numberedRolls } from '../event.ts';
import type { Campaign, Change } from '../journal/campaign.ts';
import type { Intent } from '../journal/intent.ts';
import { rollLabel } from '../wording/labels.ts';
import { askText, typedAnswers } from '../wording/typed-roll.ts';
import { isInParty } from './party-sight.ts';

/** A roll that the GM is waiting for. */
export interface SeenAsk {
  who: string;
  label: string;
  dice: string;
  count: number;
}

/** The open rolls that players may know of and make. The rest wait for the GM. */
export function playersAsks({ pending, preferences, state }: Campaign): Ask[] {
  if (!pending || 'correction' in pending.task) return [];
  // A one-off preview is the GM's private what-if. With previews always on it is real play, so players are asked.
  if (pending.preview && !preferences.preview) return [];
  const party = new Map(state.creatures.filter(isInParty).map((creature) => [creature.id, creature]));
  return pending.asks.filter(
    ({ who, purpose }) =>
      party.has(who) && (!party.get(who)!.sicknessHidden || ruleSetOf(state.rules).rolls[purpose]?.outward),
  );
}

/** An ask without its target, where that would give the level away. */
function asTold({ purpose, dice, count, check }: Ask, rules: Rules): Pick<Ask, 'dice' | 'count' | 'check'> {
  return ruleSetOf(rules).rolls[purpose]?.secretTarget ? { dice, count } : { dice, count, check };
}

export function seenAsk(ask: Ask, rules: Rules): SeenAsk {
  return {
    who: ask.who,
    label: rollLabel(rules, ask.purpose),
    dice: askText(asTold(ask, rules)),
    count: ask.count,
  };
}

/** A player's answer to one ask: what they typed, or null to have it rolled. It can reach no other die. */
export function answerTo(ask: Ask, typed: string | null, rules: Rules): Extract<Intent, { type: 'answer' }> {
  const { who, purpose, index, count } = ask;
  if (typed?.trim() === '') throw new Refusal('bad-roll', 'type what the dice show');
  const answers =
    typed === null ? Array<Answer>(count).fill('auto') : typedAnswers(typed, asTold(ask, rules));
  return { type: 'answer', who, purpose, index, answers };
}

/** What the dice of one ask showed, in the change that answered it. That is for whoever rolled them. */
export function shownFor({ who, purpose, index: first, count }: Ask, change: Change): Answer[] {
  const told = change.type === 'record' ? [change.entry] : change.type === 'pending' ? [change.pending!] : [];
  return numberedRolls(told.flatMap(({ events }) => events))
    .filter(({ event, roll }) => event.who === who && roll.purpose === purpose)
    .slice(first, first + count)
    .map(({ roll }) => roll.shown);
}
