import { chanceUpTo, type Distribution, FAINTEST, mixtureOf, type Share } from '../dice/distribution.ts';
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
  if (shares) addShare(shares, share);
  else arrivals.set(node, [share]);
}

function addShare(shares: Share[], share: Share): void {
  const last = shares.at(-1);
  if (last?.part === share.part)
    shares[shares.length - 1] = { part: last.part, weight: last.weight + share.weight };
  else shares.push(share);
}

function branchOf(node: Node, count: number, shares: readonly Share[], budget: Budget): Branch {
  if (shares.length === 1) return { node, count, part: shares[0]!.part, weight: shares[0]!.weight };
  const part = mixtureOf(shares);
  budget.spend(part.chances.length * (shares.length + 2));
  return { node, count, part, weight: 1 };
}

export function merged(gathering: Gathering, budget: Budget): Branch[] {
  const branches: Branch[] = [];
  for (const [count, arrivals] of gathering)
    for (const [node, shares] of arrivals) branches.push(branchOf(node, count, shares, budget));
  return branches;
}

/**
 * All that arrives at each state in the one moment that is being worked out. A node notes its place here, which is
 * several times faster than a `Gathering`, but serves for only one moment at a time.
 */
export class Arrivals {
  private readonly branches: Branch[] = [];
  /** By place, what has arrived with other HP than the first did. */
  private readonly others: (Share[] | undefined)[] = [];
  /** The few that arrive at a state with another count than the first did. */
  private atOtherCounts: Gathering | undefined;

  add(node: Node, count: number, part: Distribution, weight: number): void {
    const { branches } = this;
    const first = node.place < branches.length ? branches[node.place]! : undefined;
    if (first?.node !== node) {
      node.place = branches.length;
      branches.push({ node, count, part, weight });
    } else if (first.count !== count) {
      this.atOtherCounts ??= new Map();
      gather(this.atOtherCounts, node, count, { part, weight });
    } else if (first.part === part) first.weight += weight;
    else {
      this.others[node.place] ??= [];
      addShare(this.others[node.place]!, { part, weight });
    }
  }

  /** Where HP is part of the state, a branch is only a chance. This shares it out, and gives how much of it dies. */
  shareOut({ part, weight: chance }: Branch, outcomes: readonly Outcome[], count: number): number {
    let dead = 0;
    for (let at = 0; at < outcomes.length; at++) {
      const { next, weight } = outcomes[at]!;
      const share = Math.max(FAINTEST, weight * chance);
      if (next) this.add(next, count, part, share);
      else dead += share;
    }
    return dead;
  }

  merged(budget: Budget): Branch[] {
    const { branches, others, atOtherCounts } = this;
    others.forEach((shares, place) => {
      const first = branches[place]!;
      branches[place] = branchOf(first.node, first.count, [first, ...shares!], budget);
    });
    return atOtherCounts ? [...branches, ...merged(atOtherCounts, budget)] : branches;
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
    if (!before) this.kept.set(kind, scaled);
    else if (before.part === scaled.part) before.weight += scaled.weight;
    else this.kept.set(kind, { ...before, part: mixtureOf([before, scaled]), weight: 1 });
  }
}
