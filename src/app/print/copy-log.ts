import copy from 'copy-to-clipboard';
import { Refusal } from '../../base/refusal.ts';
import type { Campaign } from '../../campaign/journal/campaign.ts';
import { latest } from '../../campaign/journal/timeline.ts';
import { logMarkdown } from '../../formats/log-markdown.ts';
import { playersRecap } from '../../formats/players-recap.ts';
import { announce } from '../ui/notice.tsx';

async function copyText(text: string, news: string): Promise<void> {
  // The library also works on a phone over plain http, which has no clipboard API.
  const isCopied = await copy(text, { format: 'text/plain' });
  if (!isCopied) throw new Refusal('not-allowed', 'The browser would not let Hotzone copy.');
  announce(news);
}

export function copyLog({ state, timeline }: Campaign): Promise<void> {
  return copyText(logMarkdown(state, latest(timeline)), 'The log is copied, as Markdown.');
}

export function copyForPlayers(campaign: Campaign): Promise<void> {
  return copyText(playersRecap(campaign), 'Copied, with only what the players may know.');
}
