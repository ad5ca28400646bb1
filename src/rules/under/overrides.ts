import { HOT_LEVEL_NAMES } from '../../base/level.ts';
import { each, type Fields, type ValuesOf } from '../fields.ts';
import type { OverrideSpec } from '../rule-set.ts';
import { setLoss } from './attack.ts';
import { isUnconscious, type UnderBody, type UnderHappening } from './body.ts';
import { UNDER_ATTRIBUTES, type UnderRules } from './numbers.ts';

const FIELDS = {
  lost: { type: 'group', label: 'Points lost', fields: each(UNDER_ATTRIBUTES, { type: 'number', min: 0 }) },
  penaltyFor: { type: 'group', label: 'Penalty lasts', fields: each(HOT_LEVEL_NAMES, { type: 'duration' }) },
  conditionsFor: { type: 'duration', label: 'Illness and Confusion last' },
  roundsExposed: { type: 'number', min: 0, label: 'Rounds in a row in radiation' },
  draining: { type: 'boolean', label: 'Losing HP whenever radiation acts' },
} as const satisfies Fields;

export const overrides: OverrideSpec<UnderRules, UnderBody, UnderHappening> = {
  fields: FIELDS,
  read: (body, timeLeft) => ({
    lost: Object.fromEntries(UNDER_ATTRIBUTES.map((key) => [key, body.losses[key]?.points ?? 0])),
    penaltyFor: Object.fromEntries(HOT_LEVEL_NAMES.map((key) => [key, timeLeft(body.penalties[key]?.until)])),
    conditionsFor: timeLeft(body.conditionsUntil),
    roundsExposed: body.streak?.rounds ?? 0,
    draining: body.draining,
  }),
  write(body, to: Partial<ValuesOf<typeof FIELDS>>, turn, { level, timerFor }) {
    for (const attribute of UNDER_ATTRIBUTES) {
      const points = to.lost?.[attribute];
      if (points !== undefined) setLoss(body, attribute, points, turn);
    }
    for (const name of HOT_LEVEL_NAMES) {
      const duration = to.penaltyFor?.[name];
      if (duration === undefined) continue;
      const until = timerFor(duration);
      if (until === null) delete body.penalties[name];
      else body.penalties[name] = { amount: turn.rules.numbers.levels[name].penalty, until };
    }
    if (to.conditionsFor !== undefined) body.conditionsUntil = timerFor(to.conditionsFor);
    if (to.roundsExposed !== undefined) {
      const streak = { level: level || body.streak?.level || 1, rounds: to.roundsExposed };
      body.streak = streak.rounds === 0 ? null : streak;
    }
    body.draining = (to.draining ?? body.draining) && isUnconscious(body);
  },
};
