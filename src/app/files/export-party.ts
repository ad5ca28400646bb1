import type { State } from '../../campaign/state.ts';
import { partyCsvOf } from '../../formats/party-export.ts';
import { download } from '../ui/download.ts';

export function exportParty(state: State): void {
  download(`${state.name} party.csv`, new Blob([partyCsvOf(state)], { type: 'text/csv' }));
}
