/** `crypto.randomUUID` is missing on a phone that reaches the server over plain http. */
export function randomId(): string {
  const [bits] = crypto.getRandomValues(new BigUint64Array(1));
  return bits!.toString(36);
}
