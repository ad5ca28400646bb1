import { Refusal } from '../../base/refusal.ts';
import { screenChannel } from './screen-channel.ts';

const PATIENCE_MS = 5000;

/** Asks the GM's tab for a portrait, on behalf of a second screen. */
export function portraitFromTab(campaignId: string, id: string): Promise<Blob> {
  return new Promise((resolve, reject) => {
    const channel = screenChannel(campaignId, (message) => {
      if (message.type === 'portrait' && message.id === id) resolve(message.portrait);
    });
    channel.post({ type: 'portrait-wanted', id });
    setTimeout(() => {
      channel.close();
      reject(new Refusal('blocked', 'The GM’s window did not send that portrait.'));
    }, PATIENCE_MS);
  });
}
