/**
 * The difference between two JSON values, which can be applied either way. Undo, redo and saves use deltas, so
 * that none of them reruns a rule. docs/saves.md gives the notation.
 */
export type Delta =
  ['=', before: unknown, after: unknown] | ['+', added: unknown] | ['-', removed: unknown] | Branch;

/** Deltas by key or index. In a list, `~` also replaces a run of items, after the other changes. */
export interface Branch {
  [key: string]: Delta | Splice;
}

type Splice = [index: number, removed: unknown[], added: unknown[]];
type Container = Record<string, unknown>;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

/** Gives nothing for equal values. A key that holds `undefined` counts as absent, as it does in JSON. */
export function deltaOf(before: unknown, after: unknown): Delta | undefined {
  if (before === after) return undefined;
  if (before === undefined) return ['+', after];
  if (after === undefined) return ['-', before];
  if (!isContainer(before) || !isContainer(after) || Array.isArray(before) !== Array.isArray(after)) {
    return ['=', before, after];
  }
  let branch: Branch | undefined;
  const compare = (key: string | number): void => {
    const delta = deltaOf(before[key], after[key]);
    if (!delta) return;
    branch ??= {};
    branch[key] = delta;
  };
  if (Array.isArray(before) && Array.isArray(after)) {
    let [beforeEnd, afterEnd] = [before.length, after.length];
    // Setting aside the shared tail keeps the removal of one item from looking like a change to all after it.
    while (beforeEnd !== afterEnd && beforeEnd > 0 && afterEnd > 0) {
      if (deltaOf(before[beforeEnd - 1], after[afterEnd - 1])) break;
      beforeEnd--;
      afterEnd--;
    }
    const shared = Math.min(beforeEnd, afterEnd);
    for (let index = 0; index < shared; index++) compare(index);
    if (beforeEnd === afterEnd) return branch;
    return { ...branch, '~': [shared, before.slice(shared, beforeEnd), after.slice(shared, afterEnd)] };
  }
  for (const key in before) compare(key);
  for (const key in after) if (!(key in before)) compare(key);
  return branch;
}

/** Gives a new value that shares all that did not change with the old one. */
export function applyDelta<T>(value: T, delta: Delta, way: 'forward' | 'back'): T {
  const forward = way === 'forward';
  if (Array.isArray(delta)) {
    if (delta[0] === '=') return delta[forward ? 2 : 1] as T;
    return ((delta[0] === '+') === forward ? delta[1] : undefined) as T;
  }
  const copy = (Array.isArray(value) ? [...value] : { ...value }) as Container;
  for (const key in delta) {
    if (key === '~') continue;
    const changed = applyDelta(copy[key], delta[key] as Delta, way);
    if (changed === undefined) delete copy[key];
    else copy[key] = changed;
  }
  if (!Array.isArray(copy) || !delta['~']) return copy as T;
  const [index, removed, added] = delta['~'] as Splice;
  const [out, into] = forward ? [removed, added] : [added, removed];
  return copy.slice(0, index).concat(into, copy.slice(index + out.length)) as T;
}
