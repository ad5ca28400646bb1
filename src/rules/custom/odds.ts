import type { Forecasts, OddsHooks } from '../odds-hooks.ts';
import type { HazardBody } from './body.ts';
import { type HazardRules, stepsOf } from './numbers.ts';
import { restartRecovery } from './track.ts';

export const hazardForecasts: Forecasts<HazardRules, HazardBody> = {
  harmOf({ points, timesReached }, rules) {
    const steps = stepsOf(rules);
    const startedOver = timesReached.map(
      ({ name, times }) => times * (steps.find((step) => step.name === name)?.at ?? 0),
    );
    return (
      startedOver.reduce((sum, spent) => sum + spent, points) / Math.max(1, ...steps.map(({ at }) => at))
    );
  },
};

export const hazardOdds: OddsHooks<HazardRules, HazardBody> = {
  forget(body, rules, { weighsHarm }) {
    if (weighsHarm) return;
    if (body.timesReached.length > 0) body.timesReached = [];
    const hasEffect = stepsOf(rules).some(({ saves, down, dead }) => saves || down || dead);
    if (hasEffect || rules.numbers.track?.lowersMaxHp) return;
    body.points = 0;
    restartRecovery(body);
  },
  compact: {
    key({ points, clearSince, clearFor, timesReached }, key) {
      key
        .add(points)
        .add(clearSince ?? -1)
        .add(clearFor);
      for (const { times } of timesReached) key.add(times);
    },
    copyInto(copy, model) {
      copy.points = model.points;
      copy.maxHp = model.maxHp;
      copy.maxHpLost = model.maxHpLost;
      copy.clearSince = model.clearSince;
      copy.clearFor = model.clearFor;
      copy.timesReached = model.timesReached;
    },
  },
  leavesHpToTurn: true,
};
