import { exampleState } from '../../src/formats/example-campaign.ts';
import { expect, test } from '../support/app.ts';
import { after } from '../support/arbitraries.ts';
import { Gm, SCREENS } from '../support/gm.ts';
import { viewOf } from '../support/map.ts';
import { choose, roll, sharedGame } from '../support/players-pages.ts';

const STATE = after(
  exampleState('under', 1),
  { do: 'place', who: 'Mara', at: { x: 10, y: 7 } },
  { do: 'set-source', source: 'Ore cart', level: 'moderate' },
  { do: 'set', who: 'Mara', to: { realDice: ['attack'], geiger: true } },
);

/** Takes away what Chrome 90, Firefox 91 or Safari 15 lacks. */
function removeNewerFeatures() {
  const lists = 'at findLast findLastIndex toReversed toSorted toSpliced with';
  const newer = [
    [Array.prototype, lists],
    [Object.getPrototypeOf(Uint8Array.prototype), lists],
    [String.prototype, 'at isWellFormed toWellFormed'],
    [Object, 'hasOwn groupBy'],
    [Map, 'groupBy'],
    [Array, 'fromAsync'],
    [Promise, 'withResolvers try'],
    [Set.prototype, 'union intersection difference isSubsetOf isSupersetOf isDisjointFrom'],
    [Iterator.prototype, 'map filter take drop flatMap reduce toArray forEach some every find'],
    [AbortSignal, 'timeout any'],
    [AbortSignal.prototype, 'reason throwIfAborted'],
    [URL, 'canParse parse'],
    [Crypto.prototype, 'randomUUID'],
    [Navigator.prototype, 'userActivation locks vibrate'],
    [Document.prototype, 'fullscreenEnabled startViewTransition'],
    [Element.prototype, 'checkVisibility'],
    [HTMLFormElement.prototype, 'requestSubmit'],
    [SubmitEvent.prototype, 'submitter'],
    [Path2D.prototype, 'roundRect'],
    [CanvasRenderingContext2D.prototype, 'roundRect reset createConicGradient letterSpacing filter'],
    [window, 'structuredClone OffscreenCanvas BroadcastChannel HTMLDialogElement Iterator'],
    [window, 'requestIdleCallback reportError'],
  ];
  for (const [owner, names] of newer) for (const name of names.split(' ')) delete owner[name];
}

/** Misspells the newer CSS, so that it is passed over as an old browser would. */
async function removeNewerStyles(route) {
  const response = await route.fetch();
  const newer = /(?<=:)(has\(|focus-visible)|color-mix\(|(?<=\d)dvh|container|(?<=[{;])(rotate|translate):/g;
  await route.fulfill({ response, body: (await response.text()).replace(newer, 'x$&') });
}

async function layerOf(page, name) {
  await viewOf(page);
  return page.locator(`canvas[data-layer=${name}]`).evaluate((canvas) => canvas.toDataURL());
}

test('a browser five years old plays and watches, and is told that it cannot be the GM', async ({
  page,
  server,
  browser,
  watched,
}) => {
  const { gm, link } = await sharedGame({ page, server, browser, watched }, STATE);
  const old = watched(await browser.newContext(SCREENS.phone));
  await old.addInitScript(removeNewerFeatures);
  await old.route('**/*.css', removeNewerStyles);
  const phone = new Gm(await old.newPage());
  await phone.page.goto(link);
  await choose(phone, 'Mara');
  await gm.tap('Next round');
  await roll(phone, 'Attack', '19');
  await expect(phone.clock).toHaveText('Day 1, 06:00:06');
  await expect(phone.page.getByRole('meter')).toBeVisible();
  await phone.inspect('old-phone');
  for (const tab of ['Party', 'Log', 'Map']) await phone.tap(tab);
  expect(await phone.page.locator('.seen').boundingBox()).toMatchObject(SCREENS.phone.viewport);

  await phone.tap('Change character');
  const modern = new Gm(await watched(await browser.newContext(SCREENS.phone)).newPage());
  await modern.page.goto(link);
  for (const tv of [phone, modern]) {
    await tv.page.setViewportSize({ width: 1280, height: 720 });
    await tv.tap(/^Just watch/);
  }
  for (const layer of ['ground', 'marks'])
    expect(await layerOf(phone.page, layer)).toBe(await layerOf(modern.page, layer));
  await phone.inspect('old-tv');

  await phone.page.goto(server.address);
  await expect(phone.page.getByRole('alert')).toContainText(/Safari 16\.4.*players’ link will work/);
  await old.addInitScript(() => Object.defineProperty(window, 'localStorage', { value: null }));
  await phone.page.goto(link);
  await expect(phone.page.getByRole('heading')).toHaveText('This browser blocks storage');
  await old.addInitScript(() => delete window.createImageBitmap);
  await phone.page.reload();
  await expect(phone.page.getByRole('heading')).toHaveText('This browser is too old');
  await expect(phone.page.getByRole('alert')).toContainText('Safari 15');
});

test('a players’ page that fails says so, and shows no part of a map', async ({
  page,
  server,
  browser,
  watched,
}) => {
  const { gm, link } = await sharedGame({ page, server, browser, watched }, exampleState('under', 1));
  const tv = new Gm(await (await browser.newContext()).newPage());
  await tv.page.goto(link);
  await tv.tap(/^Just watch/);
  await viewOf(tv.page);
  const layers = tv.page.locator('canvas:visible');
  const whole = await layers.count();

  const fillText = await tv.page.evaluateHandle(() => CanvasRenderingContext2D.prototype.fillText);
  await tv.page.evaluate(() => delete CanvasRenderingContext2D.prototype.fillText);
  await tv.tap('Zoom in');
  await expect(tv.page.getByRole('alert')).toContainText('The map could not be drawn');
  await expect(layers).toHaveCount(0);
  await expect(tv.card('Mara')).toBeVisible();
  await tv.inspect('map-fault');
  await fillText.evaluate(
    (method) => void Object.assign(CanvasRenderingContext2D.prototype, { fillText: method }),
  );
  await tv.tap('Zoom out');
  await expect(layers).toHaveCount(whole);
  await expect(tv.page.getByRole('alert')).toBeHidden();

  await tv.page.evaluate(() => delete JSON.parse);
  await gm.tap('Next round');
  await expect(tv.page.getByRole('heading')).toHaveText(['This screen has stopped']);
  await tv.page.context().close();
});
