/** Odds and parts of the app come a moment after their screen. No button may move when they do, or a tap goes astray. */
import { newState } from '../../src/campaign/state.ts';
import { overlap } from '../../src/formats/label-places.ts';
import { readTextMap } from '../../src/formats/text-map.ts';
import { expect, test } from '../support/app.ts';
import { after } from '../support/arbitraries.ts';
import { SCREENS } from '../support/gm.ts';
import { tapSquare } from '../support/map.ts';
import { gmAt } from '../support/prepared.ts';

const NAMES = ['Ada', 'Bram', 'Cato', 'Dara', 'Edda', 'Finn'];
const SHEETS = {
  under: { hp: 60, bodilyDefense: 15, attributes: { physique: 5, dexterity: 5 } },
  'labyrinth-lord': { hp: 30, save: 12 },
};

/** Six in the outer ring of a source that lies in the middle of a hall. */
const hall = (rules, ...more) =>
  after(
    newState({ rules, seed: 1 }),
    { do: 'add', characters: NAMES.map((name) => ({ name, ...SHEETS[rules] })) },
    { do: 'add-map', name: 'Hall', map: readTextMap(Array(13).fill('.'.repeat(21)).join('\n')) },
    { do: 'add-source', level: 'moderate', band: 2, at: { x: 10, y: 6 } },
    ...NAMES.map((who, nth) => ({ do: 'place', who, at: { x: 6, y: 6 + nth - 3 } })),
    ...more,
  );

/** Keeps back every question to a worker, until `answer` lets one through. */
const holdQuestions = (page) =>
  page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.held = [];
    Worker.prototype.postMessage = function (...message) {
      held.push(() => {
        post.apply(this, message);
        return new Promise((done) => this.addEventListener('message', () => done(), { once: true }));
      });
    };
  });

/** Answers questions one by one, until none is awaited. */
async function answer(page) {
  const awaited = page.locator('[aria-busy=true]');
  await expect(awaited.first()).toBeAttached();
  await expect(async () => {
    await page.evaluate(() => held.shift()?.());
    expect(await awaited.count()).toBe(0);
  }).toPass({ intervals: [20] });
}

const boxesOf = (buttons) =>
  buttons.evaluateAll((all) => all.map((button) => button.getBoundingClientRect().toJSON()));
const placesOf = async (buttons) => (await boxesOf(buttons)).map(({ x, y }) => [x, y]);

async function expectStill(page, buttons) {
  await expect(buttons.first()).toBeVisible();
  const before = await placesOf(buttons);
  await answer(page);
  expect(await placesOf(buttons)).toEqual(before);
}

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);

    for (const [rules, harm, ...past] of [
      ['under', 'Nuke'],
      // A round makes them sick, so that Odds has their recovery to work out too.
      ['labyrinth-lord', 'Hit', { do: 'wait', for: '1 round' }],
    ])
      test(`${rules}: cards and dialogs keep still as their odds arrive`, async ({ page, server }) => {
        await holdQuestions(page);
        const gm = await gmAt(page, server, hall(rules, ...past));
        if (screen === 'phone') await gm.tap('Party');
        await expectStill(page, page.locator('.card-head button'));
        await expect(gm.card('Ada')).toContainText('Safe for');

        await gm.tap(harm);
        if (harm === 'Nuke') {
          await tapSquare(page, [10, 6]);
          await expect(gm.dialog.getByRole('button', { name: 'Zoom in' })).toBeVisible();
        }
        await expectStill(page, gm.dialog.getByRole('button'));
        await expect(gm.dialog).toContainText('% to survive');
        await gm.tap('Close');

        await gm.tap('Odds');
        await expectStill(page, gm.dialog.getByRole('button'));
      });

    test('a route’s buttons keep still, and Play comes late and where no other was', async ({
      page,
      server,
    }) => {
      await holdQuestions(page);
      const gm = await gmAt(page, server, hall('under'));
      await tapSquare(page, [6, 6]);
      await gm.tap('Route to…');
      await tapSquare(page, [16, 6]);
      const routes = page.getByRole('region', { name: 'Routes' });
      await expect(routes).toContainText('Working it out…');
      const controls = await boxesOf(page.getByRole('button'));
      const playable = page.locator('.way button:enabled');
      const [counts, places] = [new Set(), new Set()];
      await expect(async () => {
        counts.add(await playable.count());
        for (const box of await boxesOf(routes.getByRole('button'))) places.add(JSON.stringify(box));
        await page.evaluate(() => held.shift()?.());
        expect(counts).toContain(2);
      }).toPass({ intervals: [20] });
      expect(counts).not.toContain(1);
      expect(places.size).toBe(await routes.getByRole('button').count());
      for (const play of await boxesOf(playable))
        expect(controls.filter((control) => overlap(control, play))).toEqual([]);
    });
  });
}

test.describe('phone', () => {
  test.use(SCREENS.phone);

  test('the turn order has its room before its code has come', async ({ page, server }) => {
    const asked = new Promise((resolve) => page.route('**/turn-strip-*.js', resolve));
    const gm = await gmAt(page, server, hall('under'));
    await gm.tap('Turns');
    await gm.tap('Start the fight');
    await expect(gm.dialog).toBeHidden();
    const order = page.getByRole('list', { name: 'Turn order' });
    await expect(order).toBeHidden();
    const before = await page.locator('.action-bar').boundingBox();
    await (await asked).continue();
    await expect(order).toBeVisible();
    expect(await page.locator('.action-bar').boundingBox()).toEqual(before);
  });
});
