import { newState } from '../../src/campaign/state.ts';
import { expect, test } from '../support/app.ts';
import { after, NAMES, sheet } from '../support/arbitraries.ts';
import { SCREENS } from '../support/gm.ts';
import { holdThrough, tapSquare } from '../support/map.ts';
import { gmAt } from '../support/prepared.ts';

const party = after(newState({ rules: 'under', seed: 1 }), {
  do: 'add',
  characters: NAMES.map((name) => sheet('under', name, { attributes: { physique: 9, dexterity: 9 } })),
});

test.describe('phone', () => {
  test.use(SCREENS.phone);

  test('the party waits by the hour, and then marches for a week through fallout', async ({
    page,
    server,
  }) => {
    const gm = await gmAt(page, server, party);
    await page.getByLabel('Pace').selectOption('Each hour');
    await gm.tap('Low', page.getByRole('group', { name: 'Level for everyone' }));
    await gm.inTaps(2, async () => {
      await gm.tap('Cy');
      await gm.dialog.getByLabel('Away').check();
    });
    await gm.inspectBothSizes('away');
    await gm.tap('Close');
    await gm.tap('Menu');
    await expect(gm.dialog.locator('.shortcuts')).toContainText('Next hour');
    await gm.tap('Close');
    await gm.tap('Next hour');
    await expect(gm.clock).toContainText('07:00');
    await expect(gm.card('Bo')).toContainText(/Acts in 1 h.*Safe for about \d+ more hours/);
    await expect(gm.card('Cy')).toContainText('Away: time stands still');
    await gm.inspectBothSizes('hourly');
    await gm.tap('Gear');
    await gm.tap(/^Warding charm/);
    await expect(gm.card('Bo')).toContainText('Warding charm');
    await expect(gm.card('Cy')).not.toContainText('Warding charm');
    await gm.tap('Undo');

    await page.keyboard.press('m');
    await gm.tap(/^Overland/);
    await tapSquare(page, [5, 15]);
    await gm.tap('Bring the party here');
    await gm.tap('Source');
    await gm.tap(/^Moderate source/);
    await tapSquare(page, [19, 15]);
    await page.keyboard.press('m');
    await expect(gm.dialog).toBeVisible();
    await gm.inspectBothSizes('maps');
    await gm.tap('Close');

    const letGo = await holdThrough(page, [5, 15], [7, 15]);
    await expect(page.getByRole('status', { name: 'This move' })).toContainText(
      /Ada: 12 miles.*24 miles a day · with 1 other.*In 1 day/,
    );
    await gm.inspect('drag');
    await letGo();
    await gm.tap('Next day');
    await page.keyboard.press('Escape');
    await gm.inTaps(4, async () => {
      await tapSquare(page, [7, 15]);
      await gm.inspectBothSizes('token');
      await gm.tap('March to…');
      await tapSquare(page, [35, 15]);
      await expect(page.getByText(/168 miles in 7 days/).first()).toBeVisible();
      await gm.inspectBothSizes('route');
      await gm.tap(/^March the shortest/);
    });
    await expect(gm.dialog).toContainText(/1 week later.*Travelled 168 miles/);
    await gm.inspectBothSizes('summary');
    await gm.tap('Done');
    await gm.tap('Party');
    await gm.tap('Odds');
    await expect(gm.dialog).toContainText('After 10 days');
  });
});

test('a chosen pace reaches a newcomer, and outlasts a source', async ({ page, server }) => {
  const gm = await gmAt(page, server, party);
  const pace = page.getByRole('combobox', { name: 'Pace' });
  await pace.selectOption('Each hour');
  await gm.tap('Add character');
  await page.keyboard.type('Latecomer');
  await gm.tap('Add');
  await expect(gm.card('Latecomer')).toBeAttached();
  await expect(pace).toHaveValue('1 hour');
  await gm.tap('Source');
  await gm.dialog.locator('.tile').first().click();
  await expect(gm.card('Latecomer')).toContainText('Acts in 1 h');
  await expect(pace).toHaveValue('1 hour');
});
