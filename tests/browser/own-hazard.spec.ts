import { writeHouseRules } from '../../src/formats/house-rules-file.ts';
import { newRules } from '../../src/rules/rules.ts';
import { expect, test } from '../support/app.ts';
import { drop, saved } from '../support/files.ts';
import { Gm, SCREENS } from '../support/gm.ts';
import { secondScreen } from '../support/players-pages.ts';

const RADIATION = /.{0,80}(radiat|radioact|geiger|fallout).{0,40}/i;

function box(gm, row: string, label: string) {
  return gm.dialog.getByRole('group', { name: row, exact: true }).getByLabel(label, { exact: true });
}

test.describe('phone', () => {
  test.use(SCREENS.phone);

  test('a GM builds a hazard, plays it, and changes it in mid-campaign', async ({ page, server }) => {
    const gm = await new Gm(page).arrive(server.address);
    const preview = gm.dialog.locator('.preview');
    await gm.tap('Build a hazard');
    await expect(preview.getByRole('row', { name: /^Class 10.*%/ })).toBeAttached();
    await gm.inspectBothSizes('builder');

    await gm.dialog.getByRole('button', { name: /^From scratch/ }).click();
    await gm.dialog.getByLabel('Name of the hazard').fill('miasma');
    await gm.dialog.getByRole('checkbox', { name: 'Characters roll a save' }).check();
    await box(gm, 'Level 1', 'Difficulty').fill('11');
    await box(gm, 'Level 1', 'Damage').fill('20');
    // The sample character has +3 to save, and lives through one failure but not two.
    await expect(preview.getByRole('row', { name: /^Light/ })).toContainText(/0%\s*28.2%\s*91.4%/);
    await gm.tap('Add a level');
    await page.keyboard.type('Reeking');
    await box(gm, 'Level 2', 'Difficulty').fill('30');
    await box(gm, 'Level 2', 'Points').fill('2');
    await box(gm, 'Level 2', 'Damage').fill('2d');

    // What is half typed is neither used nor lost.
    await gm.tap('Start a campaign');
    await expect(gm.dialog.getByRole('status').first()).toContainText('Level 2, Damage: "2d" is not dice');
    await page.reload();
    await gm.tap('Build a hazard');
    await expect(box(gm, 'Level 2', 'Damage')).toHaveValue('2d');
    await box(gm, 'Level 2', 'Damage').fill('3');

    await gm.dialog.getByRole('checkbox', { name: 'Points do something' }).check();
    await gm.dialog.getByLabel('Name of the track').fill('Rot');
    await gm.tap('Add a step');
    await page.keyboard.type('Feverish');
    await box(gm, 'Step 1', 'At points').fill('2');
    await box(gm, 'Step 1', 'To saves').fill('-1');
    await expect(preview).toContainText(
      'Every round in Reeking miasma, a character rolls 1d20 + their save, and needs 30 or more. A failure costs 3 damage and 2 points of Rot.',
    );
    await gm.inspectBothSizes('builder-track');
    const file = await saved(gm, 'Save to a file');
    await gm.tap('Start a campaign');

    await gm.add('Wren', { HP: 30, Save: 2 });
    // The builder's styles stay loaded, and must not reach the table's buttons.
    await expect(page.getByRole('button', { name: 'Preview' })).toHaveCSS('flex-direction', 'row');
    await gm.tap('Reeking', gm.card('Wren'));
    await gm.tap('Next round');
    await expect(gm.card('Wren')).toContainText(/27.*Feverish.*Rot 2/s);
    await gm.inspectBothSizes('own-hazard');

    await gm.tap('Menu');
    await gm.tap('Change the hazard');
    await box(gm, 'Level 2', 'Name').fill('Foul');
    await gm.tap('Move level 2 up');
    await expect(preview).toContainText('The level Reeking is now called Foul.');
    await gm.tap('Use these changes');
    await expect(gm.card('Wren').getByRole('button', { name: 'Foul', pressed: true })).toBeVisible();

    await gm.tap('Menu');
    await gm.tap('Change the hazard');
    await gm.dialog
      .locator('input[type=file]')
      .setInputFiles({ name: 'miasma.json', mimeType: 'application/json', buffer: file });
    await gm.dialog.getByLabel('Foul is gone. For Wren, it becomes').selectOption('Reeking');
    await gm.inspectBothSizes('builder-change');
    await gm.tap('Use these changes');
    await expect(gm.card('Wren').getByRole('button', { name: 'Reeking', pressed: true })).toBeVisible();
  });
});

test('a hazard from a file starts a campaign, in which downAt is set and cleared', async ({
  page,
  server,
}) => {
  const gm = await new Gm(page).arrive(server.address);
  const numbers = { hazard: 'cold', levels: [{ name: 'Biting', damage: 5 }] };
  await expect(page.getByRole('button', { name: 'Build a hazard' })).toBeVisible();
  await drop(page, { 'cold.json': writeHouseRules(newRules('custom', { numbers })) });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cold');
  await gm.add('Wren', { HP: 8 });
  await gm.tap('Biting', gm.card('Wren'));
  await gm.tap('Next round');
  for (const [typed, line] of [
    ['3', 'Wren collapses'],
    ['', 'Wren wakes up'],
  ]) {
    await gm.tap('Menu');
    await gm.tap('Rules and settings');
    await gm.dialog.getByLabel(/unconscious while its HP/).fill(typed);
    await page.keyboard.press('Enter');
    await gm.tap('Close');
    await expect(gm.log).toContainText(line);
  }
});

test('no screen of a campaign about spores speaks of radiation', async ({ page, server }) => {
  const gm = await new Gm(page).arrive(server.address);
  await gm.start('Your own hazard', 'Try the example');
  const expectOwnWords = async (shown = page) => {
    // Markup holds labels and hints that the visible text does not. Classes, keys and stored values are not words.
    const markup = (await shown.locator('body').innerHTML()).replace(/ (class|name|value)="[^"]*"/g, '');
    expect(markup.match(RADIATION)?.[0]).toBeUndefined();
  };
  const look = async (...taps: (string | RegExp)[]) => {
    for (const name of taps) await gm.tap(name);
    await expect(gm.dialog).toBeVisible();
    await expect(gm.dialog.locator('[aria-busy=true]')).toHaveCount(0);
    await expectOwnWords();
    await page.keyboard.press('Escape');
  };
  await gm.tap('Next round');
  await expect(gm.log).toContainText('spores');
  await gm.inspect('spores');
  await expectOwnWords();
  for (const name of ['Ysolde', 'Add character', 'Source', 'Skip time', 'Odds', 'Gear', 'Menu'])
    await look(name);
  for (const name of ['Players', 'Export or print map', 'Rules and settings', 'Change the hazard'])
    await look('Menu', name);
  await gm.tap('Gear');
  await page.keyboard.type('Mask');
  await gm.dialog.getByLabel('Adds to saves').fill('2');
  await gm.tap('Put it on, and remember it');
  await page.evaluate(() => {
    window.print = () => {};
  });
  await gm.tap('Menu');
  await gm.tap('Print rules card');
  await expect(page.locator('.rules-card')).toContainText(/Spore load.*GearMask: \+2 to saves\./);
  await expectOwnWords();
  await gm.tap('Menu');
  const { page: players } = await secondScreen(gm);
  await expect(players.getByText('Ysolde').first()).toBeVisible();
  await expectOwnWords(players);
});
