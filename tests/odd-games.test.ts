import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { libraryOn } from '../src/app/storage/stored-library.ts';
import { unpackCampaign } from '../src/app/storage/unpack-campaign.ts';
import { viewOf } from '../src/campaign/players/view.ts';
import { writePartyCsv } from '../src/formats/party-csv.ts';
import { withPlan } from '../src/formats/plan-file.ts';
import { planJsonSchema } from '../src/formats/plan-schema.ts';
import * as hotzone from '../src/index.ts';
import { findRuleSet, removeGame } from '../src/rules/registry.ts';
import { DataFolder } from '../src/server/data-folder.ts';
import { folderBackend, stubBrowser, temporaryFolder } from './support/folder-backend.ts';
import { coinOfDeath, drain, lifetimeDose, twoTracks } from './support/odd-games.ts';

const { execute, newState, oddsOfPlan, registerRuleSet, sentence } = hotzone;
for (const game of [coinOfDeath, lifetimeDose, twoTracks, drain]) registerRuleSet(game);

const expose = (level) => ({ do: 'expose', who: 'Ada', level });
const round = (rolls) => ({ do: 'wait', for: '1 round', ...(rolls && { rolls: { Ada: rolls } }) });

/** Plays commands on Ada, and gives her, the state, and what the last command said. */
function play(rules, sheet, commands, changes = {}) {
  const add = { do: 'add', characters: [{ name: 'Ada', hp: 10, ...sheet }] };
  const { state, events } = [add, ...commands].reduce((last, command) => execute(last.state, command), {
    state: newState({ rules, seed: 1, ...changes }),
  });
  return { state, ada: state.creatures[0], said: events.map(sentence), events };
}

const oddsOf = (rules, sheet, steps, changes) =>
  oddsOfPlan({ rules, ...changes, characters: [{ name: 'Ada', hp: 10, ...sheet }], steps }).characters[0];

test('a rule that sets HP by hand kills, and its unreported die is still logged', () => {
  expect(play('coin', {}, [expose('Doom'), round({ doom: 4 })]).said).toEqual(['Ada dies.']);
  const { events } = play('coin', {}, [expose('doom'), round({ doom: 3 })]);
  expect(events.flatMap(hotzone.workingOf)).toEqual(['Doom: 1d6 shows 3 (real dice)']);
  expect(oddsOf('coin', {}, [expose('doom'), round(), round()]).dead).toBeCloseTo(0.75, 12);
});

test('a lifetime dose builds up over ten levels, on checks of 3d6 that roll low', () => {
  const steps = [expose('zone 10'), round({ health: 11 }), round({ health: 10 })];
  const { state, ada } = play('dose', { health: 10 }, steps);
  expect(hotzone.afflictionsOf(ada, state.rules, 0).map(hotzone.afflictionText)).toEqual([
    'Lifetime dose 10',
  ]);
  expect(hotzone.reportOf(state).characters).toEqual([
    { name: 'Ada', hp: 10, dead: false, unconscious: false, dose: 10 },
  ]);
  expect(oddsOf('dose', { health: 10 }, [expose('zone 10'), round(), round()]).dead).toBeCloseTo(0.25, 12);
  const asked = { do: 'set', who: 'Ada', to: { realDice: ['health'] } };
  expect(execute(play('dose', { health: 9 }, [asked, expose('zone 1')]).state, round()).asks).toMatchObject([
    { dice: '3d6', check: { least: 3, most: 9 } },
  ]);
});

test('one who died of a counter is revived only once it has been overridden', () => {
  const { state } = play('dose', { health: 10 }, [{ do: 'set', who: 'Ada', to: { dose: 20 } }]);
  expect(() => execute(state, { do: 'revive', who: 'Ada' })).toThrow('would die again at once');
  expect(
    execute(state, { do: 'set', who: 'Ada', to: { dead: false, dose: 5 } }).events.map(sentence),
  ).toEqual(['Ada is brought back to life at 10 HP.', 'The GM changes Ada: Lifetime dose from 20 to 5.']);
});

test('levels follow the numbers, and old events keep the words that they had', () => {
  const numbers = { hazard: 'spores', zones: ['Thin', 'Thick'] };
  const { state, events } = play('dose', { health: 10 }, [expose('THICK')], { numbers });
  const renamed = execute(state, { do: 'rules', numbers: { zones: ['Mist', 'Fog'] } }).state;
  expect([...events, ...execute(renamed, expose('fog')).events].map(sentence)).toEqual([
    'Ada stands in Thick spores.',
    'Ada stands in Fog spores.',
  ]);
  expect(viewOf(hotzone.newCampaign(renamed)).levels).toEqual(['Mist', 'Fog']);
  expect(() => execute(state, expose('zone 1'))).toThrow('Use none, thin or thick');
  const withZones = (zones) => () => execute(state, { do: 'rules', numbers: { zones } });
  expect(withZones(['Thin'])).toThrow('"Ada" has the level Thick, which the new rules lack');
  expect(withZones([...'abcdefghijk'])).toThrow('1 to 10 levels');
});

test('a plan may name its levels with numbers', () => {
  const typed = `{rules: dose, numbers: {zones: [1, 2]}, characters: [{name: Ada, hp: 5, health: 9}],
    steps: [{do: expose, who: Ada, level: 2}]}`;
  const { state } = withPlan(new TextEncoder().encode(typed), (plan) => hotzone.playPlan(plan, 1));
  expect(state.creatures[0].standsIn).toBe(2);
});

test('an override that would leave half of a group is refused', () => {
  const fields = { depth: { type: 'number' }, width: { type: 'number' } };
  registerRuleSet({
    ...coinOfDeath,
    id: 'wounds',
    body: { wound: { type: 'group', nullable: true, fields } },
  });
  const wounded = (wound) => play('wounds', {}, [{ do: 'set', who: 'Ada', to: { wound } }]);
  expect(wounded({ depth: 1, width: 2 }).said).toEqual([
    'The GM changes Ada: Wound from none to Depth 1, Width 2.',
  ]);
  expect(() => wounded({ depth: 1 })).toThrow('to, wound, width: this is missing');
});

test('two tracks and a rolled timer knock out and wake, and the timer stands still for the dead', () => {
  const sickened = [expose('strong'), round({ save: 7, fever: 3 })];
  expect(play('tracks', {}, sickened).said).toEqual(['Ada: sickens.', 'Ada collapses, unconscious.']);
  const { state, said } = play('tracks', {}, [...sickened, expose('none'), { do: 'wait', for: '1 day' }]);
  expect([said, state.creatures[0].tracks]).toEqual([
    ['Ada: cools.', 'Ada wakes up.'],
    { poison: 1, fever: 0 },
  ]);
  const set = (to) => ({ do: 'set', who: 'Ada', to });
  const dead = [
    set({ feverBreaks: '1 minute', tracks: { fever: 1 } }),
    set({ dead: true }),
    { do: 'wait', for: '1 hour' },
  ];
  expect(play('tracks', {}, [...dead, { do: 'revive', who: 'Ada' }]).ada).toMatchObject({
    feverBreaks: 3660,
    tracks: { poison: 0, fever: 1 },
  });
  expect(play('tracks', {}, [{ do: 'damage', who: 'Ada', hp: 99 }]).ada.dead).toBe(false);
  expect(oddsOf('tracks', {}, [expose('strong'), round()]).collapsed).toBeCloseTo(21 / 36, 12);
});

test('maximum HP changes, and death depends on HP together with a score', () => {
  const sheet = { hp: 3, constitution: 4 };
  const drained = [expose('low'), round({ drain: 2 })];
  expect(play('drain', sheet, drained).ada).toMatchObject({ hp: -1, maxHp: -1, dead: false });
  expect(play('drain', sheet, [...drained, { do: 'restore', who: 'Ada' }]).said.at(-1)).toBe('Ada wakes up.');
  expect(play('drain', sheet, [...drained, { do: 'damage', who: 'Ada', hp: 1 }]).said.at(-1)).toBe(
    'Ada dies.',
  );
  expect(oddsOf('drain', sheet, [expose('low'), round(), round()]).dead).toBeCloseTo(0.75, 12);
});

test('a blast and a flight go by the names that the game gives them', () => {
  const quake = { do: 'quake', distances: { Ada: 3 }, rolls: { Ada: { damage: 2 } } };
  expect(play('drain', { constitution: 9 }, [quake]).said.at(-1)).toBe(
    'Ada takes 2 crushing damage and is at 8 HP.',
  );
  const { state } = play('drain', { constitution: 9 }, [quake]);
  expect(execute(state, hotzone.fleeCommand(state)).events.map(sentence)[0]).toBe(
    'Ada gets 6 squares further away, to 9 from the centre, in the clear.',
  );
});

test('spreadsheets, plans and the plan schema follow from the sheet', () => {
  const sheets = [{ name: 'Ada', hp: 5, constitution: 7, hardy: true }];
  expect(hotzone.readParty(writePartyCsv(sheets, 'drain'))).toEqual({ system: 'drain', sheets, notes: [] });
  const typed =
    'Rules: Drain\ncharacters: [{name: 7, HP: "5", Constitution: 7, hardy: yes}]\nsteps: [{do: Restore, who: 7}]';
  const { state } = withPlan(new TextEncoder().encode(typed), (plan) => hotzone.playPlan(plan, 1));
  expect(state.creatures).toMatchObject([{ ...sheets[0], name: '7' }]);
  expect(JSON.stringify(planJsonSchema([findRuleSet('drain')]))).toMatch(/"hardy".*"restore"/s);
});

test('players are told nothing of a game’s own events, or its counters, unless it says so or the GM lets them', () => {
  const start = play('dose', { health: 10 }, [expose('zone 3')]).state;
  const after = (commands) =>
    commands.reduce(
      (campaign, command) =>
        hotzone.applyChange(campaign, hotzone.decide(campaign, { type: 'command', command })),
      hotzone.newCampaign(start),
    );
  const open = viewOf(after([round({ health: 18 })]));
  expect([open.log, open.party[0].afflictions.map(({ label }) => label)]).toEqual([[], ['Lifetime dose 3']]);
  const hide = { do: 'set', who: 'Ada', to: { sicknessHidden: true } };
  expect(viewOf(after([hide, round({ health: 18 })])).party[0].afflictions).toEqual([]);
});

test.each([
  [undefined, 'this is no rule set'],
  [{ round: undefined }, 'round: this must be a function'],
  [{ rounds() {} }, 'Did you mean "round"?'],
  [{ id: 'under' }, 'there is already a rule set called "under"'],
  [{ id: 'My Game' }, 'id: an id has only lower-case'],
  [{ levels: [] }, '1 to 10 levels'],
  [{ levels: ['Hot', 'hot'] }, 'two levels share a name'],
  [{ levels: ['Clear'] }, 'stands for no level'],
  [{ numbers: { heat: { type: 'number' } } }, 'numbers, heat: this is missing'],
  [{ numbers: { heat: { type: 'dice', default: '2d' } } }, 'numbers, heat, default: "2d" is not dice'],
  [{ body: { heat: { type: 'number' } } }, 'an ordinary character cannot be made'],
  [{ body: { token: { type: 'timer' } } }, 'body, token: Hotzone uses this name itself'],
  [{ actions: { wait: { label: 'Wait', apply() {} } } }, 'actions, wait: Hotzone uses'],
  [{ actions: { nap: { label: 'Nap' } } }, 'actions, nap, apply: this is missing'],
  [{ orders: { pace: { type: 'number', default: 1 } } }, 'an order that is not given is absent'],
  [{ events: { moved: {} } }, 'events, moved: Hotzone uses'],
  [{ create: (body) => body.nothing.here }, 'the rule set "bad" failed in create'],
])('a bad rule set is refused, and is not left registered: %#', (changes, message) => {
  const register = () => registerRuleSet(changes && { ...coinOfDeath, id: 'bad', ...changes });
  expect(register).toThrow(hotzone.Refusal);
  expect(register).toThrow(message);
  expect(findRuleSet('bad')).toBeUndefined();
});

test.each([
  ['is absent', undefined, 'needs the rule set "visitor"'],
  ['has changed', { ...coinOfDeath, id: 'visitor' }, 'needs another version of the rule set "visitor"'],
])(
  'a campaign whose rule set %s says so, is not called damaged, and is left alone',
  async (_, loaded, message) => {
    stubBrowser();
    onTestFinished(() => removeGame('visitor'));
    const path = temporaryFolder();
    registerRuleSet({ ...lifetimeDose, id: 'visitor' });
    const bytes = hotzone.writeCampaign(
      hotzone.newCampaign(newState({ rules: 'visitor', seed: 1, name: 'Away' })),
    );
    new DataFolder(path).create('away', bytes);
    removeGame('visitor');
    if (loaded) registerRuleSet(loaded);

    const files = () =>
      readdirSync(path, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), 'latin1')]);
    const before = files();
    const data = new DataFolder(path);
    const library = libraryOn(folderBackend(data));
    const refusal = { code: 'missing-rule-set', message: expect.stringContaining(message) };
    expect(data.list()).toEqual([
      { id: 'away', name: 'Away', system: 'visitor', savedAt: expect.any(Number), problem: refusal.message },
    ]);
    await expect(library.open('away')).rejects.toMatchObject(refusal);
    await expect(unpackCampaign(new Blob([bytes]))).rejects.toMatchObject(refusal);
    expect(() => data.open('away')).toThrow(message);
    expect(() => hotzone.readCampaign(bytes)).toThrow(message);
    data.backUpAll();
    expect(files()).toEqual(before);

    removeGame('visitor');
    registerRuleSet({ ...lifetimeDose, id: 'visitor' });
    expect(new DataFolder(path).open('away').campaign.state.name).toBe('Away');
  },
);
