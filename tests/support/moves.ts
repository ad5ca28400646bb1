import fc from 'fast-check';
import { hashText } from '../../src/base/hash.ts';
import { applyChange, newCampaign } from '../../src/campaign/journal/campaign.ts';
import { decide } from '../../src/campaign/journal/intent.ts';
import { latest, sizeOf } from '../../src/campaign/journal/timeline.ts';
import { writeHeader } from '../../src/campaign/save/header.ts';
import { joined } from '../../src/campaign/save/line.ts';
import { readSave } from '../../src/campaign/save/read-save.ts';
import { linesFor, writeSave } from '../../src/campaign/save/write-save.ts';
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
export function contentsOf({ state, timeline, salt, undo, redo, pending, preferences }) {
  const logs = (stack) => latest(stack).map((each) => latest(each.timeline).map(({ command }) => command));
  const contents = {
    state,
    salt,
    log: latest(timeline),
    undo: logs(undo),
    redo: logs(redo),
    pending,
    preferences,
  };
  return JSON.parse(JSON.stringify(contents));
}

/** A save as a store makes it, with a line for each intent, and the campaign that it holds. */
export function savedStepByStep(start, intents) {
  const first = writeSave(start);
  let [campaign, { tally }] = [start, readSave(first)];
  const parts = [first.subarray(writeHeader(0).length)];
  for (const intent of intents) {
    const change = decide(campaign, intent);
    campaign = applyChange(campaign, change);
    // Ids are as long, and as random, as the app's.
    const id = [1, 2].map((half) => hashText(`${half} ${tally.revision}`).toString(36)).join('');
    const added = linesFor(tally, [{ id, change }], campaign.state);
    parts.push(added.bytes);
    tally = added.tally;
  }
  return { bytes: joined([writeHeader(tally.lines), ...parts]), tally, campaign };
}
