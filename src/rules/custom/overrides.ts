import type { Fields, ValuesOf } from '../fields.ts';
import type { OverrideSpec } from '../rule-set.ts';
import { type HazardBody, type HazardHappening, highestStep } from './body.ts';
import type { HazardRules } from './numbers.ts';
import { restartRecovery, settle } from './track.ts';

const FIELDS = {
  points: { type: 'number', min: 0, label: 'Points held' },
  timesReached: {
    type: 'list',
    label: 'Steps that have been counted',
    of: {
      type: 'group',
      label: 'Count',
      fields: { name: { type: 'name', label: 'Step' }, times: { type: 'number', min: 1, example: 1 } },
    },
    uniqueBy: 'name',
  },
} as const satisfies Fields;

export const overrides: OverrideSpec<HazardRules, HazardBody, HazardHappening> = {
  fields: FIELDS,
  read: ({ points, timesReached }) => ({ points, timesReached }),
  write(body, { points = body.points, timesReached }: Partial<ValuesOf<typeof FIELDS>>, turn) {
    const before = highestStep(body.points, turn.rules);
    if (points > body.points) restartRecovery(body);
    body.points = points;
    body.timesReached = timesReached ?? body.timesReached;
    settle(body, before, turn);
  },
};
