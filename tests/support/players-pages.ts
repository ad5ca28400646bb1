import { expect } from '@playwright/test';
import { playersLink } from '../../src/campaign/players/phone.ts';
import { Gm, SCREENS } from './gm.ts';
import { gmAt } from './prepared.ts';

/** Starts the command with --share, and gives the printed link as it is on loopback. */
export async function share(server, ...flags) {
  await server.stop();
  await server.start('--share', ...flags);
  return `${server.origin}/${/#\/play\/[\w-]+/.exec(server.output)[0]}`;
}

/** A phone of its own. All that it is sent is recorded, and its connection can be cut or made to fall silent. */
export async function phoneAt({ browser, watched }, link, name = undefined) {
  const page = await watched(await browser.newContext(SCREENS.phone)).newPage();
  const phone = Object.assign(new Gm(page), { received: [], requests: [], line: undefined });
  page.on('request', (request) => phone.requests.push(new URL(request.url()).pathname));
  await page.routeWebSocket(/players\/view/, (socket) => {
    const line = { cut: () => socket.close(), isSilent: false };
    phone.line = line;
    socket.connectToServer().onMessage((message) => {
      if (message) phone.received.push(message);
      if (!line.isSilent) socket.send(message);
    });
  });
  await page.goto(link);
  if (name) await choose(phone, name);
  return phone;
}

/** The GM at a shared campaign that starts at `state`. `phoneOf` opens its link on a new phone, as that character. */
export async function sharedGame({ page, server, browser, watched }, state, pictures = undefined) {
  const { key } = await (await server.api('sharing', { method: 'PUT' })).json();
  const link = playersLink(server.origin, key);
  const gm = await gmAt(page, server, state, pictures);
  return { gm, link, phoneOf: (name) => phoneAt({ browser, watched }, link, name) };
}

export async function choose(phone, name) {
  await phone.tap(name);
  await expect(phone.card(name)).toBeVisible();
}

export async function roll(phone, label, typed) {
  const form = phone.page.getByRole('form').filter({ hasText: label });
  await form.getByRole('textbox').fill(typed);
  await form.getByRole('button', { name: 'Send' }).tap();
}

export async function secondScreen(gm) {
  const opening = gm.page.waitForEvent('popup');
  await gm.inTaps(1, () => gm.tap('Second screen'));
  const screen = new Gm(await opening);
  await screen.page.setViewportSize({ width: 1920, height: 1080 });
  return screen;
}
