import copy from 'copy-to-clipboard';
import { Refusal } from '../../base/refusal.ts';
import type { Campaign } from '../../campaign/journal/campaign.ts';
import { latest } from '../../campaign/journal/timeline.ts';
import { logMarkdown } from '../../formats/log-markdown.ts';
import { announce } from '../ui/notice.tsx';

export async function copyLog({ state, timeline }: Campaign): Promise<void> {
  // The library also works on a phone over plain http, which has no clipboard API.
  const isCopied = await copy(logMarkdown(state, latest(timeline)), { format: 'text/plain' });
  if (!isCopied) throw new Refusal('not-allowed', 'The browser would not let Hotzone copy.');
  announce('The log is copied, as Markdown.');
}
