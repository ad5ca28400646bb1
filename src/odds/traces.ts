import { FAINTEST, mixtureOf } from '../dice/distribution.ts';
import type { Branch } from './branches.ts';

/** Far below what a sum of chances can show. */
export const NEGLIGIBLE = 1e-20;

/**
 * The last traces of someone whom every attack might miss. Following them would take most of the time, and dropping
 * them would call the possible impossible, so they are kept as they are: one for each way of being alive.
 */
export class Traces {
  private readonly kept = new Map<number, Branch>();

  get branches(): Branch[] {
    return [...this.kept.values()];
  }

  keep(branch: Branch, scale: number = 1): void {
    const { node, part } = branch;
    const kind = Number(node.isDown) + Number(node.hasFallen);
    const faded = { node, part, weight: Math.max(FAINTEST, branch.weight * scale) };
    const before = this.kept.get(kind);
    this.kept.set(kind, before ? { node: before.node, part: mixtureOf([before, faded]), weight: 1 } : faded);
  }
}
