import type { HotLevel } from '../../base/level.ts';
import { InvalidValue } from '../../base/validate.ts';
import { parseDuration } from '../../dice/duration.ts';
import type { Fields, ValuesOf } from '../fields.ts';
import type { RulesWith } from '../types.ts';

/** A hazard is wholly these numbers. None has a default: what is left out does not happen, or is 0. */

const MOST_STEPS = 20;
const NOTE_LENGTH = 300;

const LEVEL = {
  name: { type: 'name' },
  every: { type: 'duration', positive: true, optional: true, label: 'Acts every', hint: 'round' },
  difficulty: { type: 'number', optional: true, hint: '0' },
  damage: { type: 'dice', optional: true, hint: 'none' },
  points: { type: 'dice', optional: true, hint: 'none' },
} as const satisfies Fields;

const SAVE = {
  dice: { type: 'dice', example: '1d20' },
  kind: {
    type: 'choice',
    choices: ['add', 'reach', 'under'],
    label: 'It passes when',
    options: {
      add: ['Roll + save reaches the difficulty'],
      reach: ['Roll reaches save + difficulty'],
      under: ['Roll is at most save − difficulty'],
    },
  },
  onPass: {
    type: 'choice',
    choices: ['none', 'half'],
    optional: true,
    label: 'A pass costs',
    options: { none: ['Nothing'], half: ['Half the damage'] },
  },
} as const satisfies Fields;

const STEP = {
  name: { type: 'name', optional: true },
  at: { type: 'number', min: 0, optional: true, label: 'At points', hint: '0' },
  saves: { type: 'number', optional: true, label: 'To saves', hint: '0' },
  note: { type: 'text', max: NOTE_LENGTH, optional: true, label: 'On the card' },
  down: { type: 'boolean', optional: true, label: 'Unconscious' },
  dead: { type: 'boolean', optional: true },
  resets: { type: 'boolean', optional: true, label: 'Counts, and starts over' },
} as const satisfies Fields;

const TRACK = {
  name: { type: 'name', optional: true, label: 'Name of the track', hint: 'Points' },
  lowersMaxHp: { type: 'boolean', optional: true, label: 'Points lower maximum HP' },
  recovers: {
    type: 'group',
    optional: true,
    label: 'Points wear off in the clear',
    fields: {
      points: { type: 'number', min: 0, optional: true, example: 1, label: 'Points that go', hint: '0' },
      every: { type: 'duration', positive: true, optional: true, example: '1 day', hint: 'never' },
    },
  },
  steps: {
    type: 'list',
    optional: true,
    max: MOST_STEPS,
    of: { type: 'group', label: 'Step', fields: STEP },
  },
} as const satisfies Fields;

export const NUMBERS = {
  hazard: { type: 'name', label: 'Name of the hazard', hint: 'spores, cold, poison gas' },
  save: { type: 'group', optional: true, label: 'Characters roll a save', fields: SAVE },
  levels: { type: 'list', of: { type: 'group', label: 'Level', fields: LEVEL } },
  track: { type: 'group', optional: true, label: 'Points do something', fields: TRACK },
  restHeals: { type: 'dice', optional: true, label: 'HP from a night’s rest', hint: 'none' },
} as const satisfies Fields;

export type HazardNumbers = ValuesOf<typeof NUMBERS>;
export type HazardRules = RulesWith<object, HazardNumbers>;
export type LevelRow = ValuesOf<typeof LEVEL>;
export type Save = ValuesOf<typeof SAVE>;
export type Step = ValuesOf<typeof STEP> & { at: number; name: string };

export function levelRow({ numbers }: HazardRules, level: HotLevel): LevelRow {
  return numbers.levels[level - 1]!;
}

export function trackName({ numbers }: HazardRules): string {
  return numbers.track?.name ?? 'Points';
}

const sortedSteps = new WeakMap<HazardRules, readonly Step[]>();

/** The track's steps from the lowest up, in whatever order they were written. */
export function stepsOf(rules: HazardRules): readonly Step[] {
  let steps = sortedSteps.get(rules);
  if (!steps) {
    steps = (rules.numbers.track?.steps ?? [])
      .map((step) => ({ ...step, at: step.at ?? 0 }))
      .sort((a, b) => a.at - b.at)
      .map((step, place) => ({ ...step, name: step.name ?? `Step ${place + 1}` }));
    sortedSteps.set(rules, steps);
  }
  return steps;
}

/** How many points go after how many seconds in the clear, if any do. */
export function recoveryOf({ numbers }: HazardRules): { points: number; seconds: number } | undefined {
  const { points, every } = numbers.track?.recovers ?? {};
  return points && every ? { points, seconds: parseDuration(every, numbers.roundSeconds) } : undefined;
}

/** Refuses a track that could not be played. */
export function checkTrack({ numbers }: HazardRules): void {
  const steps = numbers.track?.steps ?? [];
  for (const [place, { at = 0, resets, dead }] of steps.entries()) {
    const refuse = (cause: string): never => {
      throw new InvalidValue(['numbers', 'track', 'steps', place, 'at'], cause);
    };
    if (at === 0 && dead) refuse('a step at 0 points is always reached, so everyone would be dead');
    if (at === 0 && resets) refuse('a step that starts over needs 1 point or more');
    const first = steps.findIndex((other) => (other.at ?? 0) === at);
    if (first < place) refuse(`step ${first + 1} is at ${at} already`);
  }
}
