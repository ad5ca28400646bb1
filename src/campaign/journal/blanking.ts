import { attemptCommand } from './attempt.ts';
import type { Campaign, Change } from './campaign.ts';
import { latest } from './timeline.ts';

/**
 * Shows blank screens again, if anything was done behind them. The party's first look goes in the log, so that what
 * it sees is remembered, and undo can tell that the moments before were never shown. That is not worth the loss of
 * open rolls, or of play that could be redone: the next action then looks instead.
 */
export function showing(campaign: Campaign): Change | undefined {
  const { timeline, pending, redo } = campaign;
  if (pending || !timeline?.top.unseen) return undefined;
  const undone = redo?.top.change;
  if (undone?.type === 'record' && undone.entry.command.do === 'look') return { type: 'redo', blank: false };
  if (latest(redo).some(({ change }) => change.type === 'rewrite' || !change.entry.unseen)) return undefined;
  const shown = { ...campaign, preferences: { preview: false } };
  const draft = { task: { command: { do: 'look' } }, typed: {}, preview: false } as const;
  const change = attemptCommand(shown, draft).result?.change;
  return change?.type === 'record' ? { ...change, blank: false } : undefined;
}
