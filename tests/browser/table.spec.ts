import { readFileSync } from 'node:fs';
import { execute } from '../../src/campaign/execute.ts';
import { newState } from '../../src/campaign/state.ts';
import { expect, test } from '../support/app.ts';
import { after } from '../support/arbitraries.ts';
import { Gm, SCREENS } from '../support/gm.ts';
import { emptyGame, gmAt } from '../support/prepared.ts';

test.describe('phone', () => {
  test.use(SCREENS.phone);

  test('rulings and house rules are changed, saved to a file and loaded elsewhere', async ({
    page,
    server,
  }) => {
    const gm = await new Gm(page).arrive(server.address);
    const openSettings = async () => {
      await gm.tap('Menu');
      await gm.tap('Rules and settings');
    };
    await gm.start('Labyrinth Lord');
    await gm.tap('Menu');
    await expect(gm.dialog).toContainText(server.data);
    await gm.inspectBothSizes('menu');
    await gm.tap('Rules and settings');
    await gm.tap(/^Roll again A symptom that they already have is rolled again/);
    await gm.inspectBothSizes('rulings');
    await gm.tap('House rules');
    await gm.dialog.getByLabel('Low', { exact: true }).fill('1d');
    await gm.tap('Use these numbers');
    await expect(gm.dialog.getByRole('alert')).toContainText('"1d" is not dice');
    await gm.dialog.getByLabel('Low', { exact: true }).fill('1d4');
    await gm.tap('Add a symptom');
    await gm.dialog.getByLabel('11. Name').fill('Green Glow');
    await gm.tap('Use these numbers');
    await gm.inspectBothSizes('house-rules');
    const saving = page.waitForEvent('download');
    await gm.tap('Save to a file');
    const file = await (await saving).path();
    expect(JSON.parse(readFileSync(file, 'utf8')).rules.rulings.repeatSymptom).toBe('reroll');

    await gm.tap('Close');
    await page.getByRole('link', { name: 'All campaigns' }).click();
    await gm.start('Labyrinth Lord');
    await openSettings();
    await gm.tap('House rules');
    await gm.dialog.locator('input[type=file]').setInputFiles(file);
    await expect(gm.dialog.getByLabel('11. Name')).toHaveValue('Green Glow');
    await gm.tap('Close');
    await gm.add('Hild');
    await gm.tap('Low', gm.card('Hild'));
    await expect(gm.card('Hild')).toContainText('Next hit 1d4');
  });

  test('a monster of the GM’s own is saved, and placed in two taps', async ({ page, server }) => {
    const gm = await gmAt(page, server, emptyGame('under'));
    await gm.tap('Source');
    await gm.dialog.getByLabel('Name').fill('Cobalt wyrm');
    await gm.dialog.getByLabel('HP, if a monster').fill('300');
    await gm.tap('Severe');
    await gm.tap('Save as ready-made');
    await gm.tap('Close');
    await gm.inTaps(2, async () => {
      await gm.tap('Source');
      await gm.tap(/^Cobalt wyrm/);
    });
    await expect(gm.card('Cobalt wyrm')).toContainText(/300 HP.*Emits Severe/);
  });
});

test('slips hold no hidden creature and no hidden sickness', async ({ page, server }) => {
  await page.addInitScript(() => Object.assign(window, { print() {} }));
  const names = ['Ada', 'Bo', 'Lurker'];
  const state = after(
    emptyGame('labyrinth-lord'),
    { do: 'add', characters: names.map((name) => ({ name, hp: 20, save: 12 })) },
    { do: 'set', who: 'Bo', to: { sicknessHidden: true } },
    { do: 'set', who: 'Lurker', to: { hidden: true } },
    ...names.map((who) => ({ do: 'set', who, to: { sickness: 5 } })),
  );
  const gm = await gmAt(page, server, state);
  await expect(gm.card('Bo')).toContainText(/sick/i);
  await gm.tap('Menu');
  await gm.tap('Print status slips');
  await expect(page.locator('.slip h2')).toHaveText(['Ada', 'Bo']);
  await expect(page.locator('.slip').first()).toContainText(/sick/i);
  await expect(page.locator('.slip').last()).not.toContainText(/sick/i);
});

for (const system of ['Under', 'Labyrinth Lord']) {
  test(`${system}: slips, the rules card and the log print, and the log is copied`, async ({
    page,
    context,
    server,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.addInitScript(() =>
      Object.assign(window, { print: () => sessionStorage.setItem('printed', 'yes') }),
    );
    const gm = await new Gm(page).arrive(server.address);
    await gm.start(system);
    const name = '<img src=x onerror=alert(1)>';
    await gm.add(name, { HP: 200 });
    await gm.add('Tobin');
    await gm.tap('High', gm.card(name));
    await gm.tap('Next round');
    const choose = (label) =>
      gm.inTaps(2, async () => {
        await gm.tap('Menu');
        await gm.tap(label);
      });
    for (const [label, text] of [
      ['Print status slips', name],
      ['Print rules card', /Sealed suit \(Hotzone's\): Low counts as clear.*for 4 hours.*Rulings in force/],
      ['Print log', `High radiation hits ${name}`],
    ]) {
      await page.evaluate(() => sessionStorage.removeItem('printed'));
      await choose(label);
      await expect(page.locator('.paper')).toContainText(text);
      expect(await page.evaluate(() => sessionStorage.printed)).toBe('yes');
      const folder = process.env.HOTZONE_SHOTS;
      const pdf = await page.pdf({ format: 'Letter', path: folder && `${folder}/${system} ${label}.pdf` });
      expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
    }
    await expect(page.locator('img')).toHaveCount(0);
    await choose('Copy log as Markdown');
    await expect(page.getByRole('status').filter({ hasText: 'copied' })).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
      '- High radiation hits \\<img src=x',
    );
  });
}

test('a round is played with the keyboard alone', async ({ page, server }) => {
  const gm = await new Gm(page).arrive(server.address);
  const press = async (locator) => {
    await expect(locator).toBeVisible();
    for (let tabs = 0; !(await locator.evaluate((element) => element === document.activeElement)); tabs++) {
      expect(tabs).toBeLessThan(80);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  };
  await press(page.getByRole('button', { name: 'New campaign' }).first());
  await expect(gm.clock).toBeVisible();
  await page.keyboard.press('a');
  await gm.enter('Mara');
  await press(gm.card('Mara').getByRole('button', { name: 'High' }));
  await page.keyboard.press('n');
  await press(gm.log.getByRole('button', { name: /^High radiation hits Mara/ }));
  await expect(gm.log).toContainText('against Bodily Defense 15');
  const name = gm.card('Mara').getByRole('button', { name: 'Mara', exact: true });
  await press(name);
  await page.keyboard.press('Escape');
  await expect(name).toBeFocused();
  await page.keyboard.press('Control+z');
  await expect(gm.card('Mara')).toContainText('60 / 60 HP');
  expect(await page.evaluate(() => sessionStorage.taps)).toBeUndefined();
});

test('the same seed gives the same dice in the browser and in Node', async ({ page, server }) => {
  const gm = await new Gm(page).arrive(server.address);
  await gm.start('Under');
  await gm.add('Mara', { HP: 900 });
  await gm.tap('Nuke');
  await gm.enter('0');
  const characters = [
    { name: 'Mara', hp: 900, bodilyDefense: 15, attributes: { physique: 5, dexterity: 5 } },
  ];
  const { state } = execute(newState({ rules: 'under', seed: 7 }), { do: 'add', characters });
  const [mara] = execute(state, { do: 'blast', distances: { Mara: 0 } }).state.creatures;
  await expect(gm.card('Mara')).toContainText(`${mara.hp} / 900 HP`);
});
