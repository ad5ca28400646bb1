import { LIMITS } from '../../base/limits.ts';
import { nextDawn } from '../../base/time.ts';
import { endOf } from '../checkpoints.ts';
import { recoveryWith } from '../d20/recovery.ts';
import type { Forecasts, OddsHooks, Outlook, Track } from '../odds-hooks.ts';
import { DOWN_AT, STEPS, type StarfinderBody, type TrackName } from './body.ts';
import type { StarfinderRules } from './numbers.ts';

interface StarfinderOutlook extends Outlook {
  hasDawn: boolean;
}

export const starfinderOdds: OddsHooks<StarfinderRules, StarfinderBody, StarfinderOutlook> = {
  lookAhead(periods) {
    const end = endOf(periods);
    return periods.map(({ start }) => ({ end, hasDawn: nextDawn(start) <= end }));
  },
  /** A latent sickness does nothing before dawn. So all are taken to have one, too strong for any save to be asked. */
  forget(body, _, { omitsTracks, hasDawn }) {
    if (!omitsTracks || hasDawn || body.sickness > 1) return;
    body.sickness = 1;
    body.sicknessDc = LIMITS.number;
  },
  compact: {
    key({ poison, nights, sickness, sicknessDc, successes, lastLevel }, key) {
      key.add(poison).add(nights).add(sickness).add(sicknessDc).add(successes).add(lastLevel);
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
