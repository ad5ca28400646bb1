import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/app.ts';
import { Gm, SCREENS } from '../support/gm.ts';
import { installIn } from '../support/installed.ts';
import { tapSquare } from '../support/map.ts';
import { phoneAt, roll, secondScreen, share } from '../support/players-pages.ts';

const TEN_LEVELS = ['--rules-module', 'tests/support/ten-levels.mjs'];

test('the game that the docs build is played on the installed package', async ({
  page,
  server,
  browser,
  watched,
}) => {
  const project = join(server.data, 'project');
  mkdirSync(project);
  installIn(project);
  server.script = join(project, 'node_modules/.bin/hotzone');
  const link = await share(server, '--rules-module', join(project, 'ashfall.js'));
  const gm = await new Gm(page).arrive(server.address);
  await gm.start('Ashfall');
  await gm.add('Wren', { HP: 12, Grit: 3 }, 'Every roll');
  const wren = gm.card('Wren');
  await gm.tap('Choking', wren);
  await expect(wren).toContainText('Needs 3 successes');
  await expect(wren).toContainText(/Safe for|to collapse/);

  // The docs work out a 79% chance of collapse within two rounds.
  await gm.tap('Odds');
  await gm.tap('3');
  await gm.dialog.getByText('Table by round').click();
  await expect(gm.dialog.getByRole('row', { name: /^2 / })).toContainText('21%');
  await gm.tap('Close');

  const screen = await secondScreen(gm);
  const phone = await phoneAt({ browser, watched }, link, 'Wren');
  await gm.tap('Next round');
  await expect(gm.dialog).toContainText('3 × d6, 5 or more');
  await gm.inspect('ash-pool');
  await gm.inTaps(1, () => gm.tap('Wren failed 2'));
  await roll(phone, 'Burn', '3');
  await expect(gm.dialog).toContainText('Length of the cough');
  await gm.enter('2');
  for (const each of [gm, screen, phone])
    await expect(each.card('Wren')).toContainText(/9 \/ 12 HP.*Ash 2.*Cough.*2 h/);
  await expect(gm.log).toContainText('Wren breathes in 2 ash.');
  await expect(phone.log).toContainText('Wren will cough for 2 hours.');
  await gm.inspect('ash-table');

  await gm.tap('Clear', wren);
  await gm.tap('Wash');
  await gm.tap('Wash 1 target');
  await gm.enter('1');
  await gm.tap('Skip time');
  await gm.tap('1 day');
  await expect(gm.dialog).toContainText('Now at 9 of 12 HP');
  await gm.tap('Done');
  await expect(page.getByTestId('saving')).toHaveText('Saved');
  await page.reload();
  await expect(gm.log).toContainText(/Wren stops coughing.*Wren is down to 0 ash.*Wren is down to 1 ash/);
  await expect(wren).not.toContainText(/Ash|Cough/);
});

test.describe('phone', () => {
  test.use(SCREENS.phone);

  test('a game with ten levels gets its map, forms, actions, odds and settings', async ({ page, server }) => {
    await server.stop();
    await server.start(...TEN_LEVELS);
    const gm = await new Gm(page).arrive(server.address);
    await gm.start('Ten Fogs', 'Try the example');
    const legend = page.getByRole('list', { name: 'Legend' }).getByRole('listitem');
    await expect(legend.filter({ hasNotText: /In sight|Remembered|Unseen/ })).toHaveCount(10);
    await gm.tap('Not now');
    await gm.inspectBothSizes('fogs-map');
    await tapSquare(page, [4, 6]);
    await gm.tap('Choking', page.getByRole('region', { name: 'Selected source' }));
    await gm.inspectBothSizes('fogs-source');
    await gm.tap('Close');

    await gm.tap('Party');
    await expect(gm.card('Mara')).toContainText('Choking');
    await gm.tap('Pitch black', gm.card('Tobin'));
    await expect(gm.card('Tobin').locator('.risk-line')).toContainText(/round/);
    await gm.tap('Next round');
    await gm.tap('Tobin');
    await gm.dialog.getByLabel('Fumes').fill('5');
    await gm.dialog.getByLabel('Mask').selectOption('Cloth');
    await gm.inspectBothSizes('fogs-character');
    await gm.tap('Save changes');
    await expect(gm.card('Tobin')).toContainText('Unconscious');
    await expect(gm.card('Tobin')).toContainText(
      'Safe for about 7 more rounds. Death is likely within 11 rounds',
    );
    await gm.inspectBothSizes('fogs-party');
    await gm.tap('Fresh air');
    await gm.dialog.getByLabel('Breaths').fill('2');
    await gm.tap('Fresh air 2 targets');
    await expect(gm.card('Tobin')).toContainText('Fumes 3');

    await gm.tap('Odds');
    await gm.tap('Party against each level');
    await expect(gm.dialog.getByRole('table').last()).toContainText('Pitch black');
    await gm.inspectBothSizes('fogs-odds');
    await gm.tap('Close');

    await gm.tap('Menu');
    await gm.tap('Rules and settings');
    await gm.tap('House rules');
    await gm.dialog.getByLabel('Faint at').fill('3');
    await gm.tap('Add a cough');
    await gm.dialog.getByLabel('2. Name').fill('Wet');
    await gm.tap('Delete cough 1');
    await gm.tap('Use these numbers');
    await expect(gm.dialog.getByLabel('1. Name')).toHaveValue('Wet');
    await gm.inspectBothSizes('fogs-numbers');
    await gm.tap('Close');
    await expect(gm.card('Tobin')).toContainText('Unconscious');

    await gm.tap('Canister');
    await tapSquare(page, [6, 7]);
    await expect(gm.dialog).toContainText(/Mara.*In the blast.*to survive/);
    await gm.tap('Set it off');
    await expect(page.getByRole('region', { name: 'Cave-ins' })).toBeVisible();
  });
});

test('phones follow an outside game without its module, and its campaign waits for it', async ({
  page,
  server,
  browser,
  watched,
}) => {
  const link = await share(server, ...TEN_LEVELS);
  const gm = await new Gm(page).arrive(server.address);
  await gm.start('Ten Fogs', 'Try the example');
  await gm.tap('Players');
  await gm.dialog.getByRole('group', { name: 'Mara' }).getByLabel('Detector').check();
  const phone = await phoneAt({ browser, watched }, link, 'Mara');
  await expect(phone.page.getByRole('meter')).toHaveAttribute('aria-valuetext', 'Pitch black');
  await phone.inspect('fogs-phone');
  expect(phone.requests.join()).not.toContain('rule-modules');
  await expect(page.getByTestId('saving')).toHaveText('Saved');

  await server.stop();
  const [id] = readdirSync(join(server.data, 'campaigns'));
  const save = () => readFileSync(join(server.data, 'campaigns', id, 'campaign.hotzone'));
  const before = save();
  await server.start();
  await page.reload();
  await expect(page.getByRole('heading')).toHaveText('This campaign needs another rule set');
  await expect(page.getByRole('alert')).toContainText('"ten-fogs"');
  await page.getByRole('link', { name: 'All campaigns' }).click();
  const list = page.getByRole('region', { name: 'Your campaigns' });
  await expect(list).toContainText(/The gasworks.*"ten-fogs"/);
  await expect(list).not.toContainText(/damaged|backup/i);
  await gm.inspect('fogs-absent');
  expect(save()).toEqual(before);

  await server.stop();
  await server.start(...TEN_LEVELS);
  await page.reload();
  await page.getByRole('link', { name: /The gasworks/ }).click();
  await expect(gm.card('Mara')).toBeVisible();
});

test('a module that runs only in Node is reported, and the other games still play', async ({
  page,
  server,
}) => {
  const path = join(server.data, 'node-only.mjs');
  writeFileSync(path, "export default { id: 'node-only', label: process.title, round() {} };");
  await server.stop();
  await server.start('--rules-module', path);
  const gm = await new Gm(page).arrive(server.address);
  await expect(page.getByRole('alert')).toContainText('A rule module would not load');
  await gm.start('Under');
});

const offline = test.extend({ serviceWorkers: 'allow' });

offline(
  'a game that declares only a rule gets odds, real dice and a rules card, even with the server gone',
  async ({ page, server }) => {
    const path = join(server.data, 'bare.mjs');
    const round =
      "(body, { level }, turn) => level && turn.check('luck', { dice: '1d6', least: 4 }) && turn.kill('bad luck')";
    writeFileSync(path, `export default { id: 'bare', label: 'Bare', round: ${round} };`);
    await server.stop();
    await server.start('--rules-module', path);
    await page.addInitScript(() => Object.assign(window, { print() {} }));
    const gm = await new Gm(page).arrive(server.address);
    await gm.start('Bare');
    await gm.add('Ada', {}, 'Every roll');
    // The odds worker starts only now, and must find the module without the server.
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await server.stop();
    await gm.tap('Low');
    await expect(gm.card('Ada')).toContainText('50%');
    await gm.tap('Next round');
    await expect(gm.dialog).toContainText('Ada Luck 1d6, 4 or more');
    await gm.enter('4');
    await expect(gm.card('Ada')).toContainText('Dead');
    await gm.tap('Menu');
    await gm.tap('Print rules card');
    await expect(page.locator('.rules-card')).toContainText('mildest first: Low, Moderate, High and Severe');
  },
);
