/**
 * Remembers the last few results of `work`, by the identity of its arguments. A WeakMap would not bound
 * memory here, since undo keeps every earlier map alive.
 */
export function rememberRecent<Args extends unknown[], Result>(
  count: number,
  work: (...args: Args) => Result,
): (...args: Args) => Result {
  const recent: { args: Args; result: Result }[] = [];
  return (...args) => {
    const place = recent.findIndex((entry) => entry.args.every((arg, i) => arg === args[i]));
    if (place === 0) return recent[0]!.result;
    const entry = place < 0 ? { args, result: work(...args) } : recent.splice(place, 1)[0]!;
    if (recent.unshift(entry) > count) recent.pop();
    return entry.result;
  };
}
