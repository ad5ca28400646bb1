import type { Creature } from '../campaign/state.ts';
import { resolveRound } from '../rules/body.ts';
import type { Exposure, Orders } from '../rules/turn.ts';
import type { Rule } from './chain.ts';

/** What happens in each round of a stay. It is made once, so that the chain knows its rules again. */
export class Stay {
  readonly exposureOf: (body: Creature) => Exposure;
  readonly orders: Orders;
  /** Two rules that do the same, because the chain must not take an ordinary round for a dawn. */
  readonly round: Rule;
  readonly dawn: Rule;

  constructor(exposureOf: (body: Creature) => Exposure, orders: Orders = {}) {
    this.exposureOf = exposureOf;
    this.orders = orders;
    this.round = (body, turn) => {
      resolveRound(body, exposureOf(body), orders, turn);
      body.steppedUp = 0;
    };
    this.dawn = (body, turn) => this.round(body, turn);
  }
}
