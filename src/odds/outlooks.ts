import { parseLevel, worse } from '../base/level.ts';
import { nextDawn } from '../base/time.ts';
import { ExposureReader } from '../campaign/exposure.ts';
import type { Creature, State } from '../campaign/state.ts';
import { Checkpoints, type Stretch } from './checkpoints.ts';
import type { Outlook } from './state-key.ts';
import type { PlannedStep } from './steps.ts';

/** What is still to come for a character, at the start of each step. */
export function outlooksOf(state: State, creature: Creature, acts: readonly PlannedStep[]): Outlook[] {
  let hottest = new ExposureReader(state).exposure(creature).level;
  let isExposed = hottest > 0;
  let end = state.clock;
  const own = acts.map(({ stepFor, seconds, answers }) => {
    const step = stepFor(creature.id);
    if (step?.do === 'expose' || step?.do === 'blast') {
      const level = step.do === 'blast' ? 4 : parseLevel(step.level);
      isExposed = level > 0;
      hottest = worse(hottest, level);
    }
    const start = end;
    end += seconds;
    return {
      step,
      start,
      seconds,
      isHot: step?.do === 'hit' || (isExposed && seconds > 0),
      given: answers[creature.id],
    };
  });
  const { roundSeconds } = state.rules.numbers;
  const stretches = own.flatMap(({ step, start, seconds, isHot }): Stretch[] =>
    isHot || step?.do === 'cast' ? [[start + Math.min(seconds, roundSeconds), start + seconds]] : [],
  );
  // Healing ends a bleeding, so none outlasts a character's HP.
  const mayBleed = Math.max(creature.hp, creature.maxHp) - state.rules.rulings.deathAt;
  const bleeding = own.reduce(
    (most, { step, isHot }) =>
      step?.do === 'wait' && !isHot ? Math.max(most, step.mendAfter ?? mayBleed) : most,
    0,
  );
  const checkpoints = new Checkpoints(state.rules, [...stretches, [end, end]], state.clock, bleeding);
  let later: Outlook = { end, radiation: false, dawn: false };
  return own
    .reverse()
    .map(({ step, start, isHot, given = {} }) => {
      later = {
        end,
        checkpoints,
        hottest,
        moves: true,
        radiation: later.radiation || isHot,
        dawn: nextDawn(start) <= end,
        delay: step?.do === 'cast' && step.spell === 'delay-poison' ? 'now' : later.delay && 'later',
        mendAfter: Math.max(later.mendAfter ?? 0, (step?.do === 'wait' && step.mendAfter) || 0),
        everySymptom:
          later.everySymptom || ['symptom', 'spellSlot', 'fatigue', 'teeth'].some((key) => key in given),
      };
      return later;
    })
    .reverse();
}

export function isSameOutlook(a: Outlook, b: Outlook): boolean {
  return (Object.keys({ ...a, ...b }) as (keyof Outlook)[]).every((key) => a[key] === b[key]);
}
