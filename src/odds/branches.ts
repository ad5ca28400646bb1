import { chanceUpTo, mixtureOf, type Share } from '../dice/distribution.ts';
import type { Budget } from './budget.ts';
import type { Node } from './chain.ts';

/**
 * One state, and the chance of being in it with each number of HP. The weight is kept apart so that states which
 * have taken the same damage can share one distribution, and have each further hit worked out once.
 */
export interface Branch extends Share {
  node: Node;
}

/** All that arrives at each state in one moment. */
export type Gathering = Map<Node, Share[]>;

export function chanceIn({ part, weight }: Share): number {
  return chanceUpTo(part) * weight;
}

/** One look at the middle of its HP mostly settles it. */
export function isBelow(share: Share, chance: number): boolean {
  const { chances } = share.part;
  return chances[chances.length >> 1]! * share.weight < chance && chanceIn(share) < chance;
}

export function gather(gathering: Gathering, node: Node, share: Share): void {
  const shares = gathering.get(node);
  const last = shares?.[shares.length - 1];
  if (!shares) gathering.set(node, [share]);
  else if (last!.part === share.part)
    shares[shares.length - 1] = { part: share.part, weight: last!.weight + share.weight };
  else shares.push(share);
}

export function merged(gathering: Gathering, budget: Budget): Branch[] {
  const branches: Branch[] = [];
  for (const [node, shares] of gathering) {
    const { part, weight } = shares.length === 1 ? shares[0]! : { part: mixtureOf(shares), weight: 1 };
    if (shares.length > 1) budget.spend(part.chances.length * (shares.length + 2));
    branches.push({ node, part, weight });
  }
  return branches;
}
