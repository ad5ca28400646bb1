import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { casesOf } from '../../tests/support/cases.ts';
import { playPlan, reportOf } from '../campaign/plan.ts';
import { withPlan } from './plan-file.ts';
import { planJsonSchema } from './plan-schema.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const play = (text) => withPlan(new TextEncoder().encode(text), (plan) => reportOf(playPlan(plan, 1).state));

const PLAN = `rules: under
characters:
  - { name: Mara, hp: 60, bodilyDefense: 14, attributes: { physique: 3, dexterity: 5 } }
steps:
  - { do: expose, who: Mara, level: moderate }
  - { do: wait, for: 1 round, rolls: { Mara: { attack: [9], damage: [16] } } }
`;

test('a plan as people type it gives the same result', () => {
  const typed = `\ufeffRules: Under\nrulings:\n${PLAN.slice(13)}`
    .replace('bodilyDefense: 14', 'Bodily Defense: "14"')
    .replace('who: Mara, level: moderate', 'who: mara, Level: MODERATE')
    .replace('[9]', '9')
    .replaceAll('\n', '\r\n');
  expect(play(`\`\`\`yaml\r${PLAN.replaceAll('\n', '\r').replaceAll(': ', ':\u00a0')}\`\`\``)).toEqual(
    play(PLAN),
  );
  expect(play(typed)).toEqual(play(PLAN));
  expect(play(JSON.stringify(parse(PLAN), null, '\t'))).toEqual(play(PLAN));
  expect(play(PLAN).characters[0].hp).toBe(44);
});

test.each([
  ['who: Mara', 'who: Marra', 'line 5: steps #1: there is no character called "Marra". Did you mean "Mara"?'],
  ['moderate', 'moderat', 'line 5: steps #1, level: "moderat" is not known. Did you mean "moderate"?'],
  [
    'bodilyDefense',
    'bodilyDefence',
    'line 3: characters #1: the key "bodilyDefence" is not known. Did you mean "bodilyDefense"?',
  ],
  ['do: wait', 'do: wiat', 'line 6: steps #2, do: "wiat" is not known. Did you mean "wait"?'],
  ['hp: 60, ', '', 'line 3: characters #1, hp: this is missing'],
  ['[16]', '[33]', 'line 6: steps #2: rolls, Mara, damage #1: 4d8 cannot show 33: it shows 4 to 32'],
  ['[9]', '[1]', 'line 6: steps #2: rolls, Mara, damage: 1 roll given, but none needed'],
  ['1 round', '200 years', 'line 6: steps #2, for: that is longer than the limit of 100 years'],
  ['[16] } } }\n', '[1', 'line 6: this is cut off'],
  [
    'rules: under',
    'rules: under\nrulings: { symptoms: false }',
    'line 2: rulings: the key "symptoms" is not known',
  ],
])('names the place and cause when %s becomes %s', (from, to, message) => {
  expect(() => play(PLAN.replace(from, to))).toThrow(message);
});

test('the published schema is current, and tells good plans from bad', () => {
  const published = JSON.parse(read('schema/plan.schema.json'));
  expect(published).toEqual(planJsonSchema());
  const accepts = new Ajv().compile(published);
  const examples = readdirSync(new URL('../../examples', import.meta.url)).filter((name) =>
    name.endsWith('.yaml'),
  );
  const plans = [
    ...examples.map((name) => parse(read(`examples/${name}`))),
    ...casesOf('play').map(({ plan }) => plan),
  ];
  expect(plans.filter((plan) => !accepts(plan))).toEqual([]);
  expect(accepts(parse(PLAN.replace('bodilyDefense', 'save')))).toBe(false);
});

test.each([
  ['who: Mara', 'who: Mara, Tobin', 'line 5: "Tobin" stands alone'],
  ['who: Mara', 'who: Mara, Tobin: ', 'line 5: steps #1, Tobin: this has no value'],
  ['1 round,', '1 round, rest,', 'line 6: "rest" stands alone'],
  ['1 round,', '1 round, Rest: ,', 'line 6: steps #2, rest: this has no value'],
  ['steps:', '---\nsteps:', 'line 4: --- starts a second plan'],
  ['steps:', 'steps:\n  - { do: blast, distances: { Mara: 1, mara: 90 } }', 'Mara is named twice'],
  ['hp: 60', 'hp: 1,000', 'line 3: "000" stands alone'],
  ['hp: 60', 'hp: 60, hp: 6', 'line 3: the key "hp" is given twice'],
  ['hp: 60', 'hp: 60, maxHp: .inf', 'line 3: characters #1, maxHp: expected a number, but found ".inf"'],
  ['name: Mara', 'name: !Kung Mara', 'line 3: this is cut off or is not YAML'],
  ['under', 'under\nrulings: { escalation:flat }', 'line 2: "escalation:flat" needs a space after its colon'],
  ['under', 'under\nrulings:\n  escalation:', 'line 3: rulings, escalation: this has no value'],
  ['steps:', 'steps:\n  - do: heal\n    hp: 1\n    who: Mara #2', 'line 7: a # starts a comment'],
  ['name: Mara', 'name: Mara maxHp:90', 'line 3: "maxHp:90" would be part of the name'],
  ['name: Mara', 'name: *Mara', 'line 3: no &Mara comes before this'],
  ['Mara, hp', 'Mara hp', 'line 3: this is cut off or is not YAML or JSON. Inside { }, put a comma'],
  ['hp: 60', 'hp: 6.000', 'line 3: characters #1, hp: write 6.000 as 6000 or as 6'],
  ['1 round', '1.000 rounds', 'line 6: steps #2, for: write 1.000 as 1000'],
  ['steps:', 'steps:\n  - { do: damage, who: Mara, hp: 2-12 }', 'line 5: steps #1, hp: "2-12" is a range'],
])('drops nothing when %s becomes %s', (from, to, message) => {
  expect(() => play(PLAN.replace(from, to))).toThrow(message);
});

test('a bonus is taken only where one belongs', () => {
  const plan = (keys) => `rules: labyrinth-lord\ncharacters: [{ name: Bo, hp: 9, ${keys} }]\nsteps: []`;
  expect(() => play(plan('save: +3'))).toThrow('save: "+3" looks like a bonus');
  expect(() => play(plan('save: 9, attributes: { strength: +2 }'))).toThrow('look like modifiers');
  expect(play(plan('save: &n 9, level: *n, saveBonus: +1, gear: [{ name: Cloak, bonus: +2 }]')).seconds).toBe(
    0,
  );
});

test('a name stays as it was typed, and a blank that can only mean none is allowed', () => {
  for (const name of ['007', '1.50', 'True'])
    expect(play(PLAN.replaceAll('Mara', name)).characters[0]).toMatchObject({ name, hp: 44 });
  expect(play(PLAN.replace('hp: 60', 'hp: 60, maxHp: , immune: , gear: '))).toEqual(play(PLAN));
});

test('a plan that would fill memory is refused before it is parsed or unfolded', () => {
  expect(() => play(`${PLAN}  - [${'1,'.repeat(100_000)}]`)).toThrow(
    'words and marks in a plan is more than the limit',
  );
  expect(() => play(`a: &a [${'1,'.repeat(1000)}]\nb: [${'*a,'.repeat(1000)}]`)).toThrow(
    'more than the limit',
  );
});

test('modifiers are not taken for scores, and poor scores are not taken for modifiers', () => {
  const plan = (rules, save) => (scores) =>
    play(
      `rules: ${rules}\ncharacters:\n  - { name: Bo, hp: 9, ${save}: 9, Attributes: { ${scores} } }\nsteps: []`,
    );
  const [lord, pathfinder] = [plan('labyrinth-lord', 'save'), plan('pathfinder', 'fortitude')];
  expect(() => lord('strength: 2, dexterity: -1, constitution: 0')).toThrow(
    /^line 3: .*numbers such as "-1" look like modifiers/,
  );
  expect(() => lord('strength: 14, dexterity: -1')).toThrow('look like modifiers');
  expect(pathfinder('Strength: "3", constitution: 2').characters[0].attributes.strength).toBe(3);
  expect(lord('strength: 4, constitution: 3').characters[0].attributes.strength).toBe(4);
  expect(pathfinder('strength: 2, constitution: 11').characters[0].attributes.strength).toBe(2);
});

test.each([
  ['1 round', '1.500 rounds', 'line 6: steps #2, for: write 1.500 as 1500 or as 1.5'],
  ['1 round', '1.825 days', 'write 1.825 as 1825 or as 1.8250'],
  ['1 round', '1.500.000 seconds', /write 1.500.000 as 1500000$/],
  ['hp: 60', 'hp: 1.250', 'hp: write 1.250 as 1250'],
  ['hp: 60', 'hp: 60, gear: [{ name: Mk 1.500, lasts: 1.200 rounds }]', 'lasts: write 1.200 as 1200'],
])('a point between thousands is refused when %s becomes %s', (from, to, message) => {
  expect(() => play(PLAN.replace(from, to))).toThrow(message);
});

test('a plain fraction is a duration', () => {
  for (const span of ['0.125 hours', '7.5 minutes', '7.5000 minutes'])
    expect(play(`rules: under\ncharacters: []\nsteps: [{ do: wait, for: ${span} }]`).seconds).toBe(450);
});

test('a # does not cut a name short, and a comment is still a comment', () => {
  const named = (name) =>
    play(
      `rules: labyrinth-lord\ncharacters:\n  - name: ${name}\n    hp: 12  # hurt\n    save: 9 #low\nsteps: []`,
    ).characters[0].name;
  for (const name of ['Guard #A', 'Guard #two', 'Guard # 2', 'Guard #B north', '#2'])
    expect(() => named(name)).toThrow(`line 3: a # starts a comment. Put "${name}" in quotation marks`);
  for (const comment of [' # the fighter', ' # A fighter', '  #fighter', '  # 2', '\n      #level: 2'])
    expect(named(`Mara${comment}`)).toBe('Mara');
  expect(named('"Guard #A" #tall')).toBe('Guard #A');
});

test('a signed number is refused wherever a target or a rating belongs', () => {
  const plan = (rules, sheet) => play(`${rules}\ncharacters: [{ name: Bo, hp: 9, ${sheet} }]\nsteps: []`);
  const hazard = (kind) =>
    `rules: custom\nnumbers: { hazard: gas, save: { kind: ${kind}, dice: 1d20 }, levels: [{ name: Thin, damage: 1d4, difficulty: 12 }] }`;
  expect(() => plan('rules: labyrinth-lord', 'save: -2')).toThrow(/^line 2: .*looks like a bonus/);
  expect(() => plan(hazard('reach'), 'save: +3')).toThrow(/^line 3: .*looks like a bonus/);
  expect(plan(hazard('add'), 'save: +3').characters).toHaveLength(1);
  const under = (physique) => `bodilyDefense: 12, attributes: { physique: ${physique}, dexterity: 10 }`;
  expect(() => plan('rules: under', under('+2'))).toThrow('look like modifiers');
  expect(plan('rules: under', under('-1')).characters).toHaveLength(1);
});
