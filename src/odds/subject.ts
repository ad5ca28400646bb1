import type { Creature, State } from '../campaign/state.ts';
import { type Generator, seededGenerator } from '../dice/generator.ts';
import { isHpFatal } from '../rules/character.ts';
import { endOf } from '../rules/checkpoints.ts';
import type { Game } from '../rules/game.ts';
import type { Worn } from '../rules/gear.ts';
import type { OddsHooks, Outlook, Period } from '../rules/odds-hooks.ts';
import { paceOf } from '../rules/pace.ts';
import { ruleSetOf } from '../rules/registry.ts';
import type { Rules } from '../rules/types.ts';
import type { Budget } from './budget.ts';
import { RollChances } from './roll-chances.ts';
import { copyOf, copyWholeBody, WholeBodyKeys } from './whole-body.ts';

const rulesWithoutHooks = new WeakSet<Rules>();

/** The same campaign, for which the odds leave the rule set's hooks unused. */
export function withoutHooks(state: State): State {
  const rules = { ...state.rules };
  rulesWithoutHooks.add(rules);
  return { ...state, rules };
}

export function hooksOf(rules: Rules): OddsHooks {
  return (!rulesWithoutHooks.has(rules) && ruleSetOf(rules).odds) || {};
}

export interface Question {
  rules: Rules;
  creature: Creature;
  /** Whether it has steps that move the creature, or rounds that read where it stands. */
  hasPlace: boolean;
  /** Whether rules put gear on it. */
  getsGear: boolean;
}

/** Thrown when a rule reads or writes HP that is being kept apart. */
const HP_IS_NEEDED: unique symbol = Symbol('HP is needed');
let wasHpNeeded = false;

/** Abandons the question in hand, for `study` to ask it again with HP in the state. */
export function needHp(): never {
  wasHpNeeded = true;
  throw HP_IS_NEEDED;
}

const GUARDED_HP = { get: needHp, set: needHp, enumerable: true };

/**
 * Works out a question about one creature. Most rules only hand damage to their `Turn`, so that one run of a rule
 * serves for every number of HP, and that is tried first. If a rule touches HP itself, the work starts again with
 * each number of HP as a state of its own.
 */
export function study<T>(question: Question, budget: Budget, work: (subject: Subject) => T): T {
  const { rules, creature } = question;
  // Someone who lives on at fatal HP, after a change of rules, dies only if HP really falls.
  const mayKeepApart = hooksOf(rules).leavesHpToTurn ?? !isHpFatal(creature.hp, rules);
  if (mayKeepApart && ruleSetOf(rules).leastHp === undefined) {
    wasHpNeeded = false;
    try {
      const answer = work(new Subject(question, budget, true));
      // A rule may have caught what was thrown.
      if (!wasHpNeeded) return answer;
    } catch (thrown) {
      if (!wasHpNeeded) throw thrown;
    }
  }
  return work(new Subject(question, budget, false));
}

/** The creature that a question is about: how to copy it, and how to tell its states apart. */
export class Subject {
  readonly rules: Rules;
  readonly game: Game;
  readonly hooks: OddsHooks;
  readonly creature: Creature;
  readonly budget: Budget;
  /** Whether HP is kept as a distribution beside each state, and not in it. */
  readonly isHpApart: boolean;
  /** How many plays an estimate takes, or 0 for exact odds. A trial only finds out what a play costs. */
  readonly plays: number;
  readonly isTrial: boolean;
  /** All the forecasts of an estimate draw on one run of dice, so that a fork never repeats its parent's. */
  readonly generator: Generator | undefined;
  readonly rollChances: RollChances;
  private readonly hasPlace: boolean;
  private readonly hasGear: boolean;
  private readonly guardsHp: boolean;
  /** A whole body with no guard on its HP is quicker to copy than to reset. */
  private readonly copiesAfresh: boolean;
  /** Those hold only what the `compact` hook copies: quick to make, but slow to read as often as a plan's waits do. */
  private readonly hasSmallSnapshots: boolean;
  private guardedSnapshots: Map<Creature, Creature> | undefined;
  private readonly keys: WholeBodyKeys | undefined;
  private readonly outfits = new Map<string | readonly Worn[], number>();
  /** Copies that no rule is at work on. Resetting one is many times faster than making another. */
  private readonly spares: Creature[] = [];

  constructor(
    { rules, creature, hasPlace, getsGear }: Question,
    budget: Budget,
    isHpApart: boolean,
    plays: number = 0,
    isTrial: boolean = false,
  ) {
    this.plays = plays;
    this.isTrial = isTrial;
    this.generator = plays > 0 ? seededGenerator(plays) : undefined;
    this.hasPlace = hasPlace;
    this.hasGear = getsGear || creature.gear !== undefined;
    this.rules = rules;
    this.game = ruleSetOf(rules);
    this.hooks = hooksOf(rules);
    this.creature = creature;
    this.budget = budget;
    this.isHpApart = isHpApart;
    this.guardsHp = isHpApart && !this.hooks.leavesHpToTurn;
    this.copiesAfresh = !this.hooks.compact && !this.guardsHp;
    this.hasSmallSnapshots = this.hooks.compact !== undefined && !hasPlace;
    this.rollChances = new RollChances(budget);
    this.keys = this.hooks.compact ? undefined : new WholeBodyKeys(creature);
  }

  outlooks(periods: readonly Period[]): Outlook[] {
    const outlook = { end: endOf(periods) };
    return this.hooks.lookAhead?.(periods, this.creature, this.rules) ?? periods.map(() => outlook);
  }

  /** A copy for rules to change. Hand it to `giveBack` afterwards. */
  borrow(model: Creature): Creature {
    if (this.copiesAfresh) return copyOf(model);
    const copy = this.spares.pop() ?? this.guardedCopy(this.creature);
    this.copyInto(copy, model);
    return copy;
  }

  giveBack(copy: Creature): void {
    if (!this.copiesAfresh) this.spares.push(copy);
  }

  /** A copy to keep. It may share nested values with a borrowed body, because `copyInto` replaces those. */
  snapshot(body: Creature): Creature {
    if (this.copiesAfresh) return body;
    if (!this.hasSmallSnapshots && !this.guardsHp) return { ...body };
    const copy = (this.hasSmallSnapshots ? {} : { ...this.creature }) as Creature;
    if (this.hasSmallSnapshots) this.copyInto(copy, body);
    else copyWholeBody(copy, body);
    return copy;
  }

  /** A snapshot as a whole body, for the rule set's functions to read until the next call. */
  view(snapshot: Creature): Creature {
    if (this.hasSmallSnapshots) {
      const spare = this.spares[this.spares.length - 1]!;
      this.copyInto(spare, snapshot);
      return spare;
    }
    if (!this.guardsHp) return snapshot;
    // Its HP means nothing, so they must not read that unnoticed.
    this.guardedSnapshots ??= new Map();
    if (!this.guardedSnapshots.has(snapshot)) this.guardedSnapshots.set(snapshot, this.guardedCopy(snapshot));
    return this.guardedSnapshots.get(snapshot)!;
  }

  private guardedCopy(body: Creature): Creature {
    if (!this.guardsHp) return { ...body };
    const others = Object.keys(body).filter((name) => name !== 'hp') as (keyof Creature)[];
    // Assigning them all at once keeps the object in the form that V8 reads fastest.
    const values = Object.fromEntries(others.map((name) => [name, body[name]]));
    return Object.assign(Object.defineProperty({}, 'hp', GUARDED_HP), values) as unknown as Creature;
  }

  copyInto(copy: Creature, model: Creature): void {
    const { compact } = this.hooks;
    if (!this.isHpApart) copy.hp = model.hp;
    if (!compact) {
      copyWholeBody(copy, model);
      return;
    }
    if (copy.dead) copy.dead = false;
    if (this.hasGear) copy.gear = model.gear;
    compact.copyInto(copy, model);
    if (!this.hasPlace) return;
    copy.token = model.token;
    copy.standsIn = model.standsIn;
    copy.steppedUp = model.steppedUp;
    copy.steppedFor = model.steppedFor;
    copy.pace = model.pace;
    copy.fallout = model.fallout.length > 0 ? model.fallout.map((blast) => ({ ...blast })) : [];
  }

  /** A number from 1 up, which only equal sets of gear share. */
  private outfitOf(gear: readonly Worn[]): number {
    let outfit = this.outfits.get(gear);
    if (outfit === undefined) {
      const text = JSON.stringify(gear);
      outfit = this.outfits.get(text) ?? this.outfits.size + 1;
      this.outfits.set(text, outfit);
      this.outfits.set(gear, outfit);
    }
    return outfit;
  }

  /** Numbers that only equal states share, HP aside. */
  keyOf(body: Creature): number[] {
    const key = this.keys ? this.keys.keyOf(body) : this.hooks.compact!.key(body, this.rules);
    if (this.keys || !(this.hasGear || this.hasPlace)) return key;
    key.push(key.length);
    if (this.hasGear) key.push(body.gear ? this.outfitOf(body.gear) : 0);
    if (!this.hasPlace) return key;
    const { token, standsIn, steppedUp, steppedFor = 0, pace, fallout } = body;
    for (const { distance, band } of fallout) key.push(distance, band);
    key.push(
      token ? -1 : standsIn,
      steppedUp,
      steppedFor,
      pace ? paceOf(this.rules, 0, pace) : 0,
      fallout.length,
    );
    return key;
  }
}
