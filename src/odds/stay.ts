import type { Creature } from '../campaign/state.ts';
import { applyRule, resolveRound } from '../rules/character.ts';
import { betweenActs } from '../rules/pace.ts';
import type { Turn } from '../rules/turn.ts';
import type { Exposure, Orders } from '../rules/types.ts';
import type { Rule } from './forked-turn.ts';

/** What happens in each round of a stay. It is made once, because a chain knows a rule by its identity. */
export class Stay {
  readonly exposureOf: (body: Creature) => Exposure;
  readonly orders: Orders;
  /** A round in which the level acts, if there is one; and a round between two slow acts. */
  readonly round: Rule;
  readonly between: Rule;
  private readonly isMoving: boolean;

  /** `isMoving` is for the pace that a move takes, all through which what was stepped up into still counts. */
  constructor(exposureOf: (body: Creature) => Exposure, orders: Orders = {}, isMoving: boolean = false) {
    this.exposureOf = exposureOf;
    this.orders = orders;
    this.isMoving = isMoving;
    this.round = (body, turn) => this.playRound(body, exposureOf(body), turn);
    this.between = (body, turn) => this.playRound(body, betweenActs(exposureOf(body)), turn);
  }

  playRound(body: Creature, exposure: Exposure, turn: Turn): void {
    applyRule(body, turn, () => resolveRound(body, exposure, this.orders, turn));
    if (!this.isMoving) body.steppedUp = 0;
  }
}
