import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { commands, NAMES, sheet, startingState, unlessRefused } from '../../../tests/support/arbitraries.ts';
import { doing, played, ROUND } from '../../../tests/support/moves.ts';
import { readTextMap } from '../../formats/text-map.ts';
import { blankMap } from '../../map/game-map.ts';
import { newCampaign } from '../journal/campaign.ts';
import { updated, updateOf } from './update.ts';
import { viewOf } from './view.ts';

const at = (x, y = 0) => ({ x, y });
const set = (who, to) => ({ do: 'set', who, to });
const seeing = (fieldSeen) => ({ do: 'settings', fieldSeen });
const then = (campaign, ...list) => played(campaign, ...list.map((each) => (each.do ? doing(each) : each)));
const game = (system, ...list) => then(newCampaign(startingState(system)), ...list);
const sent = (campaign) => JSON.stringify(viewOf(campaign));
const lines = (campaign) => viewOf(campaign).log.map(({ text }) => text);

/** Every message that a player who watched all of these moments would be sent. */
function messages(moments) {
  const views = moments.map((moment) => viewOf(moment));
  return views.flatMap((view, index) => JSON.stringify(updateOf(views[index - 1] ?? null, view)) ?? []);
}

describe.each(['under', 'labyrinth-lord', 'starfinder', 'pathfinder'])('%s', (system) => {
  const fields = fc.constantFrom('none', 'explored', 'all');

  // The secrets lie in a sealed vault to the right of the mine, so that they touch nobody whom the players see.
  const vault = readTextMap(
    ['......#.....##....', '......+.....##....', '..#...#.....##....', '......#.....##....'].join('\n'),
  );
  vault.doors.push({ square: at(13, 1), open: false, secret: true });
  vault.rock[1] = '0000000000001';
  const inVault = fc.tuple(fc.integer({ min: 14, max: 17 }), fc.nat(3)).map(([x, y]) => at(x, y));
  const sequence = (...steps) => ({ do: 'sequence', title: 'Secret', steps });
  const lurker = {
    name: 'Lurker',
    level: 4,
    band: 3,
    ignoresWalls: false,
    monster: { hp: 9, size: 1, speed: 6 },
  };
  const secrets = fc.oneof(
    inVault.map((square) => [
      { do: 'add-source', name: 'Core', level: 'severe', at: square, hidden: true, ignoresWalls: false },
    ]),
    inVault.map((square) => [{ do: 'set-source', source: 'Core', at: square, band: square.x }]),
    inVault.map((square) => [{ do: 'add-preset', preset: lurker, at: square, hidden: true }]),
    inVault.map((square) => [{ do: 'place', who: 'Lurker', at: square }]),
    fc.boolean().map((open) => [{ do: 'set-door', door: 1, open }]),
    fc.constantFrom(
      [{ do: 'remove-source', source: 'Core' }],
      [{ do: 'copy', who: 'Lurker' }],
      [{ do: 'damage', who: 'Lurker', hp: 5 }],
      [{ do: 'remove', who: 'Lurker' }],
      [sequence({ do: 'add', characters: [sheet(system, 'Spy')] }, set('Spy', { hidden: true }))],
      [{ ...ROUND, preview: true }, { type: 'cancel' }],
      [{ type: 'correct', index: 0, replace: null }, { type: 'cancel' }],
      [{ do: 'damage', who: 'Lurker', hp: 1 }, { type: 'undo' }],
      [
        set(
          'Dee',
          {
            under: { lost: { wisdom: 3 }, penaltyFor: { high: '3 hours' }, conditionsFor: '1 day' },
            'labyrinth-lord': { sickness: 3, teeth: 4 },
            starfinder: { poison: 2 },
            pathfinder: { strengthDamage: 3 },
          }[system],
        ),
      ],
    ),
  );

  test('changing only hidden things leaves what players are sent the same, byte for byte', () => {
    const turns = fc.array(fc.tuple(commands(system), fc.array(secrets, { maxLength: 4 })), {
      maxLength: 14,
    });
    const property = fc.property(fields, turns, (fieldSeen, list) => {
      const start = game(
        system,
        { do: 'add-map', name: 'Vault', map: vault },
        { do: 'add', characters: [sheet(system, 'Dee')] },
        set('Dee', { sicknessHidden: true }),
        set(NAMES, { geiger: true }),
        { do: 'place', who: 'Ada', at: at(0) },
        seeing(fieldSeen),
      );
      const [plain, secretive] = [[start], [start]];
      const add = (moments, intent) => {
        const next = unlessRefused(() => then(moments.at(-1), intent));
        return next && moments.push(next);
      };
      for (const [command, hidden] of list) {
        for (const steps of hidden) {
          steps.every((step) => add(secretive, step));
        }
        for (const moments of [plain, secretive]) add(moments, command);
      }
      expect(messages(secretive)).toEqual(messages(plain));
    });
    fc.assert(property, { numRuns: 60 });
  });

  test('updates rebuild each view, and the remembered log is the one that a fresh look gives', () => {
    const hiding = fc
      .tuple(fc.constantFrom(...NAMES), fc.constantFrom('hidden', 'sicknessHidden', 'npc'), fc.boolean())
      .map(([who, key, value]) => set(who, { [key]: value }));
    const anything = fc.oneof(commands(system), commands(system), hiding, fc.constant({ type: 'undo' }));
    const property = fc.property(
      fields,
      fc.array(anything, { minLength: 8, maxLength: 25 }),
      (field, list) => {
        let [campaign, before, held] = [game(system, seeing(field)), null, null];
        for (const move of list) {
          campaign = unlessRefused(() => then(campaign, move)) ?? campaign;
          const view = viewOf(campaign);
          const update = updateOf(before, view);
          if (update) held = updated(held, JSON.parse(JSON.stringify(update)));
          before = view;
          expect(held).toEqual(JSON.parse(sent(structuredClone(campaign))));
        }
      },
    );
    fc.assert(property, { numRuns: 25 });
  });
});

test('a hidden source is suffered and measured, and is drawn only where it was measured', () => {
  const placed = game(
    'under',
    seeing('all'),
    { do: 'add-source', name: 'Core', level: 'severe', at: at(1), hidden: true },
    { do: 'place', who: ['Ada', 'Bo'], at: at(2) },
    set('Ada', { geiger: true }),
  );
  const campaign = then(placed, ROUND);
  const { party, board } = viewOf(campaign);
  expect(party.map(({ geiger }) => geiger)).toEqual([4, null, null]);
  expect(party[0].hp).toBeLessThan(150);
  expect(board).toMatchObject({ levels: ['155511', '155511', '110111', '110111'], sources: [] });
  expect(lines(campaign).join()).toMatch(/Ada takes \d+ radiation damage/);
  expect(sent(campaign)).not.toMatch(/Core|Severe radiation|against/);
  const revealed = viewOf(then(placed, { do: 'set-source', source: 'Core', hidden: false })).board;
  expect([revealed.levels[0], revealed.sources]).toEqual(['555555', [{ name: 'Core', ...at(1), level: 4 }]]);
});

test('by default they see no field, no source and no level', () => {
  const campaign = game(
    'under',
    { do: 'add-source', level: 'high', at: at(1) },
    { do: 'place', who: 'Bo', at: at(2) },
    { do: 'expose', who: 'Ada', level: 'high' },
  );
  expect(viewOf(campaign).board).toMatchObject({ levels: null, sources: [] });
  expect(viewOf(campaign).party[0].level).toBe(null);
  expect(viewOf(then(campaign, seeing('explored'))).party[0].level).toBe(3);
});

test('explored squares keep what was found there, until someone stands there or the source is hidden', () => {
  const explored = (campaign) => viewOf(campaign).board.levels;
  const walked = game(
    'under',
    seeing('explored'),
    { do: 'add-source', name: 'Ore', level: 'moderate', band: 1, at: at(0, 1) },
    { do: 'place', who: 'Ada', at: at(1) },
    { do: 'move', who: 'Ada', path: [at(1), at(2), at(3), at(4)] },
    {
      do: 'add-preset',
      preset: { name: 'Rat', level: 1, band: 1, monster: { hp: 6, size: 1, speed: 8 } },
      at: at(9),
    },
  );
  expect(explored(walked)).toEqual(['03211']);
  expect(viewOf(walked).board.sources).toEqual([]);
  expect(explored(then(walked, { do: 'set-source', source: 'Ore', level: 'severe', band: 9 }))).toEqual([
    '03215',
  ]);
  expect(explored(then(walked, { do: 'set-source', source: 'Ore', hidden: true }))).toEqual(['01111']);
  const measuring = then(walked, set('Ada', { geiger: true }), {
    do: 'move',
    who: 'Ada',
    path: [at(4), at(5)],
  });
  expect(explored(measuring)).toEqual(['032111', '000111']);
});

test('a secret door, open or shut, is the wall or rock around it', () => {
  const wall = (...line) => ({ line, kind: 'wall', blocks: true });
  const on = (map) =>
    sent(
      game(
        'under',
        seeing('all'),
        { do: 'add-map', name: 'M', map },
        { do: 'add-source', level: 'high', at: at(0) },
        { do: 'place', who: 'Ada', at: at(0) },
      ),
    );
  for (const open of [false, true]) {
    const door = (where) => [{ ...where, open, secret: true }];
    const upright = {
      walls: [wall(3, 0, 3, 2), wall(0, 5, 1, 5), wall(3, 6, 3, 3)],
      doors: door({ line: [3, 2, 3, 3] }),
    };
    expect(on({ ...blankMap(6, 6), ...upright })).toBe(
      on({ ...blankMap(6, 6), walls: [wall(0, 5, 1, 5), wall(3, 0, 3, 6)] }),
    );
    const slanted = { walls: [wall(0, 4, 2, 3), wall(4, 2, 6, 1)], doors: door({ line: [4, 2, 2, 3] }) };
    expect(on({ ...blankMap(6, 6), ...slanted })).toBe(on({ ...blankMap(6, 6), walls: [wall(0, 4, 6, 1)] }));
    const gap = { ...readTextMap('.#.\n...\n.#.'), doors: door({ square: at(1, 1) }) };
    expect(on(gap)).toBe(on(readTextMap('.#.\n.#.\n.#.')));
  }
});

test('a map is sent only once one of the party is on it', () => {
  const inMine = game('under', seeing('all'), { do: 'place', who: 'Ada', at: at(1) });
  const ogre = { name: 'Ogre', level: 2, band: 1, monster: { hp: 9, size: 1, speed: 6 } };
  const preparing = [
    { do: 'add-map', name: 'Lair', map: blankMap(7, 7) },
    { do: 'add-preset', preset: ogre, at: at(3) },
    { do: 'copy', who: 'Ogre' },
    { do: 'damage', who: 'Ogre', hp: 99 },
  ];
  const prepared = then(inMine, ...preparing);
  expect(sent(prepared)).toBe(sent(inMine));
  expect(viewOf(game('under', ...preparing)).board).toBe(null);
  expect(viewOf(then(prepared, { do: 'place', who: 'Bo', at: at(0) })).board.map.width).toBe(7);
});

test('what befalls a hidden sickness is never told, and the card shows it once it is revealed', () => {
  const sick = game(
    'labyrinth-lord',
    set('Ada', { sicknessHidden: true }),
    set('Ada', { sickness: 5, realDice: ['deathSave'] }),
    { do: 'symptom', who: 'Ada', symptom: 'hair-loss' },
  );
  expect(sent(sick)).toBe(sent(game('labyrinth-lord')));
  const atDawn = then(sick, { do: 'wait', for: '1 day' });
  expect(atDawn.pending.asks).toMatchObject([{ purpose: 'deathSave' }]);
  expect(sent(atDawn)).toBe(sent(sick));
  const { who } = atDawn.pending.asks[0];
  const failed = then(atDawn, { type: 'answer', who, purpose: 'deathSave', index: 0, answers: [1] });
  expect(lines(failed)).toEqual(['Ada dies.']);
  const cast = { do: 'cast', who: 'Ada', spell: 'delay-poison' };
  expect(sent(then(sick, cast))).toBe(
    sent(game('labyrinth-lord', set('Ada', { sicknessHidden: true }), cast)),
  );
  expect(lines(then(sick, set('Ada', { bleeding: true }), ROUND))).toEqual([]);
  const revealed = viewOf(then(sick, set('Ada', { sicknessHidden: false })));
  expect([revealed.log, JSON.stringify(revealed.party[0])]).toEqual([[], expect.stringMatching(/Hair/)]);
});

test('what befell a hidden creature stays untold, and hiding it does not send its name again', () => {
  const hurt = { do: 'damage', who: 'Bo', hp: 7 };
  const seen = game('under', { do: 'place', who: 'Bo', at: at(1) }, hurt);
  const hidden = then(seen, set('Bo', { hidden: true }));
  expect(messages([seen, hidden])[1]).not.toContain('Bo');
  expect(sent(then(hidden, hurt))).toBe(sent(hidden));
  const back = then(hidden, hurt, set('Bo', { hidden: false }), hurt);
  expect(lines(back)).toEqual([129, 143].map((hp) => `Bo takes 7 damage and is at ${hp} HP.`));
});

test('of a monster or a copy they see the token, and that it falls', () => {
  const copied = game('under', { do: 'place', who: 'Ada', at: at(1) }, { do: 'copy', who: 'Ada' });
  expect(viewOf(copied).party.map(({ name }) => name)).toEqual(NAMES);
  expect(sent(then(copied, { do: 'damage', who: 'Ada 2', hp: 9 }))).toBe(sent(copied));
  const slain = then(copied, { do: 'damage', who: 'Ada 2', hp: 900 });
  expect(lines(slain)).toEqual(['Ada 2 dies.']);
  expect(viewOf(slain).board.tokens[1]).toMatchObject({ name: 'Ada 2', condition: 'dead' });
});

test('neither the seed nor who chose a die makes any difference', () => {
  const round = (seed, shown) => {
    const start = then(newCampaign(startingState('under', seed)), { do: 'expose', who: 'Ada', level: 'low' });
    const who = start.state.creatures[0].id;
    const change = (purpose, answer) => ({ type: 'answer', who, purpose, index: 0, answers: [answer] });
    return then(start, { ...ROUND, preview: true }, change('attack', shown), change('damage', 9), {
      type: 'apply',
    });
  };
  const byHand = game(
    'under',
    { do: 'expose', who: 'Ada', level: 'low' },
    set('Ada', { realDice: ['attack', 'damage'] }),
    {
      ...ROUND.command,
      rolls: { Ada: { attack: 19, damage: 9 } },
    },
  );
  expect([sent(round(5, 17)), sent(round(6, 20))]).toEqual([sent(byHand), sent(byHand)]);
});

test('players are asked for the round being played, without its target, and not for a look ahead or a correction', () => {
  const ready = game(
    'under',
    { do: 'expose', who: 'Ada', level: 'low' },
    ROUND,
    set('Ada', { realDice: ['attack'] }),
  );
  const asked = [{ who: ready.state.creatures[0].id, label: 'Attack', dice: '1d20', count: 1 }];
  expect(viewOf(then(ready, ROUND)).asks).toEqual(asked);
  expect(viewOf(then(ready, { type: 'prefer', preferences: { preview: true } }, ROUND)).asks).toEqual(asked);
  const always = then(ready, { type: 'prefer', preferences: { preview: true } });
  for (const open of [
    then(ready, { ...ROUND, preview: true }),
    then(always, {
      type: 'correct',
      index: 2,
      replace: { do: 'sequence', title: 'T', steps: [set('Ada', { realDice: ['attack'] }), ROUND.command] },
    }),
  ]) {
    expect(open.pending.asks).toHaveLength(1);
    expect(sent(open)).toBe(sent(ready));
  }
});

test('a look reads only the new part of a long log, and a round does not send the map again', () => {
  const rock = Array(300).fill('0101');
  let campaign = game('under', seeing('all'), {
    do: 'add-map',
    name: 'Big',
    map: { ...blankMap(300, 300), rock },
  });
  campaign = then(
    campaign,
    { do: 'add-source', level: 'severe', band: 70, at: at(150, 150) },
    set('Ada', { immune: ['radiation'] }),
    { do: 'place', who: 'Ada', at: at(0) },
  );
  const before = viewOf(campaign);
  Object.defineProperty(campaign.timeline.top, 'events', { get: () => expect.unreachable() });
  const update = updateOf(before, viewOf(then(campaign, ROUND)));
  expect(update).toEqual({ clock: 6 });
});

test('a map that is being prepared changes nothing for the players, whatever it is called', () => {
  const campaign = game('under', { do: 'settings', name: 'Lich tomb' });
  const prepared = then(campaign, { do: 'add-map', name: 'Lich tomb', map: blankMap(3, 3) });
  expect(viewOf(prepared)).toEqual(viewOf(campaign));
});
