export function isObjectOrList(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Copies plain data. Every command and every run of the odds does so, and `structuredClone` takes several times as long. */
export function deepCopy<Value>(value: Value): Value {
  if (!isObjectOrList(value)) return value;
  if (Array.isArray(value)) return (value.length === 0 ? [] : value.map(deepCopy)) as Value;
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) if (isObjectOrList(copy[key])) copy[key] = deepCopy(copy[key]);
  return copy as Value;
}
