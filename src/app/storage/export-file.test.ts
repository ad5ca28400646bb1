import { expect, test } from 'vitest';
import { newCampaign } from '../../campaign/journal/campaign.ts';
import { newState } from '../../campaign/state.ts';
import { readCampaign, writeCampaign } from '../../formats/campaign-file.ts';
import { exportFile } from './export-file.ts';

test('an export made in pieces is the same file as one made at once', async () => {
  const campaign = newCampaign(newState({ rules: 'under', seed: 1 }));
  const picture = Uint8Array.from({ length: 2_000_000 }, (_, at) => at % 251);
  const file = Buffer.from(await (await exportFile(campaign, [['map', new Blob([picture])]])).arrayBuffer());
  expect(file.equals(writeCampaign(campaign, new Map([['map', picture]])))).toBe(true);
  expect(Buffer.compare(readCampaign(file).pictures.get('map'), picture)).toBe(0);
});
