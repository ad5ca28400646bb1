import { describe, expect, test } from 'vitest';
import { after } from '../../../../tests/support/arbitraries.ts';
import { reachFrom } from '../../../../tests/support/drawn-maps.ts';
import { contextOf, dragged, pointAt, tapped } from '../../../../tests/support/gestures.ts';
import { hall } from '../../../../tests/support/scenes.ts';
import { play } from '../../../../tests/support/stories.ts';
import { newCampaign } from '../../../campaign/journal/campaign.ts';
import { viewOf } from '../../../campaign/players/view.ts';
import { placing } from '../placing.tsx';
import { isDoubtful } from './targets.ts';

const WALLED = after(hall(), {
  do: 'add-walls',
  walls: [{ line: [5, 0, 5, 9], kind: 'wall', blocks: true }],
});
const [ada, bo] = hall().creatures.map(({ id }) => id);
const seen = (state, ...commands) =>
  viewOf(play(newCampaign(state), { do: 'wait', for: '1 round' }, ...commands));

test('tokens are selected by a box or one by one, with the Select tool or with Shift', () => {
  const both = { kind: 'group', ids: [ada, bo] };
  for (const hand of [{ tool: 'select' }, { modified: true }]) {
    expect(
      dragged(
        hall(),
        [
          [0, 0],
          [4, 8],
        ],
        hand,
      ).selection,
    ).toEqual(both);
    expect(tapped(hall(), [2, 6], { ...hand, selection: { kind: 'token', id: ada } }).selection).toEqual(
      both,
    );
    expect(tapped(hall(), [2, 6], { ...hand, selection: both }).selection).toEqual({
      kind: 'token',
      id: ada,
    });
  }
});

test('Erase takes a carried source, by a tap or a stroke, and leaves its carrier', () => {
  const state = after(hall(), { do: 'add-source', level: 'low', carrier: 'Ada' });
  const hand = { tool: 'erase' };
  for (const { command } of [
    tapped(state, [2, 4], hand),
    dragged(
      state,
      [
        [0, 4],
        [9, 4],
      ],
      hand,
    ),
  ])
    expect(after(state, command)).toMatchObject({ sources: [], creatures: { length: 2 } });
});

test('a secret door that is drawn before the party’s eyes changes nothing that they are sent', () => {
  const hand = { tool: 'door', isSecret: true };
  for (const { command } of [
    tapped(WALLED, [4.5, 4], hand),
    dragged(
      WALLED,
      [
        [4.5, 2.5],
        [4.5, 4.5],
      ],
      hand,
    ),
  ]) {
    expect(after(WALLED, command).scenes[0].map.doors).toMatchObject([{ secret: true }]);
    expect(seen(WALLED, command)).toEqual(seen(WALLED));
  }
});

test('a monster that is placed in hiding beside the party changes nothing that they are sent', () => {
  const state = after(
    WALLED,
    { do: 'set', who: 'Bo', to: { npc: true } },
    { do: 'place', who: 'Bo', at: { x: 12, y: 4 } },
  );
  const put = (hidden) => seen(state, placing([state.creatures[1]], { x: 3, y: 4 }, hidden));
  expect(put(true)).toEqual(seen(state));
  expect(put(false)).not.toEqual(seen(state));
});

test.each([0.2, 0.45, 0.6, 0.9])('a wall drawn across a picture that starts %s down does not leak', (top) => {
  const picture = { id: 'a', x: 0, y: top, width: 18, height: 8, pixelWidth: 180, pixelHeight: 80 };
  const state = after(hall(), { do: 'edit-map', picture });
  for (const isFree of [false, true]) {
    const { command } = dragged(
      state,
      [
        [8.5, top - 0.4],
        [8.5, top + 7.4],
      ],
      { tool: 'wall', isFree },
    );
    expect(reachFrom(after(state, command).scenes[0].map, 0, 4).map((row) => row[17])).not.toContain('1');
  }
});

test('a fence stops walkers alone, and can be made a window', () => {
  const { command } = dragged(
    hall(),
    [
      [8.5, -0.5],
      [8.5, 8.5],
    ],
    { tool: 'wall', wallKind: 'fence' },
  );
  const fenced = after(hall(), command);
  const glazed = after(fenced, { do: 'set-walls', walls: [0], kind: 'window' });
  expect([fenced, glazed].map(({ scenes }) => reachFrom(scenes[0].map, 0, 4)[4][17])).toEqual(['1', '0']);
  expect(
    dragged(fenced, [
      [2, 4],
      [12, 4],
    ]).command,
  ).toBeUndefined();
});

describe('a finger by a door', () => {
  const state = after(WALLED, tapped(WALLED, [4.5, 4], { tool: 'door' }).command);
  const outcome = (from, at, pixels) => {
    const hand = { by: 'touch', pixel: 1 / pixels };
    if (isDoubtful(contextOf(from), pointAt(at, hand))) return 'zoom';
    const { command, selection } = tapped(from, at, hand);
    return command?.do ?? selection.kind;
  };
  const crowded = after(state, { do: 'place', who: 'Ada', at: { x: 4, y: 4 } });

  test.each([
    ['on it', state, [4.5, 4], 7, 'set-door'],
    ['a square off', state, [5.5, 4], 7, 'zoom'],
    ['on the wall beside it', state, [4.5, 5.2], 7, 'zoom'],
    ['on a token two squares off', state, [2, 4], 7, 'token'],
    ['on it, with a token against it', crowded, [4.5, 4], 7, 'zoom'],
    ['on that token', crowded, [4, 4], 7, 'token'],
    ['on it, zoomed in', crowded, [4.6, 4], 36, 'set-door'],
    ['on the square beside it, zoomed in', state, [5, 4], 36, 'square'],
  ])('%s', (_, from, at, pixels, expected) => {
    expect(outcome(from, at, pixels)).toBe(expected);
  });
});
