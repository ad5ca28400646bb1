/** Scrambles 32 bits, so that neighbouring numbers give unrelated results. */
export function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

export function hashText(text: string): number {
  let bits = text.length;
  for (let index = 0; index < text.length; index++) bits = mix(bits + 0x9e3779b9 + text.charCodeAt(index));
  return bits >>> 0;
}
