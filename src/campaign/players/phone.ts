import type { SeenEvent } from './log.ts';
import type { PlayersView } from './view.ts';

/** What passes between the server and the pages that use the players' link. */

/** Who has chosen which character. It differs from phone to phone. */
export interface Seating {
  /** The ids of the characters that this phone has, and of those that others have. */
  own: string[];
  taken: string[];
  /** For each of this phone's characters, by id: the token that it must send back with an answer to the open roll. */
  tickets: Record<string, string>;
  /** For each of them too: the latest lines about it, newest first. */
  lines: Record<string, SeenEvent[]>;
  /** The one of them that was chosen last. The phone's map and log are that one's. */
  reader: string | null;
}

/** What a phone holds. `view` is null until the GM puts a campaign on show. */
export interface PhoneState {
  view: PlayersView | null;
  seating: Seating;
}

/** The server sends an empty message this often, whatever happens, so that silence means a dead connection. */
export const HEARTBEAT_MS = 5000;

/** What the GM is told about the link. */
export interface SharingStatus {
  key: string;
  /** This machine, as each of its networks knows it. */
  hosts: string[];
  campaign: string | null;
  /** The ids of the characters that phones have chosen. */
  seated: string[];
  phones: number;
}

export function playersLink(origin: string, key: string): string {
  return `${origin}/#/play/${key}`;
}
