import { describe, expect, test } from 'vitest';
import { execute } from '../src/campaign/execute.ts';
import { newCampaign } from '../src/campaign/journal/campaign.ts';
import { playPlan, reportOf } from '../src/campaign/plan.ts';
import { viewOf } from '../src/campaign/players/view.ts';
import { registerRuleSet } from '../src/campaign/register.ts';
import { newState } from '../src/campaign/state.ts';
import { correctionChanges } from '../src/campaign/wording/correction-changes.ts';
import { sentence, workingOf } from '../src/campaign/wording/events.ts';
import { afflictionsOf, afflictionText, threatText } from '../src/campaign/wording/status.ts';
import { checkRuleSet } from '../src/conformance/check-rule-set.ts';
import { withPlan } from '../src/formats/plan-file.ts';
import { after, sheet, startingState } from './support/arbitraries.ts';
import { doing, played } from './support/moves.ts';

const who = 'Mara';
const UNDER = { name: who, hp: 60, bodilyDefense: 14, attributes: { physique: 3, dexterity: 5 } };
const LORD = { name: who, hp: 30, save: 12 };
const wear = (item) => ({ do: 'wear', who, item });
const expose = (level) => ({ do: 'expose', who, level });
const round = (rolls?) => ({ do: 'wait', for: '1 round', ...(rolls && { rolls: { [who]: rolls } }) });

/** A given roll that is not needed is refused, so each plan also shows which dice were rolled. */
function play(rules, character, steps, rulings = {}) {
  const { state, steps: taken } = playPlan({ rules, rulings, characters: [character], steps }, 1);
  const events = taken.flatMap((step) => step.events);
  return { state, events, mara: state.creatures[0], report: reportOf(state).characters[0] };
}

const cardOf = (state) => afflictionsOf(state.creatures[0], state.rules, state.clock).map(afflictionText);
const workingFor = (events, type) => workingOf(events.find((event) => event.type === type));

describe('under Under', () => {
  test('bonuses add to Bodily Defense, and the working names them', () => {
    const start = [wear({ name: 'Vest', bonus: 3 }), wear('iodine-draught'), expose('low')];
    const { bonus } = play('under', UNDER, [expose('low'), round()]).events.find(
      ({ type }) => type === 'attack',
    );
    const miss = play('under', UNDER, [...start, round({ attack: [18 - bonus] })]);
    expect(miss.mara.hp).toBe(60);
    expect(workingFor(miss.events, 'attack')).toEqual(
      expect.arrayContaining([
        'Vest: +3',
        'Iodine draught: +2',
        expect.stringContaining('Bodily Defense 19'),
      ]),
    );
    expect(play('under', UNDER, [...start, round({ attack: [19 - bonus] })]).mara.hp).toBeLessThan(60);
  });

  test('the largest resist comes off the damage, and the rest of the hit stands', () => {
    const hit = [expose('moderate'), round({ attack: [20], damage: [16], penalty: [3] })];
    const bare = play('under', UNDER, hit);
    const dressed = play('under', UNDER, [wear('lead-apron'), wear({ name: 'Ward', resist: 5 }), ...hit]);
    expect(dressed.report).toEqual({ ...bare.report, hp: bare.mara.hp + 5 });
    expect(workingFor(dressed.events, 'harm')).toContain('Ward resists 5: 16 becomes 11');
    expect(play('under', UNDER, [wear({ name: 'Wall', resist: 99 }), ...hit]).report).toEqual({
      ...bare.report,
      hp: 60,
    });
  });

  test('the drain is resisted, and stops where the level counts as none', () => {
    const frail = { ...UNDER, attributes: { physique: 1, dexterity: 1 } };
    const felled = [expose('moderate'), round({ attack: [20], damage: [16] })];
    const hpAfter = (...steps) => play('under', frail, [...felled, ...steps]).mara.hp;
    const missed = [wear({ name: 'Shield', bonus: 99 }), round()];
    expect(hpAfter(...missed)).toBe(43);
    expect(hpAfter(wear('lead-apron'), ...missed)).toBe(44);
    const tent = wear({ name: 'Tent', counts: { moderate: 'none' } });
    expect(hpAfter(tent, round(), { do: 'take-off', who, item: 'tent' }, ...missed)).toBe(44);
  });

  test('gear does nothing against a blast, and fallout is halved before it is resisted', () => {
    const blast = { do: 'blast', distances: { [who]: 0 }, bludgeoning: '10', fire: '7' };
    const steps = [wear({ name: 'Ward', resist: 3, counts: { severe: 'moderate' } }), blast];
    expect(play('under', UNDER, steps).mara.hp).toBe(43);
    const immune = { ...UNDER, immune: ['radiation'] };
    const hit = round({ attack: [20], damage: [17] });
    expect(play('under', immune, [...steps, hit], { falloutImmunity: 'half' }).mara.hp).toBe(43 - (8 - 3));
    expect(play('under', immune, [...steps, round()]).mara.hp).toBe(43);
  });
});

describe('under Labyrinth Lord', () => {
  test('a hit is resisted, and still calls for a save for each die, with the bonus', () => {
    const hit = { do: 'hit', who, dice: '3d6', rolls: { [who]: { damage: [4], save: [10, 9, 20] } } };
    const steps = [wear({ name: 'Ward', resist: 6, counts: { low: 'none' } }), wear('purging-tonic'), hit];
    const { report, events } = play('labyrinth-lord', LORD, steps, { symptoms: false });
    expect(report).toMatchObject({ hp: 30, sickness: 1 });
    expect(workingFor(events, 'saves')).toContain('Purging tonic: +2');
  });

  test.each(['immediate', 'dawn'])('no gear helps a death save, taken at %s', (firstDeathSave) => {
    const deathSave = [11];
    const isNow = firstDeathSave === 'immediate';
    const rolls = { damage: [5], save: [1, 1, 1, 1, 1], ...(isNow && { deathSave }) };
    const steps = [
      wear({ name: 'Charm', bonus: 5 }),
      { do: 'hit', who, dice: '5d6', rolls: { [who]: rolls } },
      ...(isNow ? [] : [{ do: 'wait', for: '1 day', rolls: { [who]: { deathSave } } }]),
    ];
    expect(play('labyrinth-lord', LORD, steps, { symptoms: false, firstDeathSave }).mara.dead).toBe(true);
  });

  test('bleeding is not resisted', () => {
    const start = play('labyrinth-lord', LORD, [wear({ name: 'Ward', resist: 9 })]).state;
    const bleeding = { ...start, creatures: [{ ...start.creatures[0], bledRounds: 0 }] };
    expect(after(bleeding, round()).creatures[0].hp).toBe(30 - start.rules.numbers.bleeding.perRound);
  });
});

describe('in any rule set', () => {
  const levelsHit = (...steps) =>
    play('labyrinth-lord', { ...LORD, hp: 900, save: 1 }, steps)
      .events.filter(({ type }) => type === 'emission')
      .map(({ level }) => level);

  test('a level is counted once, as the mildest of the items that name it', () => {
    const items = [
      wear({ name: 'A', counts: { high: 'moderate', moderate: 'low', low: 'severe' } }),
      wear({ name: 'B', counts: { High: 'severe', moderate: 'none' } }),
    ];
    const stays = ['low', 'moderate', 'high', 'severe'].flatMap((level) => [expose(level), round()]);
    expect(levelsHit(...items, ...stays)).toEqual([4, 2, 4]);
  });

  test('an item covers the round at whose end it runs out, and wearing it again renews it', () => {
    const pill = wear({ name: 'Pill', counts: { high: 'low' }, lasts: '15 seconds' });
    const rounds = { do: 'wait', for: '3 rounds' };
    expect(levelsHit(pill, expose('high'), rounds)).toEqual([1, 1, 3]);
    expect(levelsHit(pill, expose('high'), round(), wear('pill'), rounds)).toEqual([1, 1, 1, 3]);
  });

  test('the card and the working say what a level counts as', () => {
    const { state, events, mara } = play('labyrinth-lord', LORD, [
      wear('sealed-suit'),
      expose('moderate'),
      round(),
    ]);
    expect(workingFor(events, 'emission')).toEqual(['Sealed suit: Moderate counts as Low']);
    expect(cardOf(state)).toContain('Sealed suit (ends in 3 hours 59 minutes 50 seconds)');
    expect(threatText(mara, 1, 2, state.rules)).toMatch(/^Counts as Low\. /);
  });

  test('a wait stops when gear runs out on someone in radiation, and only then', () => {
    const waitIn = (level) =>
      execute(play('under', UNDER, [wear('sealed-suit'), expose(level)]).state, { do: 'wait', for: '1 day' });
    const stopped = waitIn('low');
    expect(stopped.state.clock).toBe(4 * 3600);
    expect(stopped.events.map(sentence)).toEqual([
      "Mara's Sealed suit keeps out Low radiation.",
      "Mara's Sealed suit runs out.",
      "Mara's gear has run out in Low radiation.",
    ]);
    expect(waitIn('none').state.clock).toBe(86_400);
    expect(waitIn('none').state.creatures[0]).not.toHaveProperty('gear');
  });

  test('its time stands still for the dead and the absent', () => {
    const { state } = play('under', UNDER, [wear('iodine-draught'), { do: 'wait', for: '10 minutes' }]);
    const day = { do: 'wait', for: '1 day' };
    const revived = after(state, { do: 'damage', who, hp: 99 }, day, { do: 'revive', who });
    const back = after(state, { do: 'set', who, to: { away: true } }, day, {
      do: 'set',
      who,
      to: { away: false },
    });
    for (const later of [revived, back])
      expect(cardOf(later)).toEqual(['Iodine draught (ends in 50 minutes)']);
  });

  test('gear that is put on after a move counts for what was crossed', () => {
    const start = after(
      startingState('labyrinth-lord'),
      { do: 'place', who: 'Ada', at: { x: 0, y: 0 } },
      { do: 'paint', level: 'low', rects: [{ x: 1, y: 0, width: 1, height: 1 }] },
      { do: 'paint', level: 'high', rects: [{ x: 2, y: 0, width: 1, height: 1 }] },
    );
    const move = { do: 'move', who: 'Ada', path: [0, 1, 2, 3].map((x) => ({ x, y: 0 })) };
    const suit = (counts) => ({ do: 'wear', who: 'Ada', item: { name: 'Suit', counts } });
    const hitAt = (...steps) =>
      execute(after(start, ...steps), round()).events.find(({ type }) => type !== 'level-left').level;
    expect(hitAt(move, suit({ high: 'moderate' }))).toBe(2);
    expect(hitAt(suit({ high: 'none' }), move)).toBe(1);
  });

  test('a ready-made item takes a length of time, and replaces the others of its slot', () => {
    const pilot = { name: who, hp: 20, fortitude: 2 };
    const steps = [wear('armor'), wear({ name: 'radiation-clothing', lasts: '2 hours' }), wear('Armor-7')];
    expect(play('starfinder', pilot, steps).mara.gear).toMatchObject([
      { id: 'radiation-clothing', bonus: 1, until: 7200 },
      { id: 'armor-7', bonus: 6 },
    ]);
  });

  test('the campaign remembers the GM’s own items until told to forget them', () => {
    const { state } = play('under', UNDER, [
      wear('lead-apron'),
      wear({ name: 'Vest', bonus: 1 }),
      wear({ name: 'vest', bonus: 2 }),
    ]);
    expect(state.gear).toEqual([{ name: 'vest', bonus: 2 }]);
    const forgotten = after(state, { do: 'forget-item', item: 'Vest' });
    expect(forgotten).not.toHaveProperty('gear');
    expect(cardOf(forgotten)).toEqual(['Lead apron', 'vest']);
  });

  test('taking out the entry that first described an item leaves it on those who got it later', () => {
    const vests = [
      { do: 'wear', who: 'Ada', item: { name: 'Vest', bonus: 2 } },
      { do: 'wear', who: 'Bo', item: 'Vest' },
    ];
    const takeOut = [{ type: 'correct', index: 0, replace: null }, { type: 'apply' }];
    const { state } = played(newCampaign(startingState('under')), ...vests.map(doing), ...takeOut);
    expect(state.creatures.map(({ gear }) => gear)).toEqual([
      undefined,
      [{ name: 'Vest', bonus: 2 }],
      undefined,
    ]);
  });

  test('a correction tells of a change of gear once, also for the dead', () => {
    const linesFor = (...later) => {
      const bare = startingState('under');
      const dressed = after(bare, { do: 'wear', who: 'Ada', item: 'lead-apron' });
      return correctionChanges(after(bare, ...later), after(dressed, ...later))[0].lines;
    };
    expect(linesFor()).toEqual(['Now: Lead apron']);
    expect(linesFor({ do: 'set', who: 'Ada', to: { dead: true } })).toEqual([
      expect.stringMatching(/^Gear: .* Lead apron$/),
    ]);
  });

  test('a sheet lists gear, and a copy has the same with the time that is left', () => {
    const dressed = { ...UNDER, gear: ['sealed-suit', { name: 'Vest', resist: 1, lasts: '2 hours' }] };
    const { state } = play('under', dressed, [{ do: 'wait', for: '1 hour' }]);
    const { creatures, gear } = after(state, { do: 'copy', who });
    expect(creatures[1].gear).toEqual(creatures[0].gear);
    expect(gear).toEqual([{ name: 'Vest', resist: 1, lasts: '2 hours' }]);
  });

  test('players see their own gear, but not a monster’s, nor the level that theirs kept out', () => {
    const start = after(
      newState({ rules: 'under', seed: 1 }),
      { do: 'add', characters: [UNDER] },
      { do: 'add', characters: [sheet('under', 'Lurker')], hidden: true },
      { do: 'set', who, to: { sicknessHidden: true } },
    );
    const commands = [
      { do: 'wear', who: 'Lurker', item: { name: 'Secret hide', bonus: 9 } },
      wear({ name: 'Bubble', counts: { high: 'none' }, lasts: '1 round' }),
      wear('iodine-draught'),
      { do: 'set', who, to: { sicknessHidden: true } },
      expose('high'),
      round(),
    ];
    const view = viewOf(played(newCampaign(start), ...commands.map(doing)));
    expect(view.party[0].afflictions).toMatchObject([{ label: 'Iodine draught', timer: { left: 3594 } }]);
    expect(view.log[0].text).toBe("Mara's Bubble runs out.");
    expect(JSON.stringify(view)).not.toMatch(/Secret|High radiation/);
  });
});

describe('bad gear', () => {
  test.each([
    [{ name: 'Suit', counts: { medium: 'low' } }, /^steps #2: item, counts, medium: .medium. is not a level/],
    [{ name: 'Suit', counts: { low: 'nne' } }, /counts, low: .nne. is not a level\. Did you mean .none/],
    [{ name: 'Suit', counts: { none: 'low' } }, /counts, none: clear ground cannot/],
    [{ name: 'Suit', counts: { low: 'none', Low: 'high' } }, /named twice/],
    [{ name: 'Suit', bonsu: 2 }, /item: the key .bonsu. is not known\. Did you mean .bonus/],
    [{ name: 'Suit', resist: -1 }, /item, resist: -1 is too small/],
    [{ name: 'Suit', lasts: '0 rounds' }, /item, lasts: this must take some time/],
    [{ name: 'Suit', lasts: '1d4 hours' }, /item, lasts: .* has dice/],
    [{ bonus: 2 }, /item, name: this is missing/],
    [undefined, /item: this is missing/],
    ['seeled-suit', /item: there is no ready-made item called .seeled-suit.\. Did you mean .sealed-suit/],
    ['antitoxin', /no ready-made item called .antitoxin/],
  ])('%j is refused with its place and cause', (item, message) => {
    expect(() => play('under', UNDER, [round(), wear(item)])).toThrow(message);
  });

  test('on a sheet, it is refused with its place', () => {
    expect(() => play('under', { ...UNDER, gear: ['lead-apron', 'cape'] }, [])).toThrow(
      /^characters #1, gear #2: /,
    );
  });

  test('a plan file keeps an item’s own words as they were typed', () => {
    const yaml = `rules: under\ncharacters: [{name: Mara, hp: 9, bodilyDefense: 9, attributes: {physique: 3, dexterity: 3}}]
steps:\n- {do: Wear, who: Mara, item: {Name: Wait, counts: {Low: None}, Bonus: "+2"}}
- {do: wear, who: Mara, item: {name: 7}}\n- {do: wear, who: Mara, item: {name: "No"}}\n- {do: take off, who: Mara, item: 7}`;
    const { state } = withPlan(new TextEncoder().encode(yaml), (plan) => playPlan(plan, 1));
    expect(state.creatures[0].gear).toEqual([
      { name: 'Wait', counts: [{ level: 1, as: 0 }], bonus: 2 },
      { name: 'No' },
    ]);
  });
});

describe('an outside rule set', () => {
  const burn = (_, { level }, turn) => void (level > 0 && turn.harm('burn', level));

  test('that says nothing of gear gets counts and lasts, and refuses what it would ignore', () => {
    const rules = registerRuleSet({ id: 'no-gear', label: 'Plain', round: burn });
    const suit = wear({ name: 'Suit', counts: { high: 'low' }, lasts: '1 round' });
    const mara = { name: who, hp: 20 };
    expect(play(rules, mara, [suit, expose('high'), round(), round()]).mara.hp).toBe(16);
    for (const effect of ['bonus', 'resist'])
      expect(() => play(rules, mara, [wear({ name: 'Ward', [effect]: 1 })])).toThrow(
        `make no use of an item's ${effect}`,
      );
  });

  test('fails its check if it declares an effect that it never uses', () => {
    const game = { id: 'idle-gear', label: 'Idle', round: burn, gear: { resist: 'burns' } };
    expect(() => checkRuleSet(game)).toThrow('gear.resist is declared, but no rule used');
  });

  test('is refused if a ready-made item names a level that it lacks', () => {
    const gear = { items: [{ name: 'suit', counts: { medium: 'none' } }] };
    expect(() => registerRuleSet({ id: 'bad-gear', label: 'Bad', round: burn, gear })).toThrow(
      /^gear, items #1, counts, medium: /,
    );
  });
});
