import { nextDawn } from '../base/time.ts';
import { FAINTEST } from '../dice/distribution.ts';
import type { Chain, Node, Outcome } from './chain.ts';
import { type Fate, fateOf } from './forecast.ts';
import type { Stay } from './stay.ts';

/** Adding one outcome's chance to a sum, in the budget's multiplications. */
const SUM_WORK = 30;

/**
 * Rounds of one stay, one after another, where HP is part of the state and the level acts in each. All there is to
 * carry forward is then one chance for each state, so a round makes no objects but its fate.
 */
export class PlainRounds {
  now: number = 0;
  /** The chance of having died. */
  dead: number = 0;
  /** The first `count` of these are the states that the character may be in, with their chances. */
  nodes: Node[];
  readonly chances: number[];
  count: number = 0;
  private readonly chain: Chain;
  private readonly stay: Stay;
  private readonly roundSeconds: number;
  private dawn: number = 0;
  private spareNodes: Node[] = [];

  constructor(chain: Chain, stay: Stay, now: number, dead: number, nodes: Node[], chances: number[]) {
    this.chain = chain;
    this.stay = stay;
    this.roundSeconds = chain.subject.roundSeconds;
    this.now = now;
    this.dawn = nextDawn(now);
    this.dead = dead;
    this.nodes = nodes;
    this.chances = chances;
    this.count = nodes.length;
  }

  /** `left` is the chance of having been left unconscious before. */
  pass(left: number): Fate {
    const { nodes, chances, stay, spareNodes: reached } = this;
    this.now += this.roundSeconds;
    const isDawn = this.now >= this.dawn;
    if (isDawn) this.dawn = nextDawn(this.now);
    let { dead } = this;
    let count = 0;
    let sums = 0;
    for (let at = 0; at < this.count; at++) {
      const node = nodes[at]!;
      const chance = chances[at]!;
      const outcomes =
        node.stay === stay && node.usual && !isDawn ? node.usual : this.outcomesOf(node, isDawn);
      sums += outcomes.length + 1;
      for (let way = 0; way < outcomes.length; way++) {
        const { next, weight } = outcomes[way]!;
        let share = weight * chance;
        if (share < FAINTEST) share = FAINTEST;
        if (next === undefined) dead += share;
        else {
          if (next.arriving === 0) reached[count++] = next;
          next.arriving += share;
        }
      }
    }
    let unhurt = 0;
    let woken = 0;
    let unconscious = left;
    for (let at = 0; at < count; at++) {
      const node = reached[at]!;
      const chance = node.arriving;
      node.arriving = 0;
      chances[at] = chance;
      if (!node.hasFallen) unhurt += chance;
      else if (node.isDown) unconscious += chance;
      else woken += chance;
    }
    this.nodes = reached;
    this.spareNodes = nodes;
    this.count = count;
    this.dead = dead;
    this.chain.subject.budget.spend(SUM_WORK * sums);
    return fateOf(unhurt, woken, unconscious, dead);
  }

  private outcomesOf(node: Node, isDawn: boolean): readonly Outcome[] {
    const { rule } = this.chain.roundOf(node, this.stay);
    const { outcomes, from, until } = this.chain.transition(node, rule, { now: this.now, isDawn });
    if (!isDawn && from === -Infinity && until === Infinity) node.usual = outcomes;
    return outcomes;
  }
}
