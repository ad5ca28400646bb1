import type { Creature } from '../campaign/state.ts';
import { isDown } from '../rules/character.ts';
import type { Outlook } from '../rules/odds-hooks.ts';
import type { GivenRolls, Used } from './given-rolls.ts';
import { Keys } from './keys.ts';
import type { Subject } from './subject.ts';

/** One run of a rule and one new state, in the budget's multiplications. */
const RUN_WORK = 1500;
const STATE_WORK = 5000;
/** How many times as long they take when the whole body is copied and compared. */
const WHOLE_BODY_FACTOR = 5;

/** Numbers the states that a living character comes to, from 0 up. Equal states have one number. */
export class States {
  /** Of the last body that was numbered. With HP apart, it leaves out being down from low HP. */
  isDown: boolean = false;
  /** What one run of a rule costs. */
  readonly runWork: number;
  private readonly stateWork: number;
  private readonly subject: Subject;
  private readonly outlook: Outlook;
  private readonly given: GivenRolls | undefined;
  private readonly keys = new Keys();

  constructor(subject: Subject, outlook: Outlook, given?: GivenRolls) {
    const factor = subject.hooks.compact ? 1 : WHOLE_BODY_FACTOR;
    this.runWork = RUN_WORK * factor;
    this.stateWork = STATE_WORK * factor;
    this.subject = subject;
    this.outlook = outlook;
    this.given = given;
  }

  /** It first makes the copy forget what no longer matters. Having been unconscious is part of the state. */
  numberOf(copy: Creature, hadFallen: boolean, used?: Used): number {
    const { keys, given } = this;
    const { hooks, rules, game, bodies, isHpApart, budget } = this.subject;
    hooks.forget?.(copy, rules, this.outlook);
    this.isDown = isHpApart ? (game.isDown?.(copy, rules) ?? false) : isDown(copy, rules, game);
    bodies.addKey(copy, keys);
    if (given) for (const purpose of given.purposes) keys.add(used?.[purpose] ?? 0);
    const { count } = keys.add((isHpApart ? 0 : 2 * copy.hp) + (hadFallen || this.isDown ? 1 : 0));
    const number = keys.finish();
    if (number === count) budget.spend(this.stateWork + 20 * keys.passedOver);
    return number;
  }
}
