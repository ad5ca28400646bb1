import { deepCopy } from '../base/deep-copy.ts';
import { isSameName } from '../base/named.ts';
import { roundedUp } from '../base/time.ts';
import { InvalidValue, validate } from '../base/validate.ts';
import { type FieldSpec, type Fields, isValues, type Values, withDefaults } from './fields.ts';
import type { Game } from './game.ts';
import { countedLevel, gearEndsAt, postponeGear, type Wearer } from './gear.ts';
import { termsOf } from './levels.ts';
import { timeToAct } from './pace.ts';
import { ruleSetOf } from './registry.ts';
import type { Amount, Turn } from './turn.ts';
import type { Body, Exposure, Ground, Orders, Rules, Sheet } from './types.ts';

/**
 * What the engine does with a character, under whichever rule set it belongs to. The odds ask some of this millions of
 * times, so they pass the `game` and save looking it up.
 */

/** A turn that may keep HP elsewhere than on the body, as the odds do. */
export interface TurnWithOwnHp extends Turn {
  readonly isHpApart?: boolean;
  /** With HP apart, whether harm has been done since death was last checked. */
  readonly isHarmUnchecked?: boolean;
}

/** What `endRule` needs to tell whether a rule has taken HP. */
export function hpBefore(body: Body, turn: TurnWithOwnHp): number {
  return turn.isHpApart ? 0 : body.hp;
}

/** Sees to any death that a rule has left unchecked. */
export function endRule(body: Body, before: number, turn: TurnWithOwnHp, game: Game): void {
  if (body.dead) return;
  if (game.isDead || (turn.isHpApart ? turn.isHarmUnchecked : body.hp < before)) turn.survives();
}

/** Runs one of a game's rules on a living character, from start to end. */
export function applyRule(body: Body, turn: Turn, rule: () => void): void {
  const before = hpBefore(body, turn);
  rule();
  endRule(body, before, turn, ruleSetOf(body));
}

/** Resolves the round that has just ended, for one living character. */
export function resolveRound(body: Body, exposure: Exposure, orders: Orders, turn: Turn): void {
  ruleSetOf(body).round(body, exposure, turn, orders);
}

/**
 * The end of the next round in which anything can happen to a living character. Waits jump straight to it. `count` is
 * its time in slow radiation, and `idleUntil` a moment before which its rules are known to do nothing.
 */
export function nextDue(
  body: Body,
  exposure: Exposure,
  count: number,
  orders: Orders,
  now: number,
  rules: Rules,
  idleUntil: number = now,
): number {
  const { roundSeconds } = rules.numbers;
  const toAct = timeToAct(exposure, count, roundSeconds);
  if (toAct === roundSeconds) return now + toAct;
  const due = Math.min(
    Math.max(idleUntil, ruleSetOf(body).nextDue?.(body, now, rules, orders, exposure.level === 0) ?? now),
    gearEndsAt(body),
  );
  return now + Math.min(toAct, Math.max(roundSeconds, roundedUp(due - now, roundSeconds)));
}

/** How much of some harm comes off HP, in a game where HP may have a floor. */
export function harmTaken(body: Body, amount: number, { leastHp }: Game = ruleSetOf(body)): number {
  return leastHp === undefined ? amount : Math.min(amount, Math.max(0, body.hp - leastHp));
}

/** Refuses HP that a GM gives below the game's floor. `at` is its place. */
export function checkLeastHp(hp: number, rules: Rules, at: PropertyKey[]): void {
  const { leastHp = -Infinity, label } = ruleSetOf(rules);
  if (hp < leastHp) throw new InvalidValue(at, `HP goes no lower than ${leastHp} in ${label}`);
}

export function takeDamage(body: Body, hp: Amount, turn: Turn): void {
  turn.harm('ordinary', hp, { purpose: 'ordinaryDamage' });
  ruleSetOf(body).afterDamage?.(body, turn);
  if (!body.dead) turn.survives();
}

export function takeHealing(body: Body, hp: Amount, magical: boolean, turn: Turn): void {
  turn.heal(magical ? 'magical' : 'ordinary', hp, 'healing');
  ruleSetOf(body).afterHealing?.(body, magical, turn);
}

/** Which radiation reaches a character at all. */
export function radiationFelt(
  body: Body,
  rules: Rules,
  game: Game = ruleSetOf(body),
): 'all' | 'fallout' | 'none' {
  return game.feels?.(body, rules) ?? (body.immune.includes('radiation') ? 'none' : 'all');
}

/** What a round on some ground counts as, with the gear that is worn at its end. */
export function exposureOn(wearer: Wearer, { here, crossed }: Ground): Exposure {
  const level = countedLevel(wearer, here);
  return { level: Math.max(level, countedLevel(wearer, crossed)), endsClear: level === 0 };
}

export function isHpFatal(hp: number, { rulings: { deathAt } }: Rules): boolean {
  return deathAt !== undefined && hp <= deathAt;
}

/** Whether nobody could be alive in this state. */
export function isFatal(body: Body, rules: Rules, game: Game = ruleSetOf(body)): boolean {
  return isHpFatal(body.hp, rules) || (game.isDead?.(body, rules) ?? false);
}

export function isHpDown(hp: number, { rulings: { downAt } }: Rules): boolean {
  return downAt !== undefined && hp <= downAt;
}

/** Whether these rules have any way to be unconscious. */
export function canCollapse(rules: Rules): boolean {
  return ruleSetOf(rules).isDown !== undefined || rules.rulings.downAt !== undefined;
}

/** Dead or unconscious. */
export function isDown(body: Body, rules: Rules, game: Game = ruleSetOf(body)): boolean {
  return body.dead || isHpDown(body.hp, rules) || (game.isDown?.(body, rules) ?? false);
}

/** A body's values by key, for code that goes by the rule set's fields. */
export function valuesOf(body: Body): Values {
  return body as unknown as Values;
}

/** Moves every timer later. They stand still for the dead. */
export function postpone(body: Body, seconds: number): void {
  const later = (field: FieldSpec, value: unknown): unknown => {
    if (field.type === 'timer' && typeof value === 'number') return value + seconds;
    if (field.type === 'list' && Array.isArray(value)) return value.map((item) => later(field.of, item));
    if (field.type === 'group' && isValues(value)) moveAll(field.fields, value);
    return value;
  };
  const moveAll = (fields: Fields, values: Values): void => {
    for (const [key, field] of Object.entries(fields)) {
      if (values[key] !== undefined) values[key] = later(field, values[key]);
    }
  };
  moveAll(ruleSetOf(body).bodyFields, valuesOf(body));
  postponeGear(body, seconds);
}

/** A sheet may give immunity under the hazard's own name. It is stored as `radiation`, which outlasts a renaming. */
function withStoredImmunity(written: unknown, rules: Rules): unknown {
  if (!isValues(written) || !Array.isArray(written.immune)) return written;
  const { immunities } = ruleSetOf(rules);
  const isHazard = (kind: unknown): boolean =>
    typeof kind === 'string' && !immunities.includes(kind) && isSameName(kind, termsOf(rules).hazard);
  return { ...written, immune: written.immune.map((kind) => (isHazard(kind) ? 'radiation' : kind)) };
}

/** Checks a sheet, and makes a character of it that radiation has not touched. `at` is its place in a file. */
export function bodyOf(written: unknown, rules: Rules, at: PropertyKey[] = []): Body {
  const game = ruleSetOf(rules);
  const sheet = validate(game.sheetSchema, withStoredImmunity(written, rules), at);
  const { hp, maxHp = Math.max(1, hp) } = sheet;
  checkLeastHp(hp, rules, [...at, 'hp']);
  if (hp > maxHp) throw new InvalidValue([...at, 'hp'], `${hp} is more than the maximum of ${maxHp}`);
  const values = withDefaults(game.bodyFields, {
    ...withDefaults(game.sheetFields, sheet),
    maxHp,
    dead: false,
  });
  const body = { system: game.id, ...values } as unknown as Body;
  try {
    game.create?.(body, rules);
  } catch (error) {
    throw error instanceof InvalidValue ? error.inside(at) : error;
  }
  body.dead = isFatal(body, rules);
  return body;
}

/** The sheet of a character in play: its HP now, and its scores in full health. */
export function sheetOf(body: Body & { speed: number; size: number }): Sheet {
  const { sheetFields, fullHp } = ruleSetOf(body);
  const written = Object.entries(body).filter(([key]) => Object.hasOwn(sheetFields, key));
  return { ...Object.fromEntries(written), maxHp: fullHp?.(body) ?? body.maxHp } as Sheet;
}

/** The sheet of a creature of which nothing is known but its name and HP. */
export function ordinarySheet(system: string, name: string, hp?: number): Sheet {
  const { ordinarySheet: own, sheet = {}, exampleHp } = ruleSetOf(system);
  return { name, hp: hp ?? exampleHp, ...deepCopy(own ?? withDefaults(sheet, {}, 'example')) };
}
