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

export function logMarkdown(
  { name, rules }: Pick<State, 'name' | 'rules'>,
  entries: readonly Entry[],
): string {
  const sections = entries
    .filter(({ events, from, to }) => events.length > 0 || to > from)
    .map(({ from, to, command, events, wait }) => {
      const isLong = events.some(({ at }) => at !== to);
      const lines = events.map(
        (event) => `- ${isLong ? `${clockText(event.at)}: ` : ''}${literal(sentence(event))}`,
      );
      const when = isLong ? `${clockText(from)} to ${clockText(to)}` : clockText(to);
      return `## ${literal(entryTitle({ command, wait, to }, rules))} (${when})\n\n${lines.join('\n') || 'Nothing happens.'}`;
    });
  return `${[`# ${literal(name)}`, ...sections].join('\n\n')}\n`;
}
