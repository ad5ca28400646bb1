import { closest, distance } from 'fastest-levenshtein';

export function plural(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function listOf(items: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

export function signed(value: number): string {
  return value < 0 ? `${value}` : `+${value}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A message as a whole sentence, whether or not it had its full stop. */
export function asSentence(text: string): string {
  return capitalised(text).replace(/(?<![.?!])$/, '.');
}

/** A user's text inside a message: quoted, escaped and cut short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}...` : text);
}

/** Names the option that a typing slip most likely meant, or else lists the options. */
export function suggest(typed: string, options: readonly string[]): string {
  if (options.length === 0) return 'There are none to choose from.';
  const start = typed.slice(0, 60);
  const nearest = closest(start, options);
  const slips = distance(start.toLowerCase(), nearest.toLowerCase());
  // Any two short words are a slip or two apart, so they must also have something in common.
  if (slips <= Math.max(2, nearest.length / 4) && slips < Math.max(start.length, nearest.length)) {
    return `Did you mean ${quote(nearest)}?`;
  }
  return `Use ${listOf(options.length > 16 ? [...options.slice(0, 15), 'another'] : options, 'or')}.`;
}

/** One line of text that may hold a user's words, with nothing in it that a terminal would obey or that turns text round. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** Text with only its letters and digits, in lower case. */
export function bare(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
