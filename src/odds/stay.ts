import type { Creature } from '../campaign/state.ts';
import { applyRule, resolveRound } from '../rules/character.ts';
import type { Exposure, Orders } from '../rules/types.ts';
import type { Rule } from './forked-turn.ts';

/** What happens in each round of a stay. It is made once, because a chain knows a rule by its identity. */
export class Stay {
  readonly exposureOf: (body: Creature) => Exposure;
  readonly orders: Orders;
  readonly round: Rule;

  constructor(exposureOf: (body: Creature) => Exposure, orders: Orders = {}) {
    this.exposureOf = exposureOf;
    this.orders = orders;
    this.round = (body, turn) => {
      applyRule(body, turn, () => resolveRound(body, exposureOf(body), orders, turn));
      body.steppedUp = 0;
    };
  }
}
