import { plural, signed } from '../../base/words.ts';
import type { Basis, EventWordings, Told } from '../rule-set.ts';
import { eventsOf, ifAny, levelPhrase, rule, sum, timesText } from '../toolkit.ts';
import type { CommonHappening } from '../types.ts';
import type { HazardHappening, SaveSum } from './body.ts';
import { needsText } from './save.ts';

const SAVES: Record<SaveSum['kind'], Basis> = {
  add: rule('The save passes when the dice, the save and any modifiers add up to the difficulty or more.'),
  reach: rule('The save passes when the dice and any modifiers reach the save plus the difficulty.'),
  under: rule('The save passes when the dice are at most the save and any modifiers, less the difficulty.'),
};

const POINTS = {
  hazard: [rule('A failure costs the level’s points, after its damage.')],
  time: [rule('Points wear off with time in the clear. Gaining any starts that time again.')],
  cure: [rule('A cure takes points off at once.')],
};

function saveWorking(sum: SaveSum): string[] {
  const { save, difficulty, fromStep, fromGear } = sum;
  const parts = [
    `save ${save}`,
    `difficulty ${difficulty}`,
    ...ifAny(Math.abs(fromStep), `${signed(fromStep)} from the track`),
    ...ifAny(Math.abs(fromGear), `${signed(fromGear)} from gear`),
  ];
  return [`Needs ${needsText(sum)}: ${parts.join(', ')}`];
}

function noted(sentence: string, note: string | undefined): string {
  return note ? `${sentence} ${note}${/[.!?]$/.test(note) ? '' : '.'}` : sentence;
}

// A hazard's name may be a plural, such as "spores", so it is never the subject of a sentence.
export const events: EventWordings<HazardHappening> = {
  'hazard-save': {
    sentence: ({ passed, level }, name, terms) =>
      `${name} ${passed ? 'makes' : 'fails'} the save against ${levelPhrase(level, terms)}.`,
    working: saveWorking,
    basis: ({ kind }) => [SAVES[kind]],
    tone: ({ passed }) => (passed ? 'quiet' : 'plain'),
    routine: ({ passed }) => passed,
  },
  unsaved: {
    sentence: ({ level }, name, terms) => `${name} is exposed to ${levelPhrase(level, terms)}.`,
    basis: [rule('This hazard allows no save.')],
    tone: 'quiet',
    routine: true,
  },
  harm: {
    tone: ({ cause, amount }) => (cause === 'hazard' && amount === 0 ? 'quiet' : undefined),
    routine: ({ cause, amount }) => cause === 'hazard' && amount === 0,
    sentence({ cause, amount, hp, halved }, name, { hazard }) {
      if (cause !== 'hazard') return undefined;
      return `${name} takes ${amount} damage from the ${hazard}${halved ? ', halved,' : ''} and is at ${hp} HP.`;
    },
    basis({ cause, halved }) {
      if (cause !== 'hazard') return undefined;
      return [
        rule(halved ? 'A pass costs half the damage, rounded down.' : 'A failure costs the level’s damage.'),
      ];
    },
  },
  points: {
    sentence({ track, change, points }, name) {
      if (change === 0) return `${name} stays at ${track} ${points}.`;
      return `${name} ${change > 0 ? 'gains' : 'sheds'} ${plural(Math.abs(change), 'point')}: ${track} ${points}.`;
    },
    basis: ({ cause }) => POINTS[cause],
    tone: ({ change }) => (change === 0 ? 'quiet' : change > 0 ? 'bad' : 'good'),
    routine: ({ change }) => change === 0,
    notable: ({ change, points }) => change < 0 && points === 0,
    visibility: 'inward',
  },
  'track-step': {
    sentence: ({ step, isWorse, note }, name) =>
      step === null
        ? `${name} has no ill effects left.`
        : noted(`${name} ${isWorse ? 'reaches' : 'is back at'} ${step}.`, note),
    basis: [rule('A character is at the highest step that their points reach.')],
    tone: ({ isWorse }) => (isWorse ? 'bad' : 'good'),
    notable: ({ isWorse }) => isWorse,
    visibility: 'inward',
  },
  'starts-over': {
    sentence: ({ track, step, times, points, note }, name) =>
      noted(`${name} reaches ${step}, ${timesText(times)} in all, and is back at ${track} ${points}.`, note),
    basis: [rule('Reaching this step is counted, and takes its points off.')],
    tone: 'grave',
    notable: true,
    visibility: 'inward',
  },
  'maximum-hp': {
    sentence: ({ change, maxHp, hp }, name) =>
      `${name}'s maximum HP ${change < 0 ? 'falls' : 'rises'} to ${maxHp}, with ${hp} HP left.`,
    basis: [
      rule('Maximum HP is lower by the points held, and HP is cut to it. Losing points gives no HP back.'),
    ],
    tone: ({ change }) => (change < 0 ? 'bad' : 'good'),
    visibility: 'outward',
  },
  death: {
    basis: ({ cause }) => (cause === 'rules' ? [rule('A step that has been reached is fatal.')] : undefined),
  },
  collapse: { basis: [rule('A step of the track, or low HP, can knock a character out.')] },
  wake: { basis: [rule('A character wakes once neither the track nor low HP keeps them down.')] },
};

export function totals(all: readonly Told<HazardHappening | CommonHappening>[], hp: string[]): string[] {
  const saves = eventsOf(all, 'hazard-save');
  const failed = saves.filter(({ passed }) => !passed).length;
  const changes = eventsOf(all, 'points').map(({ change }) => change);
  const gained = sum(changes.filter((change) => change > 0));
  const shed = gained - sum(changes);
  return [
    ...ifAny(saves.length, `failed ${failed} of ${plural(saves.length, 'save')}`),
    ...hp,
    ...ifAny(gained, `gained ${plural(gained, 'point')}`),
    ...ifAny(shed, `shed ${plural(shed, 'point')}`),
  ];
}
