import { HOT_LEVELS, type HotLevel, type Level, worse } from '../../base/level.ts';
import { damageOf, meanOf } from '../../dice/distribution.ts';
import { parseDice } from '../../dice/notation.ts';
import { Checkpoints, endOf, isInRadiation, stretchOf } from '../checkpoints.ts';
import { gearBonus, gearResist } from '../gear.ts';
import type { Buildup, Forecasts, OddsHooks, Outlook, Period, RoundDamage } from '../odds-hooks.ts';
import { exactCheck } from '../turn.ts';
import { attackBonus, attackCheck, roundsCounted } from './attack.ts';
import { isUnconscious, levelRow, recoveryInterval, type UnderBody, underScore, wakesAt } from './body.ts';
import { type UnderAttribute, type UnderRules, VITAL_ATTRIBUTES } from './numbers.ts';

interface UnderOutlook extends Outlook {
  worstLevel: Level;
  /** Each Bodily Defense that gear may give. */
  defenses: number[];
  checkpoints: Checkpoints;
}

export const underForecasts: Forecasts<UnderRules, UnderBody> = {
  harmOf: ({ losses, attributes }) =>
    Math.max(...VITAL_ATTRIBUTES.map((name) => (losses[name]?.points ?? 0) / Math.max(1, attributes[name]))),
};

export const underOdds: OddsHooks<UnderRules, UnderBody, UnderOutlook> = {
  lookAhead,
  forget,
  ignoredRolls: ['penalty', 'conditions'],
  compact: {
    key({ streak, draining, losses: { physique, dexterity } }, key) {
      key
        .add(streak?.rounds ?? 0)
        .add(streak?.level ?? 0)
        .add(Number(draining));
      key.add(physique?.points ?? 0).add(physique?.nextAt ?? -1);
      key.add(dexterity?.points ?? 0).add(dexterity?.nextAt ?? -1);
    },
    copyInto(copy, { losses, streak, draining }) {
      copy.losses = { physique: losses.physique, dexterity: losses.dexterity };
      copy.penalties = {};
      copy.streak = streak;
      copy.draining = draining;
    },
    copyOf: (model) => ({
      system: model.system,
      name: model.name,
      hp: model.hp,
      maxHp: model.maxHp,
      dead: model.dead,
      immune: model.immune,
      bodilyDefense: model.bodilyDefense,
      attributes: model.attributes,
      losses: { physique: model.losses.physique, dexterity: model.losses.dexterity },
      penalties: {},
      conditionsUntil: null,
      streak: model.streak,
      draining: model.draining,
    }),
  },
  leavesHpToTurn: true,
  timers: ({ losses }) => [losses.physique?.nextAt ?? Infinity, losses.dexterity?.nextAt ?? Infinity],
  bestCase(body) {
    body.losses = {};
    body.draining = false;
  },
  roundDamage,
};

function lookAhead(periods: readonly Period[], body: UnderBody, rules: UnderRules): UnderOutlook[] {
  const end = endOf(periods);
  const exposed = periods
    .filter(isInRadiation)
    .map((period) => stretchOf(period, rules.numbers.roundSeconds));
  // Periods with the same gear share one list of bonuses.
  const defenses: number[] = [];
  let known: readonly number[] | undefined;
  for (const { gearBonuses } of periods) {
    if (gearBonuses === known) continue;
    known = gearBonuses;
    for (const bonus of gearBonuses)
      if (!defenses.includes(body.bodilyDefense + bonus)) defenses.push(body.bodilyDefense + bonus);
  }
  const outlook = {
    end,
    worstLevel: periods.map(({ worstLevel }) => worstLevel).reduce(worse),
    defenses,
    checkpoints: new Checkpoints(end, exposed, recoveryInterval(rules)),
  };
  return periods.map(() => outlook);
}

/** Only the streak, the drain and lost Physique and Dexterity can fell anyone. */
function forget(body: UnderBody, rules: UnderRules, outlook: UnderOutlook): void {
  const { end, worstLevel, defenses, checkpoints } = outlook;
  body.penalties = {};
  body.conditionsUntil = null;
  let { physique, dexterity } = body.losses;
  if (physique && !outlook.weighsHarm && !canReachZero(body, 'physique', rules, worstLevel))
    physique = undefined;
  if (dexterity && !outlook.weighsHarm && !canReachZero(body, 'dexterity', rules, worstLevel))
    dexterity = undefined;
  if ((physique || dexterity) && isUnconscious(body) && wakesAt(body, rules) > end) {
    // All who stay unconscious to the end are alike.
    physique = { points: Math.max(1, body.attributes.physique), nextAt: Infinity };
    dexterity = undefined;
  }
  physique &&= { points: physique.points, nextAt: checkpoints.latest(physique.nextAt) };
  dexterity &&= { points: dexterity.points, nextAt: checkpoints.latest(dexterity.nextAt) };
  body.losses = { physique, dexterity };
  const { streak } = body;
  if (streak && defenses.every((defense) => hasPeaked(streak.level, streak.rounds - 1, defense, rules))) {
    body.streak = streak.rounds > 1 ? { level: streak.level, rounds: streak.rounds - 1 } : null;
  }
}

function canReachZero(body: UnderBody, attribute: UnderAttribute, rules: UnderRules, worst: Level): boolean {
  if (rules.rulings.attributeLoss === 'stacks' || underScore(body, attribute) <= 0) return true;
  return HOT_LEVELS.some(
    (level) => level <= worst && levelRow(rules, level).loss[attribute] >= body.attributes[attribute],
  );
}

/** How many faces of the d20 hit, after so many rounds that count. */
function facesThatHit(level: HotLevel, rounds: number, defense: number, rules: UnderRules): number {
  const { least, most } = exactCheck(attackCheck(attackBonus(level, rounds, rules), defense, rules));
  return most - least + 1;
}

/** Whether attacks after so many rounds at `level` hit as often as they ever will. */
function hasPeaked(level: HotLevel, rounds: number, defense: number, rules: UnderRules): boolean {
  for (const at of rules.rulings.escalation === 'anyLevel' ? HOT_LEVELS : [level]) {
    if (facesThatHit(at, rounds, defense, rules) < facesThatHit(at, Number.MAX_SAFE_INTEGER, defense, rules))
      return false;
  }
  return true;
}

/** The chance of a hit times its average damage. What builds up is the streak, until it has peaked. */
function roundDamage(body: UnderBody, rules: UnderRules): RoundDamage {
  const { streak, immune } = body;
  const defense = body.bodilyDefense + gearBonus(body);
  const means: number[] = [];
  const counted = (level: HotLevel, buildup: Buildup): number =>
    roundsCounted(buildup && { level: buildup.kind, rounds: buildup.rounds }, level, rules);
  return {
    start: streak && { kind: streak.level, rounds: streak.rounds },
    damage(level, buildup) {
      if (level === 0) return 0;
      means[level] ??= meanOf(
        damageOf(parseDice(levelRow(rules, level).damage), immune.includes('radiation'), gearResist(body)),
      );
      return (facesThatHit(level, counted(level, buildup), defense, rules) / 20) * means[level];
    },
    after(level, buildup) {
      if (level === 0) return null;
      const before = counted(level, buildup);
      const rounds = hasPeaked(level, before, defense, rules) ? before : before + 1;
      return rounds === 0 ? null : { kind: rules.rulings.escalation === 'anyLevel' ? 1 : level, rounds };
    },
  };
}
