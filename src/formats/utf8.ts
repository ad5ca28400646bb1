import { Refusal } from '../base/refusal.ts';

/** Text in another encoding is refused, because reading it would put wrong letters in names. `advice` says how to save it. */
export function utf8Text(bytes: Uint8Array, advice: string): string {
  const text = new TextDecoder().decode(bytes);
  const unreadable = text.search(/[\0\uFFFD]/);
  if (unreadable < 0) return text;
  const line = text.slice(0, unreadable).split('\n').length;
  throw new Refusal('unsupported', `Line ${line} is not UTF-8 text. ${advice}`);
}
