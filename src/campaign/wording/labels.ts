import { LEVEL_LABELS, type Level } from '../../base/level.ts';
import { capitalised } from '../../base/words.ts';
import type { Spell } from '../../rules/labyrinth-lord/numbers.ts';
import type { Purpose } from '../../rules/turn.ts';

export const PURPOSE_LABELS: Record<Purpose, string> = {
  attack: 'Attack',
  damage: 'Damage',
  penalty: 'Penalty duration',
  conditions: 'Illness duration',
  bludgeoning: 'Bludgeoning',
  fire: 'Fire',
  save: 'Save vs poison',
  symptomChance: 'Symptom chance',
  symptom: 'Symptom',
  spellSlot: 'Spell slot lost',
  deathSave: 'Death save',
  rest: 'Rest',
  fatigue: 'Fatigue check',
  bleedChance: 'Bleeding chance',
  bleed: 'Bleeding damage',
  teeth: 'Teeth lost',
};

export const SPELL_LABELS: Record<Spell, string> = {
  'delay-poison': 'Delay Poison',
  'neutralize-poison': 'Neutralize Poison',
  restoration: 'Restoration',
};

const KEY_LABELS: Record<string, string> = {
  hp: 'HP',
  maxHp: 'Maximum HP',
  bodilyDefense: 'Bodily Defense',
  save: 'Save vs poison',
  immune: 'Immune to',
  lost: 'Points lost',
  penaltyFor: 'Penalty lasts',
  conditionsFor: 'Illness and Confusion last',
  recoveryIn: 'Next level passes in',
  delayed: 'Under Delay Poison',
  npc: 'Outside the party',
  draining: 'Losing HP each round',
  roundsExposed: 'Rounds in a row in radiation',
  hidden: 'Hidden from players',
  sicknessHidden: 'Sickness hidden from players',
  geiger: 'Geiger counter',
  roundSeconds: 'Seconds in a round',
  band: 'Band width',
  escalation: 'Each further round',
  penalty: 'Check penalty',
  drains: 'Starts the drain',
  drain: 'HP drained each round',
  recovery: 'Time to recover one',
  emitters: 'Hit each round',
  deadlyLevel: 'Level that brings death saves',
  lossPerLevel: 'Attribute points lost per level',
  delayPoisonDivisor: 'Delay Poison divides the time by',
  neutralizePoisonLevels: 'Levels that Neutralize Poison removes',
  rest: 'HP from a day of rest',
  symptomDie: 'Sides of the symptom chance die',
  saveModifier: 'Hampered saves',
  chance: 'Daily chance in 100',
  perRound: 'HP each round',
};

/** A GM's name for a key of a character or of the rules. */
export function keyLabel(key: string): string {
  if (Object.hasOwn(KEY_LABELS, key)) return KEY_LABELS[key]!;
  return capitalised(key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
}

export function pathLabel(path: readonly string[]): string {
  return path
    .filter((key) => !['rulings', 'numbers', 'levels', 'attributes'].includes(key))
    .map(keyLabel)
    .join(', ');
}

export function valueLabel(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.join(', ') || 'none';
  return String(value ?? 'none');
}

/** "High radiation", or "the clear". */
export function levelPhrase(level: Level): string {
  return level === 0 ? 'the clear' : `${LEVEL_LABELS[level]} radiation`;
}
