import fc from 'fast-check';
import { applyChange, newCampaign } from '../../src/campaign/journal/campaign.ts';
import { decide } from '../../src/campaign/journal/intent.ts';
import { latest, sizeOf } from '../../src/campaign/journal/timeline.ts';
import { commands, startingState, unlessRefused } from './arbitraries.ts';

export const ROUND = { type: 'command', command: { do: 'wait', for: '1 round' } };

export function doing(command) {
  return { type: 'command', command };
}

/** The campaign after the intents. */
export function played(campaign, ...intents) {
  return intents.reduce((before, intent) => applyChange(before, decide(before, intent)), campaign);
}

/** Anything that a GM may try. `intentFor` fits each to the campaign as it then is. */
export function moves(system) {
  const plain = ['undo', 'undo', 'redo', 'apply', 'cancel', 'roll-rest', 'answer'].map((type) => ({ type }));
  return fc.oneof(
    { weight: 6, arbitrary: commands(system).map(doing) },
    { weight: 4, arbitrary: fc.constantFrom(...plain) },
    fc.tuple(fc.nat(), fc.option(commands(system))).map(([index, insert]) => ({
      type: 'correct',
      index,
      ...(insert ? { insert } : { replace: null }),
    })),
    fc.oneof(
      fc.boolean().map((preview) => ({ type: 'prefer', preferences: { preview } })),
      fc.constant(doing({ do: 'set', who: 'Ada', to: { realDice: ['attack', 'save', 'damage'] } })),
    ),
  );
}

export function intentFor({ pending, timeline }, move) {
  const ask = pending?.asks[0];
  if (move.type === 'answer')
    return ask ? { ...move, ...ask, answers: [ask.check ? 'fail' : 'auto'] } : { type: 'apply' };
  if (pending && ['command', 'correct'].includes(move.type)) return { type: ask ? 'roll-rest' : 'apply' };
  return move.type === 'correct' ? { ...move, index: move.index % (sizeOf(timeline) || 1) } : move;
}

export function playedAtRandom(system, list) {
  return list.reduce(
    (campaign, move) => unlessRefused(() => played(campaign, intentFor(campaign, move))) ?? campaign,
    newCampaign(startingState(system)),
  );
}

/** All that a campaign holds, as plain JSON. */
export function contentsOf({ state, timeline, undo, redo, pending, preferences }) {
  const logs = (stack) => latest(stack).map((each) => latest(each).map(({ command }) => command));
  const contents = { state, log: latest(timeline), undo: logs(undo), redo: logs(redo), pending, preferences };
  return JSON.parse(JSON.stringify(contents));
}
