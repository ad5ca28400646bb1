import { expect, test } from 'vitest';
import { readCampaign, writeCampaign } from '../../formats/campaign-file.ts';
import { readTextMap } from '../../formats/text-map.ts';
import { valueAt } from '../../map/layer.ts';
import { writtenItem } from '../../rules/gear-items.ts';
import { levelsOf } from '../../rules/levels.ts';
import { execute } from '../execute.ts';
import { applyChange, newCampaign } from '../journal/campaign.ts';
import { decide } from '../journal/intent.ts';
import { latest } from '../journal/timeline.ts';
import { newState } from '../state.ts';
import { sentence } from '../wording/events.ts';

const DAMAGE = { Thin: 1, Thick: 2, Dense: 4 };

function levels(...names) {
  return { levels: names.map((name) => ({ name, damage: DAMAGE[name] ?? 8 })) };
}

const SET_UP = [
  { do: 'add', characters: ['Ada', 'Bo'].map((name) => ({ name, hp: 50 })) },
  { do: 'expose', who: 'Ada', level: 'thick' },
  { do: 'add-map', name: 'Cave', map: readTextMap('.........') },
  { do: 'add-source', name: 'Vent', level: 'dense', band: 1, at: { x: 8, y: 0 } },
  { do: 'paint', level: 'thin', rects: [{ x: 0, y: 0, width: 2, height: 1 }] },
  { do: 'place', who: 'Bo', at: { x: 0, y: 0 } },
  { do: 'wear', who: 'Bo', item: { name: 'Mask', counts: { thick: 'none', dense: 'thin' } } },
  { do: 'settings', presets: [{ name: 'Pod', level: 'thick', band: 2 }] },
];

function told(campaign, ...intents) {
  return intents.reduce(
    (before, intent) =>
      applyChange(before, decide(before, intent.do ? { type: 'command', command: intent } : intent)),
    campaign,
  );
}

const START = told(
  newCampaign(
    newState({ rules: 'custom', seed: 1, numbers: { hazard: 'gas', ...levels('Thin', 'Thick', 'Dense') } }),
  ),
  ...SET_UP,
);

/** Every level that the state holds, by name. */
function meanings({ rules, creatures: [ada, bo], sources, presets, scenes: [cave], gear }) {
  const label = (level) => levelsOf(rules)[level].label;
  expect(gear[0].counts).toEqual(bo.gear[0].counts);
  return {
    ...{ stands: label(ada.standsIn), source: label(sources[0].level), preset: label(presets[0].level) },
    ...{ paint: label(valueAt(cave.paint, 1, 0)), reading: label(valueAt(cave.explored, 0, 0) - 1) },
    mask: writtenItem(rules, bo.gear[0]).counts,
  };
}

const AT_FIRST = {
  ...{ stands: 'Thick', source: 'Dense', preset: 'Thick', paint: 'Thin', reading: 'Thin' },
  mask: { thick: 'none', dense: 'thin' },
};

function changed(names, fates = {}) {
  return execute(START.state, { do: 'rules', numbers: levels(...names), ...fates });
}

test.each([
  [['Thin', 'Thick', 'Dense']],
  [['Dense', 'Thin', 'Thick']],
  [['Wisp', 'Thin', 'Haze', 'Thick', 'Dense']],
])('everything keeps its level when the levels become %j', (names) =>
  expect(meanings(changed(names).state)).toEqual(AT_FIRST),
);

test('a renamed level is followed, even where two swap names', () => {
  const { state, events } = changed(['Thick', 'Thin', 'Black'], {
    renamed: { thin: 'Thick', THICK: 'thin' },
  });
  expect(meanings(state)).toEqual({
    ...{ stands: 'Thin', source: 'Black', preset: 'Thin', paint: 'Thick', reading: 'Thick' },
    mask: { thin: 'none', black: 'thick' },
  });
  expect(events.map(sentence)).toContain('The level Dense is now called Black.');
});

test('a level that is in use goes only if another takes its place, and gear does not pass to that one', () => {
  expect(() => changed(['Thin', 'Dense'])).toThrow('"Ada" has the level Thick, which the new rules lack');
  expect(() => changed(['Thin', 'Dense'], { removed: { thick: 'none' } })).toThrow(
    'removed, thick: clear ground',
  );
  expect(() => changed(['Thin', 'Dense'], { removed: { thickk: 'thin' } })).toThrow('Did you mean "thick"?');
  expect(() => changed(['A', 'B'], { renamed: { thin: 'A', thick: 'A' } })).toThrow(
    'another level is renamed',
  );
  const { state, events } = changed(['Thin', 'Dense'], { removed: { thick: 'dense' } });
  expect(meanings(state)).toEqual({ ...AT_FIRST, stands: 'Dense', preset: 'Dense', mask: { dense: 'thin' } });
  expect(events.map(sentence)).toContain('The level Thick is gone, and whatever was in it is in Dense.');
});

test('old lines keep their words, and the past can be corrected across the change', () => {
  const round = { do: 'wait', for: '1 round' };
  const numbers = { hazard: 'smog', ...levels('Dense', 'Foul', 'Thin') };
  const change = { do: 'rules', numbers, renamed: { thick: 'foul' } };
  const story = readCampaign(writeCampaign(told(START, round, change, round))).campaign;
  const lines = latest(story.timeline).flatMap(({ events }) => events.map(sentence));
  expect(lines.filter((line) => line.startsWith('Ada takes'))).toEqual([
    'Ada takes 2 damage from the gas and is at 48 HP.',
    'Ada takes 8 damage from the smog and is at 40 HP.',
  ]);
  expect(lines).toContain('Ada stands in Thick gas.');

  const slip = { type: 'correct', index: 1, replace: { do: 'expose', who: 'Ada', level: 'dense' } };
  const { state } = told(story, slip, { type: 'apply' });
  expect([state.creatures[0].hp, meanings(state).stands]).toEqual([42, 'Dense']);
  expect(told(START, change, { type: 'undo' }).state).toEqual(START.state);
});

test('a change of track fells or kills at once, and says so', () => {
  const held = execute(START.state, { do: 'set', who: 'Ada', to: { points: 3 } }).state;
  const lines = (step) =>
    execute(held, { do: 'rules', numbers: { track: { steps: [{ at: 2, name: 'Ill', ...step }] } } })
      .events.slice(1)
      .map(sentence);
  expect(lines({ down: true })).toEqual(['Ada reaches Ill.', 'Ada collapses, unconscious.']);
  expect(lines({ dead: true })).toEqual(['Ada reaches Ill.', 'Ada dies.']);
});
