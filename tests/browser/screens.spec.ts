import { execute } from '../../src/campaign/execute.ts';
import { exampleState } from '../../src/formats/example-campaign.ts';
import { expect, test } from '../support/app.ts';
import { Gm, SCREENS } from '../support/gm.ts';
import { board, tapSquare } from '../support/map.ts';
import { gmAt } from '../support/prepared.ts';

const NAMES = [
  'Seraphina Thistlewood-Vane',
  'Brother Aldous of the Ninth Gate',
  'Grimbold Ironfoot',
  'Lady Isolde de Montmorency',
  'Pip Underbough',
  'Kazimierz the Unwashed',
];

/** Six in the example's mine, each hit once by High radiation. */
function ailingParty() {
  const steps = [
    { do: 'remove', who: ['Mara', 'Tobin', 'Ilse'] },
    {
      do: 'add',
      characters: NAMES.map((name) => ({
        name,
        hp: 300,
        bodilyDefense: 14,
        attributes: { physique: 5, dexterity: 5 },
      })),
    },
    { do: 'expose', who: NAMES, level: 'high' },
    { do: 'wait', for: '1 round' },
    { do: 'place', who: NAMES, at: { x: 16, y: 5 } },
  ];
  return execute(exampleState('under', 5), { do: 'sequence', title: 'Set up', steps }).state;
}

for (const [screen, options] of Object.entries({
  ...SCREENS,
  'phone on its side': { ...SCREENS.phone, viewport: { width: 844, height: 390 } },
  tablet: { ...SCREENS.phone, viewport: { width: 820, height: 1180 } },
})) {
  test.describe(screen, () => {
    test.use(options);

    test('the map has room, and a panel leaves its buttons free', async ({ page, server }) => {
      const gm = await gmAt(page, server, ailingParty());
      expect((await board(page).boundingBox()).height).toBeGreaterThan(280);
      await tapSquare(page, [16, 5]);
      await expect(page.getByRole('region', { name: 'Selected token' })).toBeInViewport({ ratio: 0.99 });
      await gm.tap('Zoom in');
      await gm.tap('Next round');
      await gm.inspect('six');
    });
  });
}

test.describe('laptop', () => {
  test.use(SCREENS.laptop);

  test('all of six ailing characters is in view beside a map', async ({ page, server }) => {
    const gm = await gmAt(page, server, ailingParty());
    for (const name of NAMES)
      await expect(gm.card(name)).toContainText(/on checks.*Illness.*lowered.*(collapse|Safe for|to die)/);
    for (const name of NAMES) await expect(gm.card(name)).toBeInViewport({ ratio: 0.99 });
    await gm.tap('Tall log');
    const log = await page.getByRole('region', { name: 'Log' }).boundingBox();
    expect(log.height).toBeGreaterThan(500);
  });

  test('a copy shows that it is not in the party, and can join it', async ({ page, server }) => {
    const gm = await new Gm(page).arrive(server.address);
    await gm.start('Under', 'Try the example');
    await gm.tap('Copy Mara');
    await expect(page.locator('.cards > h2 ~ [aria-label="Mara 2"]')).toBeVisible();
    await gm.tap('Mara 2');
    await gm.tap('Clear', gm.dialog);
    const offer = page.getByRole('button', { name: 'Bring the party here' });
    await expect(offer).toBeHidden();
    await gm.tap('Mara 2');
    await gm.dialog.getByLabel('In the party').check();
    await gm.tap('Close');
    await expect(page.getByText('Monsters and NPCs')).toBeHidden();
    await expect(offer).toBeVisible();
  });

  test('loading the app and its odds breaks no content security policy', async ({ page, server }) => {
    await page.addInitScript(() =>
      addEventListener('securitypolicyviolation', ({ blockedURI }) =>
        sessionStorage.setItem('blocked', blockedURI),
      ),
    );
    const gm = await new Gm(page).arrive(server.address);
    await gm.start('Labyrinth Lord', 'Try the example');
    await expect(gm.card('Hild')).toContainText('later sickness aside');
    expect(await page.evaluate(() => sessionStorage.getItem('blocked'))).toBeNull();
  });
});

test.describe('phone', () => {
  test.use(SCREENS.phone);

  test('a double tap makes one campaign, and presses nothing that it uncovers', async ({ page, server }) => {
    const gm = await new Gm(page).arrive(server.address);
    await page.getByRole('button', { name: 'Try the example' }).first().dblclick();
    await gm.tap('Preview');
    await gm.dialog.getByRole('button', { name: 'Apply' }).dblclick();
    await expect(gm.dialog).toBeHidden();
    await expect(gm.clock).toHaveText('Day 1, 06:00:06');
    await page.getByRole('button', { name: 'Next round' }).dblclick();
    await expect(gm.clock).toHaveText('Day 1, 06:00:18');
    await page.getByRole('link', { name: 'All campaigns' }).click();
    await expect(page.getByText('The Glowing Seam')).toHaveCount(1);
  });
});
