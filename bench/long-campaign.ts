import { type Campaign, newCampaign } from '../src/campaign/journal/campaign.ts';
import type { State } from '../src/campaign/state.ts';
import { after, sheet, startingState } from '../tests/support/arbitraries.ts';
import { doing, ROUND, savedStepByStep } from '../tests/support/moves.ts';

export const ACTIONS = 20_000;

/** Each tenth action puts the party right, so that nobody dies and makes for cheap rounds. */
const CURES = {
  under: { hp: 150, roundsExposed: 0, lost: { physique: 0, dexterity: 0 } },
  'labyrinth-lord': { hp: 60, sickness: 0, dead: false },
};

export function partyOfSix(system: keyof typeof CURES): State {
  const others = ['Di', 'Ed', 'Flo'].map((name) => sheet(system, name));
  return after(startingState(system), { do: 'add', characters: others });
}

/** Six characters in Low radiation, and their save as the server would have written it. */
export function longCampaign(
  actions: number,
  system: keyof typeof CURES = 'under',
): { campaign: Campaign; bytes: Uint8Array } {
  const party = partyOfSix(system);
  const who = party.creatures.map(({ id }) => id);
  const cure = doing({ do: 'set', who, to: CURES[system] });
  const intents = Array.from({ length: actions }, (_, nth) => (nth % 10 === 9 ? cure : ROUND));
  const saved = savedStepByStep(newCampaign(after(party, { do: 'expose', who, level: 'low' })), intents);
  if (saved.campaign.state.creatures.some(({ dead }) => dead)) throw new Error('Someone has died');
  return saved;
}
