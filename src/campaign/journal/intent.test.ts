import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { after, commands, startingState, unlessRefused } from '../../../tests/support/arbitraries.ts';
import { newState } from '../state.ts';
import { basisOf, sentence, workingOf } from '../wording/events.ts';
import { typedAnswers } from '../wording/typed-roll.ts';
import { applyChange, newCampaign } from './campaign.ts';
import { decide } from './intent.ts';
import { latest } from './timeline.ts';

const ROUND = { do: 'wait', for: '1 round' };
const send = (campaign, ...intents) =>
  intents.reduce(
    (now, each) => applyChange(now, decide(now, each.do ? { type: 'command', command: each } : each)),
    campaign,
  );
const answer = (campaign, name, text) => {
  const ask = campaign.pending.asks.find((each) => each.name === name);
  return send(campaign, { type: 'answer', ...ask, answers: typedAnswers(text, ask) });
};
const asked = ({ pending }) => pending.asks.map(({ name, purpose }) => `${name} ${purpose}`);
const eventsOf = ({ timeline }) => latest(timeline).flatMap(({ events }) => events);
const rollsOf = (campaign) => eventsOf(campaign).flatMap(({ rolls = [] }) => rolls);
const inLevel = (system, level, ...more) =>
  newCampaign(after(startingState(system), { do: 'expose', who: ['Ada', 'Bo', 'Cy'], level }, ...more));

describe.each(['under', 'labyrinth-lord'])('%s', (system) => {
  const played = fc
    .array(commands(system), { minLength: 1, maxLength: 20, size: 'max' })
    .map((list) =>
      list.reduce(
        (steps, command) => steps.concat(unlessRefused(() => send(steps.at(-1), command)) ?? []),
        [newCampaign(startingState(system))],
      ),
    );

  test('undo and redo pass through exactly the states that were played', () => {
    fc.assert(
      fc.property(played, (steps) => {
        let campaign = steps.at(-1);
        for (const earlier of steps.slice(0, -1).reverse()) {
          campaign = send(campaign, { type: 'undo' });
          expect(campaign.state).toEqual(earlier.state);
        }
        for (const later of steps.slice(1)) {
          campaign = send(campaign, { type: 'redo' });
          expect(campaign.state).toEqual(later.state);
        }
        expect(eventsOf(campaign)).toEqual(eventsOf(steps.at(-1)));
      }),
    );
  });

  test('a correction that changes nothing tells the same story', () => {
    fc.assert(
      fc.property(played, fc.nat(), (steps, pick) => {
        fc.pre(steps.length > 1);
        const corrected = send(
          steps.at(-1),
          { type: 'correct', index: pick % (steps.length - 1) },
          { type: 'apply' },
        );
        expect(corrected.state).toEqual(steps.at(-1).state);
        expect(eventsOf(corrected)).toEqual(eventsOf(steps.at(-1)));
      }),
    );
  });

  test('every event reads as a sentence, with its working and its basis', () => {
    fc.assert(
      fc.property(played, (steps) => {
        for (const event of eventsOf(steps.at(-1))) {
          expect(sentence(event)).toMatch(/^[A-Z].*\.$/);
          expect([sentence(event), ...workingOf(event)].join()).not.toMatch(/undefined|NaN|null|\[object/);
          expect(workingOf(event).length).toBeGreaterThanOrEqual(event.rolls?.length ?? 0);
          expect(basisOf(event).length).toBeGreaterThan(0);
        }
      }),
    );
  });
});

test('real dice are asked for together, mixed with automatic ones that stay put', () => {
  const start = inLevel('under', 'low', {
    do: 'set',
    who: ['Ada', 'Cy'],
    to: { realDice: ['attack', 'damage'] },
  });
  const begun = send(start, ROUND);
  expect(asked(begun)).toEqual(['Ada attack', 'Cy attack']);
  const hit = answer(begun, 'Ada', '16');
  expect([asked(hit), hit.state]).toEqual([['Ada damage', 'Cy attack'], start.state]);
  expect(() => answer(hit, 'Ada', '17')).toThrow('2d8 cannot show 17');
  expect(() => send(hit, ROUND)).toThrow('rolls are still open');
  const done = answer(answer(hit, 'Cy', 'miss'), 'Ada', '4 + 5');
  expect([done.pending, done.state.creatures[0].hp, done.state.creatures[2].hp]).toEqual([null, 141, 150]);
  const bo = (events) => events.filter(({ name }) => name === 'Bo');
  expect(bo(eventsOf(done))).toEqual(bo(begun.pending.events));
});

test('"failed two" answers a handful of saves', () => {
  const start = newCampaign(
    after(startingState('labyrinth-lord'), { do: 'set', who: 'Ada', to: { realDice: ['save'] } }),
  );
  const begun = send(start, { do: 'hit', who: 'Ada', dice: '4d4' });
  expect(answer(begun, 'Ada', 'failed two').state.creatures[0].sickness).toBe(2);
  expect(answer(answer(begun, 'Ada', '3 12'), 'Ada', 'made both').state.creatures[0].sickness).toBe(1);
  expect(() => answer(begun, 'Ada', 'failed five')).toThrow('only 4 rolls');
  expect(() => answer(begun, 'Ada', 'failed')).toThrow('is not a roll');
});

test('a player’s death save is never rolled for them, in a wait or in a correction', () => {
  const dying = { do: 'set', who: 'Ada', to: { sickness: 5, realDice: ['deathSave'] } };
  const start = newCampaign(after(startingState('labyrinth-lord'), dying));
  const wait = { do: 'wait', for: '2 days' };
  const secondDawn = answer(send(start, wait), 'Ada', '20');
  expect(secondDawn.pending.asks).toMatchObject([{ purpose: 'deathSave', at: 172_800 }]);
  const cured = send(start, { do: 'cast', who: 'Ada', spell: 'restoration' }, wait);
  expect(asked(send(cured, { type: 'correct', index: 0, replace: null }))).toEqual(['Ada deathSave']);
});

test('a preview of a round without dice does not move the clock', () => {
  const start = newCampaign(newState({ rules: 'under', seed: 1 }));
  const shown = send(start, { type: 'command', command: ROUND, preview: true });
  expect(shown.state.clock).toBe(0);
  expect(send(shown, { type: 'apply' }).state.clock).toBe(6);
});

test('a preview changes nothing until it is applied, and a changed die disturbs no other', () => {
  const start = inLevel('under', 'high');
  const shown = send(start, { type: 'command', command: ROUND, preview: true });
  const who = start.state.creatures[0].id;
  const changed = send(shown, { type: 'answer', who, purpose: 'attack', index: 0, answers: [1] });
  expect(changed.state).toBe(start.state);
  const applied = send(changed, { type: 'apply' });
  expect(applied.state.creatures[0].hp).toBe(150);
  expect(rollsOf(applied)[0]).toMatchObject({ shown: 1, by: 'changed' });
  expect(applied.state.creatures.slice(1)).toEqual(send(shown, { type: 'apply' }).state.creatures.slice(1));
});

test('a forgotten potion is put in, later dice are kept, and the correction can be undone', () => {
  const hit = (damage) => ({ ...ROUND, rolls: { Ada: { attack: [20], damage: [damage] } } });
  const dead = send(inLevel('under', 'low', { do: 'set', who: 'Ada', to: { hp: 20 } }), hit(12), hit(10));
  const shown = send(dead, { type: 'correct', index: 1, insert: { do: 'heal', who: 'Ada', hp: 9 } });
  expect(shown.pending.changes).toMatchObject([
    { name: 'Ada', lines: expect.arrayContaining(['HP -2 → 7', 'No longer: Dead']) },
  ]);
  expect(shown.state).toBe(dead.state);
  const accepted = send(shown, { type: 'apply' });
  expect(accepted.state.creatures[0]).toMatchObject({ hp: 7, dead: false });
  expect(rollsOf(accepted)).toEqual(rollsOf(dead));
  expect(send(accepted, { type: 'undo' }).state).toEqual(dead.state);
});

test('a correction names the later entries that it makes impossible', () => {
  const revived = send(
    inLevel('under', 'none'),
    { do: 'damage', who: 'Ada', hp: 200 },
    { do: 'revive', who: 'Ada' },
  );
  expect(send(revived, { type: 'correct', index: 0, replace: null }).pending.dropped).toEqual([
    'Revival: Ada is not dead',
  ]);
});
