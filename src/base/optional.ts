/** Sets a key that is stored only while it is in use, so that 0, false and null all leave it out. */
export function setOptional<Owner, Key extends keyof Owner>(
  owner: Owner,
  key: Key,
  value: Owner[Key] | null,
): void {
  if (value) owner[key] = value;
  else if (owner[key] !== undefined) delete owner[key];
}
