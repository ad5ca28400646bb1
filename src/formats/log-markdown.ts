import type { Pausing } from '../base/pausing.ts';
import { clockText } from '../base/time.ts';
import { printable } from '../base/words.ts';
import { entryTitle } from '../campaign/journal/long-wait.ts';
import type { Entry } from '../campaign/journal/timeline.ts';
import type { State } from '../campaign/state.ts';
import { sentence } from '../campaign/wording/events.ts';

/** Keeps names from turning into links, HTML, emphasis, mentions or a terminal's commands. */
export function literal(text: string): string {
  return printable(text.replace(/\s+/g, ' '))
    .replace(/[\\`*_[\]<>#|~&@]/g, '\\$&')
    .replace(/^(\d*)([-+.)])/, '$1\\$2');
}

export function* writingLogMarkdown(
  { name, rules }: Pick<State, 'name' | 'rules'>,
  entries: readonly Entry[],
): Pausing<string> {
  const sections = [`# ${literal(name)}`];
  for (const { from, to, command, events, wait } of entries) {
    if (events.length === 0 && to === from) continue;
    const isLong = events.some(({ at }) => at !== to);
    const lines: string[] = [];
    for (const event of events) {
      lines.push(`- ${isLong ? `${clockText(event.at)}: ` : ''}${literal(sentence(event))}`);
      yield;
    }
    const when = isLong ? `${clockText(from)} to ${clockText(to)}` : clockText(to);
    const title = literal(entryTitle({ command, wait, to }, rules));
    sections.push(`## ${title} (${when})\n\n${lines.join('\n') || 'Nothing happens.'}`);
  }
  return `${sections.join('\n\n')}\n`;
}
