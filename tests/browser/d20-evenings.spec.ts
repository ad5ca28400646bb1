import { SHIPPED } from '../../src/rules/shipped.ts';
import { expect, test } from '../support/app.ts';
import { Gm, SCREENS } from '../support/gm.ts';
import { phoneAt, roll, share } from '../support/players-pages.ts';

test.describe('on a phone', () => {
  test.use(SCREENS.phone);

  test('every way to start is in sight, in the shipped order', async ({ page, server }) => {
    await new Gm(page).arrive(server.address);
    const games = page.locator('.rule-sets section');
    await expect(games.getByRole('heading')).toHaveText(SHIPPED.map(({ label }) => label));
    for (const button of await games.getByRole('button').all())
      await expect(button).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('heading', { name: 'Your campaigns' })).toBeInViewport({ ratio: 1 });
  });

  test('Pathfinder: drain, a bad night and a temple', async ({ page, server }) => {
    const gm = await new Gm(page).arrive(server.address);
    await gm.inTaps(1, () => gm.start('Pathfinder'));
    await gm.add('Nim', { HP: 37, Fortitude: 3, Level: 7, Strength: 4, Constitution: 13 }, 'Every roll');
    const nim = gm.card('Nim');
    await gm.tap('High', nim);
    await expect(nim).toContainText('Fort +3 against DC 22, saves on 19, or 2d4 drain');

    await gm.tap('Next round');
    await gm.enter('18', '4');
    await expect(nim).toContainText(
      /23 \/ 23 HP.*High sickness.*Constitution drain 4.*-2 to Fortitude and -14 HP/,
    );
    await gm.tap('Clear', nim);

    await gm.tap('Skip time');
    await gm.tap(/^Nim's daily save/);
    await gm.enter('5', '6');
    await expect(nim).toContainText(/16 \/ 16 HP.*Unconscious.*Constitution damage 2.*Strength damage 4/);
    await expect(gm.log).toContainText('Hotzone does not track bleeding out');
    await gm.inspect('pathfinder');

    await gm.tap('Nim');
    await gm.tap('Restoration');
    await expect(nim).toContainText('37 / 37 HP');
    await gm.tap('Nim');
    await gm.tap('Neutralize Poison');
    await page.reload();
    await expect(nim).toContainText('Fort +3');
    await expect(nim.locator('.afflictions')).toHaveCount(0);
  });
});

test.describe('on a laptop', () => {
  test.use(SCREENS.laptop);

  test('Starfinder: both tracks, with a player’s dice and a cure', async ({
    page,
    server,
    browser,
    watched,
  }) => {
    const link = await share(server);
    const gm = await new Gm(page).arrive(server.address);
    await gm.inTaps(1, () => gm.start('Starfinder', 'Try the example'));
    const vesna = gm.card('Vesna');
    await expect(vesna).toContainText('Loses 3 HP. Fort +7 against DC 13, saves on 6');
    await expect(gm.card('Okoro')).toContainText('Armor');
    await gm.tap('Vesna');
    await gm.tap('Every roll');
    await page.keyboard.press('Escape');

    const phone = await phoneAt({ browser, watched }, link, 'Vesna');
    await gm.tap('Next round');
    await roll(phone, 'Fortitude save', '5');
    await expect(vesna).toContainText(/43 \/ 46 HP.*Poison 1: Weakened.*-2 to Fortitude/);
    await gm.tap('Next round');
    await gm.enter('7', '14');
    await expect(vesna).toContainText(/40 \/ 46 HP.*Poison 2: Impaired.*-4 to Fortitude.*Sickness 1: Latent/);
    await gm.tap('Vesna fails the save against radiation sickness.');
    await expect(gm.log).toContainText(
      /Fortitude \+7, -4 for the tracks, against DC 18: needs 15.*Rule:.*Our ruling:/,
    );
    await gm.inspect('starfinder');
    await expect(phone.card('Vesna')).toContainText(/Poison 2: Impaired.*-4 to Fortitude/);
    await phone.inspect('starfinder-player');

    await gm.tap('Odds');
    await gm.tap('Recovery');
    await expect(gm.dialog.getByRole('table', { name: 'The next 4 weeks of sickness' })).toContainText(
      /Lives.*%/,
    );
    await page.keyboard.press('Escape');

    await gm.tap('Vesna');
    await gm.tap('Remove Radioactivity');
    await expect(gm.log).toContainText('Vesna is free of radiation sickness.');
    await expect(vesna.locator('.afflictions')).toHaveCount(0);
    await gm.tap('Undo');
    await page.reload();
    await expect(vesna).toContainText('Sickness 1: Latent');
  });
});
