import { applyDelta, type Branch, type Delta, deltaOf, type Splice } from '../delta.ts';

/** What turns the value that a device has into the next one. A device starts with null. */
export type Update = Delta;

/** Nothing if the two are alike, so that no hidden action shows even as a message. */
export function updateOf<Value>(before: Value | null, after: Value | null): Update | undefined {
  const delta = deltaOf(before, after);
  return delta && forwardOnly(delta);
}

export function updated<Value>(before: Value | null, update: Update): Value | null {
  return applyDelta(before, update, 'forward');
}

/** A delta also holds the old values, for undo. Those may be the very things that have just been hidden. */
function forwardOnly(delta: Delta): Delta {
  if (typeof delta === 'number') return delta;
  if (Array.isArray(delta)) {
    if (delta[0] === '=') return ['=', 0, delta[2]];
    return delta[0] === '-' ? ['-', 0] : delta;
  }
  const branch: Branch = {};
  for (const [key, part] of Object.entries(delta)) {
    if (key !== '~') branch[key] = forwardOnly(part as Delta);
    else
      branch[key] = (part as Splice[]).map(
        ([index, removed, added]): Splice => [index, removed.map(() => 0), added],
      );
  }
  return branch;
}
