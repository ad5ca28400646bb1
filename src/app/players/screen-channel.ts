import type { Update } from '../../campaign/players/update.ts';
import type { Rect } from '../../map/game-map.ts';

/** What a GM's tab and a second screen say to each other. Only the players' view ever goes to the screen. */
export type ScreenMessage =
  /** From a screen that wants everything afresh. */
  | { type: 'hello' }
  /** From a GM's tab that has just opened. */
  | { type: 'arrived' }
  /** A screen's question and a tab's answer. A tab that closes cannot be relied on to say so. */
  | { type: 'anyone' | 'here' }
  /** The seen part of what the GM has in view, or null once that is of no use. */
  | { type: 'look'; rect: Rect | null }
  | { type: 'portrait-wanted'; id: string }
  | { type: 'portrait'; id: string; portrait: Blob }
  | { type: 'view'; tab: string; update: Update; isWhole: boolean };

export interface ScreenChannel {
  post(message: ScreenMessage): void;
  close(): void;
}

export function screenChannel(
  campaignId: string,
  onMessage: (message: ScreenMessage) => void,
): ScreenChannel {
  const channel = new BroadcastChannel(`hotzone-screen-${campaignId}`);
  channel.onmessage = ({ data }) => onMessage(data);
  return { post: (message) => channel.postMessage(message), close: () => channel.close() };
}
