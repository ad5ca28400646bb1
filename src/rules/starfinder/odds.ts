import { LIMITS } from '../../base/limits.ts';
import { nextDawn } from '../../base/time.ts';
import { endOf } from '../checkpoints.ts';
import { recoveryWith } from '../d20/recovery.ts';
import type { Forecasts, OddsHooks, Outlook, Period, Track } from '../odds-hooks.ts';
import { DOWN_AT, hpLossAt, STEPS, type StarfinderBody, type TrackName } from './body.ts';
import type { StarfinderRules } from './numbers.ts';

interface StarfinderOutlook extends Outlook {
  hasDawn: boolean;
  /** The character's HP, if no run of rounds to the end can take all of it. */
  ampleHp: number | undefined;
}

export const starfinderOdds: OddsHooks<StarfinderRules, StarfinderBody, StarfinderOutlook> = {
  lookAhead(periods, { hp }, rules) {
    const end = endOf(periods);
    const ampleHp = hp > mostHpLost(periods, rules) ? hp : undefined;
    return periods.map(({ start }) => ({ end, hasDawn: nextDawn(start) <= end, ampleHp }));
  },
  forget(body, _, { omitsTracks, omitsHp, hasDawn, ampleHp }) {
    if (hasDawn) return;
    // HP then matters only if it can fell someone who would otherwise be on their feet.
    if (omitsHp) body.hp = body.poison >= DOWN_AT.poison ? 0 : (ampleHp ?? body.hp);
    if (!omitsTracks || body.sickness > 1) return;
    // A latent sickness does nothing before dawn. So all are taken to have one, too strong for any save to be asked.
    body.sickness = 1;
    body.sicknessDc = LIMITS.number;
  },
  compact: {
    key({ poison, nights, sickness, sicknessDc, successes, lastLevel }, key) {
      // Steps and levels are all under 8.
      key
        .add(poison + 8 * sickness + 64 * lastLevel)
        .add(nights)
        .add(sicknessDc)
        .add(successes);
    },
    copyInto(copy, model) {
      copy.poison = model.poison;
      copy.nights = model.nights;
      copy.sickness = model.sickness;
      copy.sicknessDc = model.sicknessDc;
      copy.successes = model.successes;
      copy.lastLevel = model.lastLevel;
    },
    copyOf: (model) => ({
      system: model.system,
      name: model.name,
      hp: model.hp,
      maxHp: model.maxHp,
      dead: model.dead,
      immune: model.immune,
      fortitude: model.fortitude,
      level: model.level,
      poison: model.poison,
      nights: model.nights,
      sickness: model.sickness,
      sicknessDc: model.sicknessDc,
      successes: model.successes,
      lastLevel: model.lastLevel,
    }),
  },
};

/** Any step but a wait is taken to cost all that there is. */
function mostHpLost(periods: readonly Period[], rules: StarfinderRules): number {
  let most = 0;
  for (const { step, seconds, worstLevel } of periods) {
    if (step && step.do !== 'wait') return Infinity;
    let worst = 0;
    for (let level = 1; level <= worstLevel; level++) worst = Math.max(worst, hpLossAt(level, rules));
    most += (worst * seconds) / rules.numbers.roundSeconds;
  }
  return most;
}

function trackOf(track: TrackName): Track<StarfinderRules, StarfinderBody> {
  return {
    stepOf: (body) => body[track],
    lastStep: () => DOWN_AT[track],
    label: (step) => (step === 0 ? `no ${track}` : `${track} ${STEPS[track][step]}`),
  };
}

export const starfinderForecasts: Forecasts<StarfinderRules, StarfinderBody> = {
  tracks: { poison: trackOf('poison'), sickness: trackOf('sickness') },
  recovery: recoveryWith(['remove-radioactivity']),
};
