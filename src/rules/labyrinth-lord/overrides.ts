import { Refusal } from '../../base/refusal.ts';
import type { Fields, ValuesOf } from '../fields.ts';
import type { OverrideSpec } from '../rule-set.ts';
import { type LabyrinthLordBody, type LabyrinthLordHappening, saveTarget } from './body.ts';
import type { LabyrinthLordRules } from './numbers.ts';
import { type SHEET, TRACKED } from './sheet.ts';
import { setSickness } from './sickness.ts';

const FIELDS = {
  sickness: TRACKED.sickness,
  recoveryIn: { type: 'duration', label: 'Next level passes in' },
  diesAt: TRACKED.diesAt,
  teeth: TRACKED.teeth,
  delayed: TRACKED.delayed,
  bedridden: TRACKED.bedridden,
  bleeding: { type: 'boolean' },
} as const satisfies Fields;

export const overrides: OverrideSpec<LabyrinthLordRules, LabyrinthLordBody, LabyrinthLordHappening> = {
  fields: FIELDS,
  read: ({ sickness, recoveryAt, diesAt, teeth, delayed, bedridden, bledRounds }, timeLeft) => ({
    ...{ sickness, diesAt, teeth, delayed, bedridden },
    recoveryIn: timeLeft(recoveryAt),
    bleeding: bledRounds !== null,
  }),
  write(body, to: Partial<ValuesOf<typeof FIELDS & typeof SHEET>>, turn, { timerFor }) {
    const { deadlyLevel } = turn.rules.numbers;
    body.diesAt = to.diesAt ?? body.diesAt;
    body.teeth = to.teeth ?? body.teeth;
    body.delayed = to.delayed ?? body.delayed;
    body.bedridden = to.bedridden ?? body.bedridden;
    const takesClassSave = to.save === undefined && (to.class ?? to.level) !== undefined;
    if (takesClassSave && body.class && body.level !== undefined)
      body.save = saveTarget(body.class, body.level, turn.rules);
    if (to.sickness !== undefined && to.sickness !== body.sickness) {
      if (to.sickness > deadlyLevel)
        throw new Refusal('bad-input', `sickness goes no higher than level ${deadlyLevel}`);
      setSickness(body, to.sickness, to.sickness > body.sickness ? 'worse' : 'cured', turn);
    }
    if (body.sickness === 0) body.delayed = false;
    else if (to.recoveryIn !== undefined) body.recoveryAt = timerFor(to.recoveryIn) ?? turn.now;
    if (to.bleeding !== undefined) body.bledRounds = to.bleeding ? (body.bledRounds ?? 0) : null;
  },
};
