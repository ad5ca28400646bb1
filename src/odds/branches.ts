import { certainly, chanceUpTo, FAINTEST, mixtureOf, type Share } from '../dice/distribution.ts';
import type { Budget } from './budget.ts';
import type { Node, Outcome } from './chain.ts';

/**
 * One state, and the chance of being in it with each number of HP. The weight is kept apart so that states which
 * have taken the same damage can share one distribution, and have each further hit worked out once.
 */
export interface Branch extends Share {
  node: Node;
  /** Its seconds in slow radiation. No rule reads them, so they are kept out of the state. */
  count: number;
}

/** All that arrives at each state in one moment, by its count. */
export type Gathering = Map<number, Map<Node, Share[]>>;

export function chanceIn({ part, weight }: Share): number {
  return chanceUpTo(part) * weight;
}

/** Whether a share's whole chance is below `chance`. Most are ruled out by their middle value, with no sum. */
export function isBelow(share: Share, chance: number): boolean {
  const { chances } = share.part;
  return chances[chances.length >> 1]! * share.weight < chance && chanceIn(share) < chance;
}

export function gather(gathering: Gathering, node: Node, count: number, share: Share): void {
  let arrivals = gathering.get(count);
  if (!arrivals) {
    arrivals = new Map();
    gathering.set(count, arrivals);
  }
  const shares = arrivals.get(node);
  const last = shares?.[shares.length - 1];
  if (!shares) arrivals.set(node, [share]);
  else if (last!.part === share.part)
    shares[shares.length - 1] = { part: share.part, weight: last!.weight + share.weight };
  else shares.push(share);
}

export function merged(gathering: Gathering, budget: Budget): Branch[] {
  const branches: Branch[] = [];
  for (const [count, arrivals] of gathering) {
    for (const [node, shares] of arrivals) {
      const { part, weight } = shares.length === 1 ? shares[0]! : { part: mixtureOf(shares), weight: 1 };
      if (shares.length > 1) budget.spend(part.chances.length * (shares.length + 2));
      branches.push({ node, count, part, weight });
    }
  }
  return branches;
}

/**
 * Where HP is part of the state, a branch is only a chance. Summing all that arrives at a state first means that what
 * comes next is worked out once for it, and not once for each way there.
 */
export class Arrivals {
  /** For each count, the nodes that have been reached, and the sums by a node's index. */
  private readonly byCount = new Map<number, { nodes: Node[]; sums: Float64Array }>();
  private readonly part = certainly(0);

  /** Shares a chance out among outcomes, and gives how much of it dies. */
  add(outcomes: readonly Outcome[], chance: number, count: number): number {
    let reached = this.byCount.get(count);
    if (!reached) {
      reached = { nodes: [], sums: new Float64Array(0) };
      this.byCount.set(count, reached);
    }
    let dead = 0;
    for (const { next, weight } of outcomes) {
      const share = Math.max(FAINTEST, weight * chance);
      if (!next) {
        dead += share;
        continue;
      }
      if (next.index >= reached.sums.length) {
        const sums = new Float64Array(2 * next.index + 1);
        sums.set(reached.sums);
        reached.sums = sums;
      }
      if (reached.sums[next.index] === 0) reached.nodes.push(next);
      reached.sums[next.index]! += share;
    }
    return dead;
  }

  /** All that has arrived since it was last asked. */
  take(): Branch[] {
    const branches: Branch[] = [];
    for (const [count, { nodes, sums }] of this.byCount) {
      if (nodes.length === 0) this.byCount.delete(count);
      for (const node of nodes.splice(0)) {
        branches.push({ node, count, part: this.part, weight: sums[node.index]! });
        sums[node.index] = 0;
      }
    }
    return branches;
  }
}

/** Far below what a sum of chances can show. */
export const NEGLIGIBLE = 1e-20;

/**
 * Branches whose chance has become negligible, as when every attack of a long wait has missed. Following them would
 * take most of the time, and dropping them would call the possible impossible. So they are set aside as they are:
 * one for those who are down, one for those who have been, and one for the rest.
 */
export class NegligibleBranches {
  private readonly kept = new Map<number, Branch>();

  get branches(): Branch[] {
    return [...this.kept.values()];
  }

  keep(branch: Branch, scale: number = 1): void {
    const { node } = branch;
    const kind = Number(node.isDown) + Number(node.hasFallen);
    const scaled = { ...branch, weight: Math.max(FAINTEST, branch.weight * scale) };
    const before = this.kept.get(kind);
    this.kept.set(kind, before ? { ...before, part: mixtureOf([before, scaled]), weight: 1 } : scaled);
  }
}
