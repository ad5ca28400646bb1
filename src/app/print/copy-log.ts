import copy from 'copy-to-clipboard';
import { Refusal } from '../../base/refusal.ts';
import type { Campaign } from '../../campaign/journal/campaign.ts';
import { latest } from '../../campaign/journal/timeline.ts';
import { writingLogMarkdown } from '../../formats/log-markdown.ts';
import { playersRecap } from '../../formats/players-recap.ts';
import { download } from '../ui/download.ts';
import { inStretches } from '../ui/in-stretches.ts';
import { announce } from '../ui/notice.tsx';

/** A browser lets a page copy only just after a tap, and a longer log than this takes too long to write. */
const MOST_COPIED = 1_000_000;

async function copyText(text: string, news: string): Promise<void> {
  // The library also works on a phone over plain http, which has no clipboard API.
  const isCopied = await copy(text, { format: 'text/plain' });
  if (!isCopied) throw new Refusal('not-allowed', 'The browser would not let Hotzone copy.');
  announce(news);
}

export async function copyLog({ state, timeline }: Campaign): Promise<void> {
  announce('Writing the log…');
  const text = await inStretches(writingLogMarkdown(state, latest(timeline)));
  if (text.length <= MOST_COPIED) return copyText(text, 'The log is copied, as Markdown.');
  download(`${state.name} log.md`, new Blob([text], { type: 'text/markdown' }));
  announce('The log is too long to copy, so it is saved as a file.');
}

export function copyForPlayers(campaign: Campaign): Promise<void> {
  return copyText(playersRecap(campaign), 'Copied, with only what the players may know.');
}
