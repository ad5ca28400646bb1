import type { Creature } from '../campaign/state.ts';
import { endRule, hpBefore } from '../rules/character.ts';
import type { Game } from '../rules/game.ts';
import type { Turn } from '../rules/turn.ts';
import type { Exposure, Orders } from '../rules/types.ts';
import type { Rule } from './forked-turn.ts';

const NO_ORDERS: Orders = {};

/** A round in one exposure. */
export interface Round {
  readonly exposure: Exposure;
  readonly rule: Rule;
  /** The one that its stay met before it. */
  readonly earlier: Round | undefined;
}

export interface StayOptions {
  orders?: Orders;
  /** For the pace that a move takes, all through which what was stepped up into still counts. */
  isMoving?: boolean;
  /** Set where no exposure can have a slow pace. */
  actsEachRound?: boolean;
}

/** What happens in each round of a stay. It is made once, because a chain knows a rule by its identity. */
export class Stay {
  readonly exposureOf: (body: Creature) => Exposure;
  readonly orders: Orders;
  readonly actsEachRound: boolean;
  private readonly game: Game;
  private readonly isMoving: boolean;
  private latest: Round | undefined;

  constructor(
    game: Game,
    exposureOf: (body: Creature) => Exposure,
    { orders = NO_ORDERS, isMoving = false, actsEachRound = false }: StayOptions = {},
  ) {
    this.game = game;
    this.exposureOf = exposureOf;
    this.orders = orders;
    this.isMoving = isMoving;
    this.actsEachRound = actsEachRound;
  }

  /** Equal exposures have the same round. */
  roundIn(exposure: Exposure): Round {
    const { level, endsClear, pace } = exposure;
    for (let round = this.latest; round; round = round.earlier) {
      const known = round.exposure;
      if (known.level === level && known.endsClear === endsClear && known.pace === pace) return round;
    }
    this.latest = { exposure, rule: this.ruleIn(exposure), earlier: this.latest };
    return this.latest;
  }

  playRound(body: Creature, exposure: Exposure, turn: Turn): void {
    const before = hpBefore(body, turn);
    this.game.round(body, exposure, turn, this.orders);
    endRule(body, before, turn, this.game);
    if (!this.isMoving && body.steppedUp) body.steppedUp = 0;
  }

  private ruleIn(exposure: Exposure): Rule {
    return (body, turn) => this.playRound(body, exposure, turn);
  }
}
