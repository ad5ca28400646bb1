import { distanceText, reachText } from '../../base/scale.ts';
import { paceText, spanText } from '../../base/time.ts';
import { capitalised, plural } from '../../base/words.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { EventWording, Terms } from '../../rules/rule-set.ts';
import { levelPhrase, rule, ruling } from '../../rules/toolkit.ts';
import type { BlastHappening, CommonHappening } from '../../rules/types.ts';
import type { EventOf, GameEvent, TableHappening } from '../event.ts';
import { overrideSentence, ruleSentence, ruleWorking } from './changed-values.ts';
import { effectsText } from './gear.ts';

const STEPPING = ruling(
  'A round counts the worse of where a creature ends and any level that it stepped up into.',
);

function levelsSentence({ change, labels }: EventOf<'levels-changed'>): string {
  const [first, second] = labels;
  return {
    renamed: `The level ${first} is now called ${second}.`,
    removed: `The level ${first} is gone${second ? `, and whatever was in it is in ${second}` : ''}.`,
    added: `There is a new level, ${first}.`,
    order: `The levels now run ${labels.join(', ')}. Each source keeps its level, and fades through those before it.`,
  }[change];
}

function sourceSentence(
  { change, source, level, band, scale }: EventOf<'source'>,
  _: string,
  terms: Terms,
): string {
  const label = terms.levels[level - 1]!;
  const bands = `with bands of ${distanceText(band, scale)}`;
  const what = {
    added: source.startsWith(label) ? `appears, ${bands}` : `appears: ${label}, ${bands}`,
    changed: `is now ${label}, ${bands}`,
    moved: 'is moved',
    given: 'is picked up',
    on: 'is switched on',
    off: 'is switched off',
    hidden: 'is hidden from the players',
    revealed: 'is shown to the players',
    removed: 'is gone',
  }[change];
  return `${source} ${what}.`;
}

const HEALINGS: Record<string, string> = { rest: 'rests, regains', magical: 'is magically healed for' };

type Wordings<Of extends { type: GameEvent['type'] }> = { [Type in Of['type']]: EventWording<EventOf<Type>> };

/** How Hotzone tells of what the GM does. */
export const TABLE_EVENTS: Wordings<Exclude<TableHappening, BlastHappening>> = {
  added: { sentence: (_, name) => `${name} joins.`, basis: [] },
  removed: { sentence: (_, name) => `${name} leaves the campaign.`, basis: [] },
  'already-dead': {
    sentence: (_, name) => `${name} is dead, so nothing happens to them.`,
    basis: [ruling('Nothing more happens to the dead, unless the GM revives them.')],
    tone: 'quiet',
  },
  rolled: { sentence: (_, name) => `Dice are rolled for ${name}.`, tone: 'quiet', routine: true },
  revived: {
    sentence: ({ hp }, name) => `${name} is brought back to life at ${hp} HP.`,
    basis: [],
    tone: 'good',
    visibility: 'outward',
  },
  set: {
    sentence: overrideSentence,
    basis: [],
  },
  exposed: {
    sentence: ({ level, pace }, name, terms) =>
      `${name} stands in ${levelPhrase(level, terms)}${pace && level > 0 ? `, which acts every ${paceText(pace)}` : ''}.`,
    basis: [],
  },
  'gear-on': {
    sentence: ({ item, lasts, system }, name, terms) =>
      `${name} uses ${item.name}${lasts === undefined ? '' : ` for ${spanText(lasts)}`}: ${effectsText(item, terms, ruleSetOf(system).gear)}.`,
    basis: [],
    visibility: 'outward',
  },
  'gear-off': {
    sentence: ({ item }, name) => `${name} takes off ${item}.`,
    basis: [],
    visibility: 'outward',
  },
  'gear-not-worn': {
    sentence: ({ item }, name) => `${name} is not wearing ${item}, so nothing happens.`,
    basis: [],
    tone: 'quiet',
  },
  'gear-ends': {
    sentence: ({ item }, name) => `${name}'s ${item} runs out.`,
    basis: [ruling('Gear still covers the round at whose end it runs out.')],
    visibility: 'outward',
    notable: true,
  },
  // This is apart from the line above, which players read, because they may not know of the level.
  unprotected: {
    sentence: ({ level }, name, terms) => `${name}'s gear has run out in ${levelPhrase(level, terms)}.`,
    basis: [ruling('A wait stops when gear runs out on someone who is not in the clear.')],
    tone: 'bad',
    stopsWait: true,
  },
  'gear-shields': {
    sentence: ({ item, level }, name, terms) => `${name}'s ${item} keeps out ${levelPhrase(level, terms)}.`,
    basis: [ruling('A level that gear counts as none is clear in every way.')],
    tone: 'quiet',
    routine: true,
    notable: true,
  },
  'note-added': {
    sentence: ({ text, lasts }, name) => `${name}: “${text}”${lasts ? `, for ${spanText(lasts)}` : ''}.`,
    basis: [],
    visibility: ({ shown }) => (shown ? 'outward' : 'gm'),
  },
  'note-ended': {
    sentence: ({ text }, name) => `${name}'s “${text}” ends.`,
    basis: [],
    visibility: ({ shown }) => (shown ? 'outward' : 'gm'),
    notable: true,
  },
  'initiative-set': {
    sentence: ({ score }, name) =>
      score === null ? `${name} leaves the turn order.` : `${name} has initiative ${score}.`,
    basis: [],
  },
  'daily-care': {
    sentence: ({ isGiven }, name) =>
      `${name} is the sickest, ${isGiven ? 'and gets the daily treatment' : 'but whoever gives the daily treatment is down or gone'}.`,
    basis: [
      ruling('A day’s treatment goes to the sickest of the party, just before the rolls of the next dawn.'),
    ],
    tone: ({ isGiven }) => (isGiven ? 'plain' : 'bad'),
    routine: true,
    notable: ({ isGiven }) => !isGiven,
  },
  'level-left': {
    sentence: ({ level, endsClear, isSlow }, name, terms) =>
      `${name} ${endsClear ? 'has reached the clear' : 'is in a milder level now'}, but was in ${levelPhrase(level, terms)} ${isSlow ? 'on the way' : 'earlier in this round'}, so it still acts on them.`,
    basis: [STEPPING],
    routine: true,
  },
  placed: { sentence: ({ map }, name) => `${name} is placed on ${map}.`, basis: [] },
  moved: {
    sentence: ({ squares, level, scale, pace }, name, terms) =>
      `${name} moves ${distanceText(squares, scale)}${level === 0 ? '' : ` and faces ${levelPhrase(level, terms)} ${pace ? `for ${spanText(pace)}` : 'this round'}`}.`,
    basis: [STEPPING],
  },
  'left-map': {
    sentence: ({ map }, name) => `${name} goes past the edge of ${map}, and on by distance.`,
    basis: [ruling('Past an open edge of the map, fallout goes by distance from its centre.')],
  },
  'no-way-out': {
    sentence: ({ canWalk }, name) =>
      canWalk ? `${name} has no way out.` : `${name} cannot run, and nobody is carrying them.`,
    basis: [],
    tone: 'grave',
  },
  carried: {
    sentence: ({ by, dropped }, name) =>
      by === null ? `${name} is ${dropped ? 'dropped' : 'put down'}.` : `${by} picks up ${name}.`,
    basis: [],
  },
  rule: { sentence: ruleSentence, working: ruleWorking, basis: [] },
  'levels-changed': { sentence: levelsSentence, basis: [] },
  source: { sentence: sourceSentence, basis: [] },
  door: {
    sentence: ({ open }) => `A door ${open ? 'opens' : 'closes'}.`,
    basis: (_, { hazard }) => [
      ruling(`A closed door stops ${hazard}. Opening one counts as stepping up for those that it exposes.`),
    ],
  },
  map: {
    sentence: ({ change, map }) =>
      `The map ${map} is ${{ added: 'added', shown: 'on the table', removed: 'removed' }[change]}.`,
    basis: [],
  },
  'map-pace': {
    sentence: ({ map, pace }, _, { hazard }) =>
      pace ? `On ${map}, ${hazard} acts every ${paceText(pace)}.` : `${map} no longer has a pace of its own.`,
    basis: [
      ruling('On a map with a pace, a move takes one pace, spent in the level that the move counts as.'),
    ],
  },
  'map-scale': {
    sentence: ({ map, scale }) => `A square of ${map} is now ${distanceText(1, scale)}.`,
    basis: [],
  },
  'map-running': {
    sentence: ({ map, running }) =>
      `Time ${running ? 'goes on' : 'stands still'} on ${map} while none of the party is there.`,
    basis: [],
  },
};

/** How Hotzone tells of what can happen under any rule set. A rule set may reword all but the GM's doings. */
export const COMMON_EVENTS: Wordings<CommonHappening | TableHappening> = {
  harm: {
    sentence: ({ cause, amount, hp, halved }, name) =>
      `${name} takes ${amount} ${cause === 'ordinary' ? '' : `${cause} `}damage${halved ? ', halved,' : ''} and is at ${hp} HP.`,
    working: ({ hp, amount, halved }) => [
      `${hp + amount} HP - ${amount}${halved ? ' (half)' : ''} = ${hp} HP`,
    ],
    basis: ({ cause }) => (cause === 'ordinary' ? [] : [rule(`${capitalised(cause)} damage comes off HP.`)]),
    tone: 'bad',
    visibility: 'outward',
  },
  healing: {
    sentence: ({ cause, amount, hp }, name) =>
      `${name} ${HEALINGS[cause] ?? 'is healed for'} ${amount} HP and is at ${hp}.`,
    working: ({ hp, amount }) => [`${hp - amount} HP + ${amount} = ${hp} HP`],
    basis: ({ cause }) => [
      ...(cause === 'rest' ? [ruling('A restful wait heals the hurt a little at each dawn.')] : []),
      ruling('Healing stops at maximum HP.'),
    ],
    tone: 'good',
    visibility: 'outward',
  },
  death: {
    sentence: (_, name) => `${name} dies.`,
    outwardSentence: (_, name) => `${name} dies.`,
    basis({ cause, deathAt }) {
      if (cause === 'gm') return [];
      return cause === 'hp' ? [ruling(`A creature at ${deathAt} HP or less is dead.`)] : undefined;
    },
    tone: 'grave',
    visibility: 'public',
    stopsWait: true,
    notable: true,
  },
  collapse: {
    sentence: (_, name) => `${name} collapses, unconscious.`,
    tone: 'grave',
    visibility: 'public',
    stopsWait: true,
    notable: true,
  },
  wake: { sentence: (_, name) => `${name} wakes up.`, tone: 'good', visibility: 'public', notable: true },
  immune: {
    sentence: ({ level }, name, { hazard, levels }) =>
      `${name} is immune to ${hazard}, so nothing is rolled${level === 0 ? '' : ` while they stand in ${levels[level - 1]}`}.`,
    basis: (_, { hazard }) => [ruling(`No dice are rolled for a creature that is immune to ${hazard}.`)],
    tone: 'quiet',
    routine: true,
    notable: true,
  },

  blast: {
    sentence: ({ radius, band, scale }, _, { levels }) =>
      `A blast reaches ${reachText(radius, levels.length * band, scale)}.`,
    outwardSentence: () => 'A blast goes off.',
    tone: 'grave',
    visibility: 'public',
  },
  caught: {
    sentence: ({ distance, inBlast, level, scale }, name, terms) =>
      `${name} is ${distanceText(distance, scale)} from the centre, ${inBlast ? 'inside' : 'outside'} the blast and ${level === 0 ? 'clear of its fallout' : `in ${levelPhrase(level, terms)}`}.`,
  },
  fled: {
    sentence: ({ squares, distance, level }, name, terms) =>
      `${name} gets ${plural(squares, 'square')} further away, to ${distance} from the centre, in ${levelPhrase(level, terms)}.`,
    basis: [STEPPING],
  },
  ...TABLE_EVENTS,
};
