import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readPicture } from '../src/formats/picture.ts';
import { latest, newCampaign, readCampaign, sentence, writeCampaign } from '../src/index.ts';
import { played } from './support/moves.ts';
import { withPresentKeys } from './support/stored-samples.ts';

describe.each(['under', 'labyrinth-lord'])('the version 1 sample for %s', (system) => {
  const file = (ending) => readFileSync(`tests/samples/version-1-${system}.${ending}`);
  const { campaign, pictures } = readCampaign(file('hotzone'));
  const log = (from) => latest(from.timeline).map(({ command }) => command.do);

  test('opens as it was saved', () => {
    expect(campaign.state).toMatchObject(JSON.parse(withPresentKeys(file('state.json'))));
    expect(log(campaign)).toEqual(['add', 'add-map', 'add-source', 'place', 'wait', 'heal', 'wait', 'set']);
    expect(campaign.preferences.mendAfter).toBe(3);
    expect(readPicture(pictures.get(campaign.state.scenes[0].map.picture.id)).pixelWidth).toBe(120);
    for (const event of latest(campaign.timeline).flatMap(({ events }) => events))
      expect(sentence(event)).not.toMatch(/^$|undefined|NaN/);
  });

  test('finishes its open rolls with the die that was entered', () => {
    const { timeline } = played(campaign, { type: 'roll-rest' });
    const byHand = timeline.top.events.flatMap(({ rolls = [] }) => rolls).filter(({ by }) => by === 'hand');
    expect(byHand).toMatchObject([{ shown: 12 }]);
  });

  test('redoes its undone action, and undoes its correction and all before it', () => {
    const undone = (count) => played(campaign, { type: 'cancel' }, ...Array(count).fill({ type: 'undo' }));
    expect(played(undone(0), { type: 'redo' }).state.creatures[2].hp).toBe(
      campaign.state.creatures[2].hp - 7,
    );
    expect(log(undone(2)).slice(4)).toEqual(['wait', 'wait']);
    expect(undone(8).state).toMatchObject({ clock: 0, creatures: [], scenes: [] });
  });
});

test('a state that a program stored with version 1 starts a campaign that can be saved', () => {
  const state = JSON.parse(readFileSync('tests/samples/version-1-under.state.json', 'utf8'));
  state.scenes[0].map.rock[0] = '0000004';
  const { scenes, creatures } = readCampaign(writeCampaign(newCampaign(state))).campaign.state;
  expect([scenes[0].map.rock[0], creatures[0].immunityLogged]).toEqual(['0000001', 0]);
  expect(scenes[0].map.doors[0].id).toMatch(/^@/);
});

test('the entries of a campaign that has been read spread and clone as plain ones do', () => {
  const { timeline } = readCampaign(readFileSync('tests/samples/version-1-under.hotzone')).campaign;
  const plain = JSON.parse(JSON.stringify(timeline.top));
  expect(plain.events).not.toEqual([]);
  expect([{ ...timeline.top }, structuredClone(timeline).top]).toEqual([plain, plain]);
});
