import { LEVEL_LABELS } from '../../base/level.ts';
import { spanText } from '../../base/time.ts';
import { capitalised, listOf, plural, signed } from '../../base/words.ts';
import { RULINGS, type RulingKey } from '../../rules/rulings.ts';
import { UNDER_ATTRIBUTES } from '../../rules/under/numbers.ts';
import type { EventOf, GameEvent } from '../event.ts';
import { levelPhrase, pathLabel, SPELL_LABELS, valueLabel } from './labels.ts';

function attributeList(names: readonly string[]): string {
  return names.length === UNDER_ATTRIBUTES.length ? 'every attribute' : listOf(names.map(capitalised));
}

function points(count: number, names: readonly string[]): string {
  return `${plural(count, 'point')} of ${attributeList(names)}`;
}

function loss({ points: lost }: EventOf<'loss'>): string {
  const entries = Object.entries(lost);
  const sharing = (count: number): string[] =>
    entries.filter(([, own]) => own === count).map(([name]) => name);
  return listOf([...new Set(Object.values(lost))].map((count) => points(count, sharing(count))));
}

function lasting({ rolled, lasts }: EventOf<'penalty' | 'conditions'>): string {
  return lasts === rolled ? `for ${spanText(lasts)}` : 'for as long as before';
}

function harm({ cause, amount, hp, halved }: EventOf<'harm'>, name: string): string {
  const what = {
    radiation: `takes ${amount} radiation damage`,
    bludgeoning: `takes ${amount} bludgeoning damage`,
    fire: `takes ${amount} fire damage`,
    drain: `loses ${amount} HP lying in the radiation`,
    wound: `takes ${amount} damage from the wound`,
    bleeding: `bleeds for ${amount} HP`,
    ordinary: `takes ${amount} damage`,
  }[cause];
  return `${name} ${what}${halved ? ', halved by immunity,' : ''} and is at ${hp} HP.`;
}

function attack({ level, bonus, escalation, defense, hit, rolls }: EventOf<'attack'>, name: string): string {
  const outcome = `${capitalised(levelPhrase(level))} ${hit ? 'hits' : 'misses'} ${name}`;
  const shown = rolls?.[0]?.shown;
  if (typeof shown !== 'number') return `${outcome}.`;
  const total = shown + bonus + escalation;
  return total >= defense === hit
    ? `${outcome}: ${total} against ${defense}.`
    : `${outcome} on a natural ${shown}.`;
}

function saves({ count, failed }: EventOf<'saves'>, name: string): string {
  if (count === 1) return `${name} ${failed ? 'fails' : 'makes'} the save vs poison.`;
  const all = count === 2 ? 'both' : `all ${count}`;
  if (failed === 0) return `${name} makes ${all} saves vs poison.`;
  return `${name} fails ${failed === count ? all : `${failed} of ${count}`} saves vs poison.`;
}

function sickness({ sickness: level, change }: EventOf<'sickness'>, name: string): string {
  if (level === 0) return `${name} is free of radiation sickness.`;
  return `${name}'s sickness ${change === 'worse' ? 'rises' : 'eases'} to level ${level}.`;
}

function rule({ path, from, to }: EventOf<'rule'>): string {
  if (path[0] === 'rulings') {
    const { title, choices } = RULINGS[path[1] as RulingKey];
    return `Ruling on “${title}”: ${choices[String(to)]?.[0].toLowerCase() ?? to} from now on.`;
  }
  if (Array.isArray(to)) return `House rule: a new table for ${pathLabel(path)}.`;
  return `House rule: ${pathLabel(path)} goes from ${valueLabel(from)} to ${valueLabel(to)}.`;
}

function source({ change, source: name, level, band }: EventOf<'source'>): string {
  const bands = `with bands of ${plural(band, 'square')}`;
  const strength = `${LEVEL_LABELS[level]}, ${bands}`;
  const what = {
    added: name.startsWith(LEVEL_LABELS[level]) ? `appears, ${bands}` : `appears: ${strength}`,
    changed: `is now ${strength}`,
    moved: 'is moved',
    given: 'is picked up',
    on: 'is switched on',
    off: 'is switched off',
    hidden: 'is hidden from the players',
    revealed: 'is shown to the players',
    removed: 'is gone',
  }[change];
  return `${name} ${what}.`;
}

const SENTENCES: { [Type in GameEvent['type']]: (event: EventOf<Type>, name: string) => string } = {
  harm,
  attack,
  saves,
  sickness,
  rule,
  source,
  healing: ({ cause, amount, hp }, name) =>
    `${name} ${{ rest: 'rests, regains', magical: 'is magically healed for', ordinary: 'is healed for' }[cause]} ${amount} HP and is at ${hp}.`,
  death: ({ cause }, name) =>
    `${name} dies${{ hp: '', gm: '', sickness: ' of overwhelming radiation sickness', deathSave: ' of radiation sickness', lifespan: ' of old age, long before their time' }[cause]}.`,
  immune: ({ level }, name) =>
    `${name} is immune to radiation, so nothing is rolled${level === 0 ? '' : ` while they stand in ${LEVEL_LABELS[level]}`}.`,
  penalty: (event, name) => `${name} is at ${signed(event.amount)} on all checks ${lasting(event)}.`,
  'penalty-ends': ({ amount, remaining }, name) =>
    `${name}'s ${signed(amount)} on checks wears off${remaining === 0 ? '' : `, leaving ${signed(remaining)}`}.`,
  conditions: (event, name) => `${name} has Severe Illness and Severe Confusion ${lasting(event)}.`,
  'conditions-end': (_, name) => `${name}'s Illness and Confusion pass.`,
  loss: (event, name) => `${name} loses ${loss(event)}.`,
  regain: ({ attributes }, name) => `${name} regains ${points(1, attributes)}.`,
  collapse: (_, name) => `${name} collapses, unconscious.`,
  wake: (_, name) => `${name} wakes up.`,
  'drain-starts': ({ amount }, name) =>
    `${name} will lose ${amount} HP a round until carried out or magically healed.`,
  'drain-stops': ({ cause }, name) =>
    `${name} stops losing HP, ${cause === 'clear' ? 'now out of the radiation' : 'thanks to the magic'}.`,
  emission: ({ level, dice }, name) => `${capitalised(levelPhrase(level))} hits ${name} for ${dice}.`,
  'death-save': ({ passed }, name) =>
    `${name} ${passed ? 'makes the death save and holds on' : 'fails the death save'}.`,
  'no-symptom': (_, name) => `${name} shows no new symptom.`,
  symptom: ({ symptom, note, repeated }, name) =>
    repeated
      ? `${name} already has ${symptom}: nothing new.`
      : `${name} develops ${symptom}${note && `: ${note}`}.`,
  'symptoms-end': ({ symptoms }, name) => `${name} is rid of ${listOf(symptoms)}.`,
  'slot-lost': ({ spellLevel }, name) => `${name} loses a level ${spellLevel} spell slot.`,
  lifespan: ({ diesAt }, name) => `${name} will now die on becoming ${diesAt}.`,
  spell: ({ spell, effect }, name) =>
    `${SPELL_LABELS[spell]} is cast on ${name}${{ works: '', healthy: ', who is not sick: it does nothing', already: ', who is already under it: it does nothing' }[effect]}.`,
  delayed: ({ next }, name) => `${name}'s next level of sickness will now pass in ${spanText(next)}.`,
  fatigue: ({ bedridden }, name) =>
    `${name} ${bedridden ? 'is bedridden for the day' : 'manages to get up'}.`,
  'bleed-check': ({ bleeds }, name) => `${name} ${bleeds ? 'starts to bleed' : 'does not bleed today'}.`,
  mended: ({ cause }, name) => {
    if (cause === 'not-bleeding') return `${name} is not bleeding, so there is nothing to mend.`;
    return `${name}'s bleeding ${cause === 'mend' || cause === 'order' ? 'is mended' : 'stops'}.`;
  },
  teeth: ({ lost, teeth }, name) =>
    `${name} loses ${plural(lost, 'tooth', 'teeth')} and has ${teeth || 'none'} left.`,
  added: (_, name) => `${name} joins.`,
  removed: (_, name) => `${name} leaves the campaign.`,
  'already-dead': (_, name) => `${name} is dead, so nothing happens to them.`,
  revived: ({ hp }, name) => `${name} is brought back to life at ${hp} HP.`,
  set: ({ field, from, to }, name) =>
    `The GM changes ${name}: ${pathLabel(field.split('.'))} from ${valueLabel(from)} to ${valueLabel(to)}.`,
  exposed: ({ level }, name) => `${name} stands in ${levelPhrase(level)}.`,
  placed: ({ map }, name) => `${name} is placed on ${map}.`,
  moved: ({ squares, level }, name) =>
    `${name} moves ${plural(squares, 'square')}${level === 0 ? '' : ` and faces ${levelPhrase(level)} this round`}.`,
  carried: ({ by }, name) => (by === null ? `${name} is put down.` : `${by} picks up ${name}.`),
  fled: ({ squares, distance, level }, name) =>
    `${name} gets ${plural(squares, 'square')} further away, to ${distance} from the centre, in ${levelPhrase(level)}.`,
  blast: ({ radius, band }) =>
    `A nuclear blast reaches ${plural(radius, 'square')}, and its fallout ${4 * band}.`,
  caught: ({ distance, inBlast, level }, name) =>
    `${name} is ${plural(distance, 'square')} from the centre, ${inBlast ? 'inside' : 'outside'} the blast and ${level === 0 ? 'clear of its fallout' : `in ${levelPhrase(level)}`}.`,
  door: ({ open }) => `A door ${open ? 'opens' : 'closes'}.`,
  map: ({ change, map }) =>
    `The map ${map} is ${{ added: 'added', shown: 'on the table', removed: 'removed' }[change]}.`,
};

/** An event as a GM would say it aloud. */
export function sentence(event: GameEvent): string {
  return (SENTENCES[event.type] as (event: GameEvent, name: string) => string)(event, event.name ?? '');
}

export type Tone = 'grave' | 'bad' | 'good' | 'quiet' | 'plain';

/** How much an event should stand out. */
export function toneOf(event: GameEvent): Tone {
  switch (event.type) {
    case 'death':
    case 'collapse':
    case 'blast':
      return 'grave';
    case 'harm':
    case 'loss':
    case 'drain-starts':
      return 'bad';
    case 'symptom':
      return event.repeated ? 'quiet' : 'bad';
    case 'sickness':
      return event.change === 'worse' ? 'bad' : 'good';
    case 'bleed-check':
      return event.bleeds ? 'bad' : 'quiet';
    case 'attack':
      return event.hit ? 'plain' : 'quiet';
    case 'healing':
    case 'wake':
    case 'revived':
    case 'symptoms-end':
      return 'good';
    case 'no-symptom':
    case 'regain':
    case 'immune':
    case 'already-dead':
      return 'quiet';
    default:
      return 'plain';
  }
}
