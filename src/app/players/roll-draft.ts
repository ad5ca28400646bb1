/** What a player has typed for a roll and not yet sent. It outlasts a reload of the page, and a restart of the server. */

export interface OpenRoll {
  who: string;
  /** What is rolled, and when. */
  roll: string;
  ticket: string;
  connection: string;
}

const itemOf = (who: string): string => `hotzone-roll-${who}`;

export function keepDraft(open: OpenRoll, text: string): void {
  if (text) localStorage.setItem(itemOf(open.who), JSON.stringify({ ...open, text }));
  else localStorage.removeItem(itemOf(open.who));
}

export function draftFor({ who, roll, ticket, connection }: OpenRoll): string {
  const kept: (OpenRoll & { text: string }) | null = JSON.parse(localStorage.getItem(itemOf(who)) ?? 'null');
  // A restarted server gives the same roll a new ticket. On one connection, a new ticket is a new roll.
  return kept?.roll === roll && (kept.ticket === ticket || kept.connection !== connection) ? kept.text : '';
}
