import type { OddsHooks } from '../odds-hooks.ts';
import type { HazardBody } from './body.ts';
import { type HazardRules, stepsOf } from './numbers.ts';
import { restartRecovery } from './track.ts';

export const hazardOdds: OddsHooks<HazardRules, HazardBody> = {
  forget(body, rules) {
    const hasEffect = stepsOf(rules).some(({ saves, down, dead }) => saves || down || dead);
    if (hasEffect || rules.numbers.track?.lowersMaxHp) return;
    body.points = 0;
    restartRecovery(body);
  },
  compact: {
    key: ({ points, clearSince, clearFor }) => [points, clearSince ?? -1, clearFor],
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
