import { endOf, isInRadiation } from '../checkpoints.ts';
import { recoveryWith } from '../d20/recovery.ts';
import { LEVEL_LABELS } from '../d20/values.ts';
import type { Forecasts, OddsHooks, Outlook } from '../odds-hooks.ts';
import { isHelpless, type PathfinderBody } from './body.ts';
import type { PathfinderRules } from './numbers.ts';

interface PathfinderOutlook extends Outlook {
  /** From here on there is no radiation and no spell. */
  isConvalescing: boolean;
}

export const pathfinderOdds: OddsHooks<PathfinderRules, PathfinderBody, PathfinderOutlook> = {
  lookAhead(periods) {
    const last = periods.findLastIndex((period) => isInRadiation(period) || period.step?.do === 'cast');
    return periods.map((_, index) => ({ end: endOf(periods), isConvalescing: index > last }));
  },
  /** Once the sickness is over for good, Strength damage that has not felled someone never will. */
  forget(body, _, { isConvalescing, weighsHarm }) {
    if (isConvalescing && !weighsHarm && body.sickness === 0 && !isHelpless(body)) body.strengthDamage = 0;
  },
  leavesHpToTurn: false,
  compact: {
    key({ drain, constitutionDamage, strengthDamage, sickness, successes }, key) {
      key.add(drain).add(constitutionDamage).add(strengthDamage).add(sickness).add(successes);
    },
    copyInto(copy, model) {
      copy.drain = model.drain;
      copy.constitutionDamage = model.constitutionDamage;
      copy.strengthDamage = model.strengthDamage;
      copy.sickness = model.sickness;
      copy.successes = model.successes;
      copy.modifierShift = model.modifierShift;
      copy.maxHp = model.maxHp;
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
      attributes: model.attributes,
      drain: model.drain,
      constitutionDamage: model.constitutionDamage,
      strengthDamage: model.strengthDamage,
      sickness: model.sickness,
      successes: model.successes,
      modifierShift: model.modifierShift,
    }),
  },
};

export const pathfinderForecasts: Forecasts<PathfinderRules, PathfinderBody> = {
  tracks: {
    sickness: {
      stepOf: ({ sickness }) => sickness,
      lastStep: () => LEVEL_LABELS.length,
      label: (level) => `${LEVEL_LABELS[level - 1] ?? 'no'} sickness`,
    },
  },
  recovery: recoveryWith(['restoration', 'neutralize-poison']),
  harmOf: ({ drain, constitutionDamage, strengthDamage, attributes }) =>
    (drain + constitutionDamage) / attributes.constitution + strengthDamage / attributes.strength,
};
