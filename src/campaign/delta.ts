/**
 * The difference between two JSON values, which can be applied either way. Undo, redo and saves use deltas, so
 * that none of them reruns a rule. A plain number is added to a whole number. docs/saves.md gives the notation.
 */
export type Delta =
  number | ['=', before: unknown, after: unknown] | ['+', added: unknown] | ['-', removed: unknown] | Branch;

/** Deltas by key or index. In a list, `~` also replaces runs of items. Every index is one of the earlier list. */
export interface Branch {
  [key: string]: Delta | Splice[];
}

export type Splice = [index: number, removed: unknown[], added: unknown[]];
type Container = Record<string, unknown>;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

/** Compares JSON values. A key that holds `undefined` counts as absent, as it does in JSON. */
export function areEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isContainer(a) || !isContainer(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  if (Array.isArray(a)) return a.length === b.length && a.every((item, index) => areEqual(item, b[index]));
  for (const key in a) if (!areEqual(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

/** Gives nothing for equal values. */
export function deltaOf(before: unknown, after: unknown): Delta | undefined {
  if (before === after) return undefined;
  if (before === undefined) return ['+', after];
  if (after === undefined) return ['-', before];
  if (Number.isSafeInteger(before) && Number.isSafeInteger(after)) {
    const difference = (after as number) - (before as number);
    if (Number.isSafeInteger(difference)) return difference;
  }
  if (Array.isArray(before) && Array.isArray(after)) return listDelta(before, after);
  if (!isContainer(before) || !isContainer(after) || Array.isArray(before) || Array.isArray(after))
    return ['=', before, after];
  let branch: Branch | undefined;
  for (const key in before) branch = withPart(branch, key, deltaOf(before[key], after[key]));
  for (const key in after)
    if (!(key in before)) branch = withPart(branch, key, deltaOf(undefined, after[key]));
  return branch;
}

function withPart(
  branch: Branch | undefined,
  key: string | number,
  part?: Branch[string],
): Branch | undefined {
  if (part === undefined) return branch;
  const grown = branch ?? {};
  grown[key] = part;
  return grown;
}

function listDelta(before: unknown[], after: unknown[]): Branch | undefined {
  const placeOf = idOf(before[0]) === undefined ? placesInOrder(before, after) : placesById(before, after);
  const splices: Splice[] = [];
  let branch: Branch | undefined;
  let [nextBefore, nextAfter] = [0, 0];
  const spliceUpTo = (index: number, place: number): void => {
    if (index > nextBefore || place > nextAfter)
      splices.push([nextBefore, before.slice(nextBefore, index), after.slice(nextAfter, place)]);
    nextBefore = index + 1;
    nextAfter = place + 1;
  };
  for (let index = 0; index < before.length; index++) {
    const place = placeOf(index);
    if (place < nextAfter) continue;
    spliceUpTo(index, place);
    branch = withPart(branch, index, deltaOf(before[index], after[place]));
  }
  spliceUpTo(before.length, after.length);
  return splices.length > 0 ? withPart(branch, '~', splices) : branch;
}

/** Where an item of the earlier list is in the later one, or -1 if it has gone. */
type Places = (index: number) => number;

function idOf(item: unknown): unknown {
  return isContainer(item) ? item.id : undefined;
}

/** Following items by id keeps the removal of two far-apart walls from looking like a change to all between. */
function placesById(before: unknown[], after: unknown[]): Places {
  let places: Map<unknown, number> | undefined;
  return (index) => {
    const id = idOf(before[index]);
    if (index < after.length && idOf(after[index]) === id) return index;
    places ??= new Map(after.map((item, place) => [idOf(item), place]));
    return places.get(id) ?? -1;
  };
}

/** Items with no ids keep their places, apart from a tail that both lists share. */
function placesInOrder(before: unknown[], after: unknown[]): Places {
  const growth = after.length - before.length;
  let tail = before.length;
  while (
    growth !== 0 &&
    tail > 0 &&
    tail + growth > 0 &&
    areEqual(before[tail - 1], after[tail + growth - 1])
  )
    tail--;
  return (index) => (index >= tail ? index + growth : index < tail + growth ? index : -1);
}

export type Way = 'forward' | 'back';

/** Gives a new value that shares all that did not change with the old one. */
export function applyDelta<T>(value: T, delta: Delta, way: Way): T {
  const forward = way === 'forward';
  if (typeof delta === 'number') return ((value as number) + (forward ? delta : -delta)) as T;
  if (Array.isArray(delta)) {
    if (delta[0] === '=') return delta[forward ? 2 : 1] as T;
    return ((delta[0] === '+') === forward ? delta[1] : undefined) as T;
  }
  const splices = Array.isArray(value) ? ((delta['~'] ?? []) as Splice[]) : undefined;
  const copy = (
    splices ? spliced(value as unknown[], forward ? [] : splices, way) : { ...value }
  ) as Container;
  for (const key in delta) {
    if (key === '~') continue;
    const changed = applyDelta(copy[key], delta[key] as Delta, way);
    if (changed === undefined) delete copy[key];
    else copy[key] = changed;
  }
  return (forward && splices?.length ? spliced(copy as unknown as unknown[], splices, way) : copy) as T;
}

function spliced(list: readonly unknown[], splices: readonly Splice[], way: Way): unknown[] {
  if (splices.length === 0) return [...list];
  const result: unknown[] = [];
  let next = 0;
  let growth = 0;
  for (const [index, removed, added] of splices) {
    const [start, out, into] = way === 'forward' ? [index, removed, added] : [index + growth, added, removed];
    while (next < start && next < list.length) result.push(list[next++]);
    for (const item of into) result.push(item);
    next += out.length;
    growth += added.length - removed.length;
  }
  while (next < list.length) result.push(list[next++]);
  return result;
}
