import * as library from '../../src/index.ts';
import { sheet } from './arbitraries.ts';

const { applyChange, decide, execute, newCampaign, newState, parseDice, readTextMap } = library;

const bytesOf = (text) => new TextEncoder().encode(text);
const after = (start, ...commands) =>
  commands.reduce((state, command) => execute(state, command).state, start);
const played = (start, ...intents) =>
  intents.reduce((campaign, intent) => applyChange(campaign, decide(campaign, intent)), start);

const TEXT_MAP = '......#.\n......+.';
const MAP = { ...readTextMap(TEXT_MAP), walls: [{ line: [0, 1, 1, 1], kind: 'wall', blocks: true }] };
const ROUND = { do: 'wait', for: '1 round' };
const ROLLED = { ...ROUND, rolls: { Ada: { attack: [20], damage: 9 } } };
const PATH = [2, 3, 4].map((x) => ({ x, y: 0 }));

const UNDER = after(
  newState({ rules: 'under', seed: 1 }),
  { do: 'add', characters: [sheet('under', 'Ada', { hp: 30 })] },
  { do: 'add-map', name: 'Mine', map: MAP },
  { do: 'add-source', level: 'low', band: 3, at: { x: 1, y: 0 } },
  { do: 'place', who: 'Ada', at: PATH[0] },
);
const SICK = after(
  newState({ rules: 'labyrinth-lord', seed: 1 }),
  { do: 'add', characters: [sheet('labyrinth-lord', 'Ada')] },
  { do: 'set', who: 'Ada', to: { sickness: 1 } },
);
const EVENTS = [
  ...execute(UNDER, ROLLED).events,
  ...execute(SICK, { do: 'hit', who: 'Ada', dice: '1d4', rolls: { Ada: { save: 1 } } }).events,
];
const CAMPAIGN = played(newCampaign(UNDER), { type: 'command', command: ROUND });
const OPEN = played(CAMPAIGN, { type: 'command', command: ROUND, preview: true });
const STOPPED = played(newCampaign(UNDER), { type: 'command', command: { do: 'wait', for: '1 day' } });
const OUTING = { who: ['Ada'], map: 'Mine', from: PATH[2], to: PATH[0], rounds: 1, secretDoors: false };
const PLAN = {
  rules: 'under',
  rulings: { deathAt: -10 },
  numbers: { levels: { low: { damage: '2d6' } } },
  characters: [sheet('under', 'Ada')],
  steps: [{ do: 'expose', who: 'Ada', level: 'low' }, ROLLED, { do: 'blast', distances: { Ada: 300 } }],
};
const PRESET = { name: 'Ore', level: 'high', band: 2 };
const ADA = UNDER.creatures[0];
const EMITTER = { x: 0, y: 0, level: 'high', band: 2, ignoresWalls: false, size: 1 };
const DICE = parseDice('2d4 x 15');
const WALK = library.oddsOfPath(UNDER, 'Ada', PATH);
const forEachEvent = () => EVENTS.map((event) => [event]);

let games = 0;
/** Each has an id of its own, as one can be registered only once. */
const smallGame = () => ({
  id: `small-${games++}`,
  label: 'Small',
  levels: ['Warm'],
  body: { dose: { type: 'number', default: 0 } },
  rolls: { dose: { label: 'Dose' } },
  round(body, { level }, turn) {
    if (level > 0) body.dose += turn.roll('dose', '1d2');
  },
});
library.registerRuleSet(smallGame());

/**
 * Good arguments for each function of the library. Between them, a function's calls must show every kind of value
 * that each place takes, as the test requires all other kinds to be refused.
 */
export const CALLS = {
  newState: () => [[{ rules: 'under', seed: 1, name: 'Mine', rulings: PLAN.rulings, numbers: PLAN.numbers }]],
  execute: () => [
    [UNDER, ROLLED],
    [SICK, { do: 'hit', who: ['Ada'], dice: '1d4' }],
    [UNDER, { do: 'add-preset', preset: PRESET, at: PATH[1] }],
    [UNDER, { do: 'settings', presets: [PRESET] }],
    [UNDER, { do: 'rules', rulings: PLAN.rulings, numbers: PLAN.numbers }],
    [UNDER, { do: 'add', characters: [sheet('under', 'Bo')] }],
    [UNDER, { do: 'sequence', title: 'Run', steps: [{ do: 'move', who: 'Ada', path: PATH }, ROUND] }],
  ],
  playPlan: () => [[PLAN, 7]],
  reportOf: () => [[UNDER], [SICK]],

  newCampaign: () => [[UNDER]],
  decide: () => [
    [CAMPAIGN, { type: 'command', command: ROLLED, preview: false }],
    [CAMPAIGN, { type: 'correct', index: 0, insert: { do: 'heal', who: 'Ada', hp: 1 } }],
    [CAMPAIGN, { type: 'prefer', preferences: { preview: true, mendAfter: null } }],
    [OPEN, { type: 'answer', who: ADA.id, purpose: 'attack', index: 0, answers: [20] }],
    [STOPPED, { type: 'carry-on', orders: { rest: true } }],
  ],
  applyChange: () => [
    [CAMPAIGN, decide(CAMPAIGN, { type: 'command', command: ROLLED })],
    [CAMPAIGN, { type: 'undo' }],
  ],
  latest: () => [[{ top: new (class Unread {})(), rest: null, size: 1 }, 1], [null]],
  characterViewOf: () => [[CAMPAIGN, 'Ada']],
  viewOf: () => [[CAMPAIGN], [OPEN]],
  readCampaign: () => [[library.writeCampaign(CAMPAIGN)]],
  writeCampaign: () => [[OPEN, new Map([['one', bytesOf('picture')]])], [CAMPAIGN]],

  sentence: forEachEvent,
  workingOf: forEachEvent,
  basisOf: forEachEvent,
  afflictionsOf: () => [
    [SICK.creatures[0], SICK.rules, 0],
    [ADA, 'under', 6],
  ],
  afflictionText: () => library.afflictionsOf(SICK.creatures[0], SICK.rules, 0).map((each) => [each]),

  parseDice: () => [['3d6+1']],
  seededGenerator: () => [[42, 1, 2], [-(2 ** 60)]],
  rollDice: () => [DICE, 'd6'].map((dice) => [dice, library.seededGenerator(1)]),
  totalOf: () => [
    [DICE, 4],
    ['d6', 6],
  ],
  distributionOf: () => [[DICE], ['d6']],

  blankMap: () => [[3, 2]],
  readTextMap: () => [[TEXT_MAP]],
  readMap: () => [
    [bytesOf(TEXT_MAP), { floor: 1, feetPerSquare: 10, pixelsPerSquare: 50 }],
    [bytesOf(TEXT_MAP)],
  ],
  fieldOf: () => [
    [{ map: MAP, emitters: [EMITTER], diagonals: 'double', paint: ['04'] }],
    [{ map: MAP, emitters: [{ ...EMITTER, level: 3 }], rules: UNDER.rules }],
  ],

  chanceText: () => [[0.5]],
  compareGear: () => [
    [UNDER, 'Ada', { rounds: 2, level: 'low', items: ['lead-apron', { name: 'Vest', bonus: 1 }] }],
  ],
  compareGearInPlan: () => [[PLAN]],
  oddsOfPlan: () => [[PLAN]],
  oddsAfter: () => [
    [UNDER, [ROLLED], 'Ada'],
    [UNDER, [ROUND], ['Ada']],
    [SICK, []],
  ],
  endurance: () => [
    [UNDER, 'Ada', 'severe'],
    [UNDER, 'Ada', 4],
    [UNDER, 'Ada'],
  ],
  fatesOfStaying: () => [
    [UNDER, 'Ada', 2, 'high'],
    [UNDER, 'Ada', 2, 3],
    [UNDER, 'Ada', 2],
  ],
  oddsOfStaying: () => [
    [UNDER, 'Ada', 2, 'high'],
    [UNDER, 'Ada', 2, 3],
    [UNDER, 'Ada', 2],
  ],
  partyAgainstLevels: () => [[UNDER, ['Ada']], [UNDER, 'Ada'], [UNDER]],
  prognoses: () => [
    [SICK, 'Ada', { rest: true, mendAfter: 1 }],
    [SICK, 'Ada'],
  ],
  oddsOfPath: () => [
    [UNDER, 'Ada', PATH, 1],
    [UNDER, 'Ada', PATH],
  ],
  findRoutes: () => [
    [UNDER, 'Ada', { to: PATH[2], speed: 1 }],
    [UNDER, 'Ada'],
  ],
  riskMap: () => [[UNDER, 'Ada']],
  walkCommand: () => [
    ['Ada', WALK, 'Run'],
    ['Ada', WALK],
  ],
  risksToOthers: () => [[UNDER, 'Ada', WALK]],
  oddsOfOuting: () => [[UNDER, { ...OUTING, gear: ['sealed-suit'], risk: 'collapse', limit: 0.5 }]],
  compareHelp: () => [
    [UNDER, OUTING, ['sealed-suit']],
    [UNDER, OUTING],
  ],
  fleeCommand: () => [[UNDER]],

  registerRuleSet: () => [[smallGame()], [() => smallGame()]],
  checkRuleSet: () => [
    ['small-0', { characters: [{ name: 'Ada', hp: 9 }], rulings: { deathAt: 1 } }],
    [smallGame()],
    [smallGame],
  ],
  levelsOf: () => [[UNDER.rules], ['under']],
  readParty: () => [['Name,HP,Save\nAda,9,12', 'labyrinth-lord'], [bytesOf('Name,HP,Save\nAda,9,12')]],
};
