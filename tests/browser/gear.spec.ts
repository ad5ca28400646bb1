import { expect, test } from '../support/app.ts';
import { SCREENS } from '../support/gm.ts';
import { emptyGame, gmAt } from '../support/prepared.ts';

test.describe('phone', () => {
  test.use(SCREENS.phone);

  test('a GM dresses the party, compares gear, and is stopped when a suit runs out', async ({
    page,
    server,
  }) => {
    const gm = await gmAt(page, server, emptyGame('under'));
    for (const name of ['Mara', 'Tobin']) await gm.add(name);

    await gm.inTaps(2, async () => {
      await gm.tap('Gear');
      await gm.tap(/^Sealed suit/);
    });
    for (const name of ['Mara', 'Tobin'])
      await expect(gm.card(name)).toContainText('Sealed suit ends in 4 h');

    await gm.tap('Gear');
    await gm.tap('Mara');
    await gm.tap('New item');
    await page.keyboard.type('Grandmother’s <b>amulet</b>');
    await gm.dialog.getByLabel(/^Adds to/).fill('3');
    await gm.dialog.getByLabel('High counts as').selectOption('Moderate');
    await gm.dialog.getByLabel('Lasts').fill('a while');
    await gm.tap('Put it on, and remember it');
    await expect(gm.dialog).toContainText('not a unit of time');
    await gm.dialog.getByLabel('Lasts').fill('');
    await gm.inspectBothSizes('gear-form');
    await gm.tap('Put it on, and remember it');
    await expect(gm.card('Mara')).toContainText('<b>amulet</b>');
    await expect(gm.card('Tobin')).not.toContainText('amulet');

    await page.reload();
    await gm.inTaps(3, async () => {
      await gm.tap('Gear');
      await gm.tap('Tobin');
      await gm.tap(/^Grandmother/);
    });
    await expect(gm.card('Tobin')).toContainText('amulet');
    await gm.tap('Gear');
    await gm.tap(/^Take off Grandmother/);
    await gm.tap('Close');
    await expect(gm.card('Mara')).not.toContainText('amulet');

    await page.getByRole('group', { name: 'Level for everyone' }).getByText('Low').click();
    await expect(gm.card('Mara')).toContainText('Counts as clear');
    await gm.tap('Odds');
    const figures = gm.dialog.getByRole('table', { name: 'With gear and without' });
    await expect(figures.getByRole('row', { name: /^As now/ })).toHaveText('As now: Sealed suit0%0%60');
    await expect(figures.getByRole('row', { name: /^None/ })).not.toContainText('60');
    await gm.tap('Close');

    await gm.tap('Skip time');
    await gm.tap('1 day');
    await expect(gm.dialog).toContainText("Mara's gear has run out in Low radiation.");
    await expect(gm.clock).toContainText('Day 1, 10:00');
  });
});
