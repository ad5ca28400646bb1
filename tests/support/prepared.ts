import { expect, type Page } from '@playwright/test';
import { newCampaign } from '../../src/campaign/journal/campaign.ts';
import { writeSave } from '../../src/campaign/save/write-save.ts';
import { newState, type State } from '../../src/campaign/state.ts';
import { Gm } from './gm.ts';
import { viewOf } from './map.ts';
import type { TestServer } from './server.ts';

/** A campaign with nothing in it yet, and the seed that `Gm.arrive` would give it. */
export const emptyGame = (rules: string) => newState({ rules, seed: 7 });

/** Hands the server a campaign that starts at `state`, and goes straight to it. Most tests begin here. */
export async function gmAt(
  page: Page,
  server: TestServer,
  state: State,
  pictures = new Map<string, Uint8Array>(),
) {
  const id = crypto.randomUUID();
  const put = async (path: string, body: Uint8Array) =>
    expect(await (await server.api(`campaigns/${id}${path}`, { method: 'PUT', body })).text()).toBe('');
  await put('', writeSave(newCampaign(state)));
  for (const [name, bytes] of pictures) await put(`/pictures/${name}`, bytes);
  const gm = await new Gm(page).arrive(`${server.address}#/c/${id}`);
  await expect(gm.clock).toBeVisible();
  if (state.shown !== null) await viewOf(page);
  return gm;
}
