import { finiteNumber, isObject, nameOf, numberOf, objectOf } from '../../base/loose-json.ts';
import { Refusal } from '../../base/refusal.ts';
import { quote } from '../../base/words.ts';
import type { Sheet } from '../types.ts';
import { LABYRINTH_LORD_ATTRIBUTES } from './numbers.ts';
import { classOf } from './sheet.ts';

const SPELL_LEVELS = [1, 2, 3, 4, 5, 6];

/** An Old-School Essentials character or monster, as Foundry exports it. */
export function readOseActor(value: unknown, notes: string[]): { sheet: Sheet; isMonster: boolean } {
  const actor = objectOf(value);
  const data = objectOf(actor.system ?? actor.data);
  // Its "Death Poison" save.
  const { death } = objectOf(data.saves);
  if (!isObject(death))
    throw new Refusal(
      'unsupported',
      'This is not an Old-School Essentials actor from Foundry: it has no "system.saves.death".',
    );
  const [health, details] = [objectOf(data.hp), objectOf(data.details)];
  const hp = finiteNumber(health.value ?? health.max, 'system.hp.value');
  const sheet: Sheet = {
    name: nameOf(actor.name) ?? 'Unnamed',
    hp,
    maxHp: Math.max(1, hp, numberOf(health.max) || 0),
  };

  const known = classOf(nameOf(details.class) ?? '');
  if (known) sheet.class = known;
  if (numberOf(details.level) >= 0) sheet.level = numberOf(details.level);
  // A sheet whose saves were never filled in holds 0, which would pass every save.
  if (numberOf(death.value) > 0) sheet.save = numberOf(death.value);
  else if (!known && nameOf(details.class))
    throw new Refusal(
      'bad-input',
      `${quote(nameOf(details.class)!)} has no save table here. Fill in the Death Poison save of ${sheet.name}.`,
    );
  else notes.push(`${sheet.name} has no Death Poison save filled in, so class and level give it.`);
  const saveBonus = numberOf(objectOf(details.magic).bonus);
  if (saveBonus) sheet.saveBonus = saveBonus;

  const scores = LABYRINTH_LORD_ATTRIBUTES.map(
    (name) => [name, numberOf(objectOf(objectOf(data.scores)[name.slice(0, 3)]).value)] as const,
  ).filter(([, score]) => score > 0);
  if (scores.length > 0) sheet.attributes = Object.fromEntries(scores);
  if (scores.length < LABYRINTH_LORD_ATTRIBUTES.length)
    notes.push(`${sheet.name} lacks ability scores, so average ones are used.`);

  // The game works out the encounter rate from the one for a turn, so the stored one may be stale.
  const { base, encounter } = objectOf(data.movement);
  const feet = numberOf(base) / 3 || (numberOf(encounter) >= 0 ? numberOf(encounter) : numberOf(base));
  if (feet >= 0) sheet.speed = feet > 0 ? Math.max(1, Math.floor(feet / 5)) : 0;
  else notes.push(`${sheet.name} has no movement rate, so the usual speed is used.`);
  // How a load slows them is a setting of the Foundry world, which an actor's file does not hold.
  if (feet > 0 && objectOf(data.config).movementAuto === true)
    notes.push(
      `${sheet.name} has their speed with no load. If what they carry slows them, lower it on their sheet.`,
    );
  const { width, height } = objectOf(actor.prototypeToken ?? actor.token);
  const sides = [numberOf(width), numberOf(height)].filter((side) => side > 0);
  if (sides.length > 0) sheet.size = Math.ceil(Math.max(...sides));
  if (sheet.size! > 1 && sides.some((side) => side !== sheet.size))
    notes.push(
      `${sheet.name} has a token of ${sides.join(' by ')}, which is taken as ${sheet.size} squares on a side.`,
    );

  const spells = objectOf(data.spells);
  const slots = SPELL_LEVELS.map((level) => numberOf(objectOf(spells[level]).max) || 0);
  while (slots.at(-1) === 0) slots.pop();
  if (slots.length > 0 && spells.enabled !== false) sheet.spellSlots = slots;
  return { sheet, isMonster: actor.type === 'monster' };
}
