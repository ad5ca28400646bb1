import fc from 'fast-check';

const one = (...values) => fc.constantFrom(...values);
const who = 'Mara';
const level = one('none', 'low', 'moderate', 'high', 'severe');

/** Small dice and quick recovery, so that every way of a plan can be played. */
const underPlans = fc.record({
  rules: one('under'),
  rulings: fc.record({
    escalation: one('perLevel', 'anyLevel', 'flat'),
    attributeLoss: one('stacks', 'worst'),
    naturalRolls: fc.boolean(),
    falloutImmunity: one('full', 'half'),
    deathAt: one(0, -4),
  }),
  numbers: fc.record({
    recovery: one('1 round', '2 rounds', '3 rounds', '30 minutes'),
    drain: one(0, 1, 2),
    blast: one({ radius: 2, band: 2, bludgeoning: '1d3', fire: '1d2' }),
    levels: one({
      low: { damage: '1d2', penaltyFor: '2 rounds' },
      moderate: { damage: '1d3-1', penaltyFor: '0 rounds' },
      high: { attack: 9, damage: '1d2 x 2', penaltyFor: '1d2 rounds', conditionsFor: '0 rounds' },
      severe: { attack: 12, damage: '2d2', penalty: 0, conditionsFor: '1 round' },
    }),
  }),
  characters: fc.tuple(
    fc.record({
      name: one(who),
      hp: fc.integer({ min: 3, max: 14 }),
      maxHp: one(14),
      speed: one(1, 3),
      bodilyDefense: fc.integer({ min: 10, max: 34 }),
      attributes: fc.record({ physique: one(1, 2, 4, 7), dexterity: one(1, 3, 9) }),
      immune: one([], [], ['fire'], ['radiation']),
    }),
  ),
  steps: fc
    .array(
      fc.tuple(
        fc.oneof(
          { arbitrary: fc.record({ do: one('expose'), who: one(who), level }), weight: 4 },
          fc.record({ do: one('heal'), who: one(who), hp: one(2, 20), magical: fc.boolean() }),
          fc.record({ do: one('damage'), who: one(who), hp: one(1, 3) }),
          fc.record({ do: one('blast'), distances: fc.record({ [who]: one(1, 4, 5) }) }),
          { arbitrary: fc.record({ do: one('flee') }), weight: 1 },
        ),
        fc.record({ do: one('wait'), for: one('0 rounds', '1 round', '2 rounds', '3 rounds') }),
      ),
      { minLength: 2, maxLength: 4 },
    )
    .map((pairs) => pairs.flat()),
});

const symptom = (effect, lasting = false, id = effect) => ({ id, name: id, note: '', effect, lasting });

const labyrinthLordPlans = fc.record({
  rules: one('labyrinth-lord'),
  rulings: fc.record({
    symptoms: one(true, true, true, false),
    repeatSymptom: one('nothing', 'reroll'),
    symptomsEnd: one('whenClean', 'never'),
    firstDeathSave: one('dawn', 'immediate'),
    delayPoison: one('untilClean', 'nextPoint'),
    deathAt: one(0, -2),
  }),
  numbers: fc.record({
    deadlyLevel: one(2, 3),
    symptomDie: one(2),
    recovery: one('30 hours', '3 rounds', '1 day'),
    rest: one('1d2'),
    bleeding: one({ damage: '1d2' }),
    teeth: one({ start: 1, loss: '1d1' }),
    emitters: one({ low: '1d2', moderate: '1d2', high: '2d1', severe: '2d1' }),
    symptomTable: one(
      [symptom('bleeding'), symptom('saves'), symptom('none', true), symptom('teeth')],
      [symptom('lifespan', true), symptom('bleeding'), symptom('fatigue')],
      [symptom('lifespan'), symptom('brain', true), symptom('saves', true)],
    ),
  }),
  characters: fc.tuple(
    fc.record({
      name: one(who),
      hp: fc.integer({ min: 6, max: 10 }),
      maxHp: one(10),
      save: one(8, 15),
      lifeStage: one('middle-aged', 'elderly'),
      spellSlots: one([], [1, 1]),
    }),
  ),
  steps: fc
    .array(
      fc.oneof(
        fc.tuple(fc.record({ do: one('hit'), who: one(who), dice: one('1d2', '2d1') })),
        level.map((name) => [
          { do: 'expose', who, level: name },
          { do: 'wait', for: '2 rounds' },
          { do: 'expose', who, level: 'none' },
        ]),
        fc.tuple(
          fc.record(
            {
              do: one('wait'),
              for: one('1 day', '2 days', '4 rounds'),
              rest: fc.boolean(),
              mendAfter: one(0, 1, 3),
            },
            { requiredKeys: ['do', 'for'] },
          ),
        ),
        fc.tuple(
          fc.record({
            do: one('cast'),
            who: one(who),
            spell: one('delay-poison', 'neutralize-poison', 'restoration'),
          }),
        ),
        one([{ do: 'mend', who }], [{ do: 'heal', who, hp: 2 }], [{ do: 'wait', for: '1 day' }]),
      ),
      { minLength: 2, maxLength: 5 },
    )
    .map((parts) => [{ do: 'hit', who, dice: '2d1' }, ...parts.flat()]),
});

export const smallPlans = { under: underPlans, 'labyrinth-lord': labyrinthLordPlans };
