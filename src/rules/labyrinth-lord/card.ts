import type { Level } from '../../base/level.ts';
import { hotLevelName } from '../../base/level.ts';
import { nextDawn, spanText } from '../../base/time.ts';
import { capitalised, listOf, plural, signed } from '../../base/words.ts';
import type { Values } from '../fields.ts';
import { gearBonus } from '../gear.ts';
import type { Affliction, CardBlock, Score } from '../rule-set.ts';
import { ourRulings, timed } from '../toolkit.ts';
import { cleanAt, type LabyrinthLordBody, labyrinthLordScore, saveModifier, symptomsOf } from './body.ts';
import { LABYRINTH_LORD_ATTRIBUTES, type LabyrinthLordRules } from './numbers.ts';

/** What a character's card, the JSON report and the printed rules card show. */

export function scores(body: LabyrinthLordBody, rules: LabyrinthLordRules): Score[] {
  return LABYRINTH_LORD_ATTRIBUTES.map((attribute) => ({
    attribute,
    now: labyrinthLordScore(body, attribute, rules),
    full: body.attributes[attribute],
  }));
}

export function afflictions(body: LabyrinthLordBody, rules: LabyrinthLordRules, now: number): Affliction[] {
  const { numbers, rulings } = rules;
  const found: Affliction[] = [];
  const wellAt = cleanAt(body, rules);
  if (body.bledRounds !== null) {
    const label = `Bleeding ${numbers.bleeding.perRound} HP a round`;
    found.push({ kind: 'bleeding', label, note: 'until mended or healed', urgent: true });
  }
  if (body.sickness >= numbers.deadlyLevel) {
    const timer = timed('next', nextDawn(now), now);
    found.push({ kind: 'deadly', label: 'Daily death saves', urgent: true, ...timer });
  }
  if (body.sickness > 0) {
    found.push({
      kind: 'sickness',
      label: `Sickness ${body.sickness}`,
      note: `${signed(-body.sickness * numbers.lossPerLevel)} to every attribute; well in ${spanText(wellAt! - now, true)}`,
      severity: Math.min(1, body.sickness / numbers.deadlyLevel),
      counter: { name: 'Sickness', value: body.sickness },
      recovery: { label: 'sickness eases', overIn: wellAt! - now },
      ...timed('eases', body.recoveryAt, now),
    });
  }
  if (body.delayed) {
    const timer = timed('ends', rulings.delayPoison === 'untilClean' ? wellAt : body.recoveryAt, now);
    found.push({ kind: 'delayed', label: 'Delay Poison', note: 'recovering faster', ...timer });
  }
  if (body.bedridden)
    found.push({ kind: 'bedridden', label: 'Bedridden', ...timed('dawn', nextDawn(now), now) });
  const figures: Record<string, string> = {
    lifespan: `: dies when ${body.diesAt}`,
    saves: ` ${signed(numbers.saveModifier)}`,
  };
  for (const { name, note, effect, lasting } of symptomsOf(body, rules)) {
    const timer = timed('ends', lasting || rulings.symptomsEnd === 'never' ? null : wellAt, now);
    found.push({ kind: 'symptom', label: name + (figures[effect] ?? ''), note: capitalised(note), ...timer });
  }
  if (body.teeth < numbers.teeth.start) {
    const teeth = body.teeth === 0 ? 'No teeth' : plural(body.teeth, 'tooth', 'teeth');
    found.push({ kind: 'teeth', label: `${teeth} left` });
  }
  return found;
}

export function threat(body: LabyrinthLordBody, level: Level, rules: LabyrinthLordRules): string {
  const needed = body.save - saveModifier(body, rules) - gearBonus(body);
  if (level === 0) return `Saves on ${needed}`;
  return `Next hit ${rules.numbers.emitters[hotLevelName(level)]}, saves on ${needed}`;
}

export function report(body: LabyrinthLordBody): Values {
  const { sickness, symptoms, bledRounds, bedridden, teeth, diesAt, spellSlots } = body;
  return { sickness, symptoms, bleeding: bledRounds !== null, bedridden, teeth, diesAt, spellSlots };
}

export function rulesCard({ numbers, rulings }: LabyrinthLordRules): CardBlock[] {
  const { deadlyLevel, bleeding, teeth, symptomTable } = numbers;
  const effects = {
    none: '',
    fatigue: 'Constitution check each dawn',
    brain: `${signed(-numbers.intelligenceLoss)} Intelligence`,
    bleeding: `${bleeding.chance}%: ${bleeding.damage}, then ${bleeding.perRound} HP a round`,
    saves: signed(numbers.saveModifier),
    lifespan: 'adds up',
    teeth: `${teeth.loss} a day`,
  };
  const rates = Object.entries(numbers.emitters).map(([level, dice]) => `${capitalised(level)} ${dice}`);
  const sickness = [
    `Save vs poison once for each die of radiation damage. Each failure is a level of sickness: ${signed(-numbers.lossPerLevel)} to every attribute.`,
    `At level ${deadlyLevel}, a failed daily save is fatal. One level more kills outright.`,
    `A level passes in ${numbers.recovery}. Delay Poison divides that by ${numbers.delayPoisonDivisor}, Neutralize Poison takes off ${numbers.neutralizePoisonLevels}, and Restoration all.`,
  ];
  const ours = `Sources hit each round for ${listOf(rates)}. Rest heals ${numbers.rest} a day.`;
  if (!rulings.symptoms) return [{ list: [...sickness, ourRulings(ours)] }];
  return [
    {
      list: [
        ...sickness,
        `Each new level brings a symptom if a d${numbers.symptomDie} shows that level or less.`,
        ourRulings(`${ours} A d${symptomTable.length} picks the symptom. The last column is ours too.`),
      ],
    },
    {
      head: [`d${symptomTable.length}`, 'Symptom', 'Meaning', 'Numbers', 'Lasts'],
      rows: symptomTable.map(({ name, note, effect, lasting }, index) => [
        ...[index + 1, name, capitalised(note), effects[effect]],
        lasting || rulings.symptomsEnd === 'never' ? 'yes' : '',
      ]),
    },
  ];
}
