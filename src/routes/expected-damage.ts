import { type HotLevel, LEVEL_NAMES, type Level } from '../base/level.ts';
import type { Creature } from '../campaign/state.ts';
import { meanOf } from '../dice/distribution.ts';
import { parseDice } from '../dice/notation.ts';
import { damageOf } from '../odds/hp-change.ts';
import { hasPeaked } from '../odds/state-key.ts';
import type { Rules } from '../rules/rules.ts';
import { exactCheck } from '../rules/turn.ts';
import { attackBonus, attackCheck, roundsCounted } from '../rules/under/attack.ts';
import { levelRow, type UnderBody } from '../rules/under/body.ts';

export type Streak = UnderBody['streak'];

/** What rounds of radiation are expected to cost one creature. This is what a safest route keeps least. */
export class ExpectedDamage {
  private readonly creature: Creature;
  private readonly rules: Rules;
  private readonly means: number[] = [];

  constructor(creature: Creature, rules: Rules) {
    this.creature = creature;
    this.rules = rules;
  }

  get streakNow(): Streak {
    return this.creature.system === 'under' ? this.creature.streak : null;
  }

  /** The chance of being hit, times the average damage of a hit. */
  damage(level: Level, streak: Streak): number {
    if (level === 0) return 0;
    const { rules, creature } = this;
    if (rules.system !== 'under' || creature.system !== 'under') return this.mean(level);
    const bonus = attackBonus(level, roundsCounted(streak, level, rules), rules);
    const { dice, least, most } = exactCheck(attackCheck(bonus, creature.bodilyDefense, rules));
    return ((most - least + 1) / dice.most) * this.mean(level);
  }

  /** The streak after one more round. Streaks that lead to the same attacks come out equal. */
  after(level: Level, streak: Streak): Streak {
    const { rules, creature } = this;
    if (level === 0 || rules.system !== 'under' || creature.system !== 'under') return null;
    const before = roundsCounted(streak, level, rules);
    const rounds = hasPeaked(level, before, creature.bodilyDefense, rules) ? before : before + 1;
    return rounds === 0 ? null : { level: rules.rulings.escalation === 'anyLevel' ? 1 : level, rounds };
  }

  private mean(level: HotLevel): number {
    const { rules } = this;
    const dice =
      rules.system === 'under' ? levelRow(rules, level).damage : rules.numbers.emitters[LEVEL_NAMES[level]];
    this.means[level] ??= meanOf(damageOf(parseDice(dice), this.creature.immune.includes('radiation')));
    return this.means[level];
  }
}
