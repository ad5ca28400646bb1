import { expect, test } from '../support/app.ts';
import { Gm, SCREENS } from '../support/gm.ts';

const MARA = { HP: 60, 'Bodily Defense': 15, Physique: 5, Dexterity: 5 };

const cellsOf = (table, heading) =>
  table
    .getByRole('row')
    .filter({ has: table.page().getByRole('rowheader', { name: heading, exact: true }) })
    .getByRole('cell');

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);

    test('a card and the Odds dialog give the risk of staying in Low', async ({ page, server }) => {
      const gm = await new Gm(page).arrive(server.address);
      await gm.start('Under');
      await gm.add('Mara', MARA);
      await gm.tap('Low', gm.card('Mara'));
      await expect(gm.card('Mara')).toContainText('Risk of collapse: within 5% for 7 rounds, 50% for 10');
      await gm.inspect('risk-line');

      await gm.tap('Odds');
      // Ten rounds in Low is the first case in tests/cases/odds.json.
      await expect(gm.dialog.getByRole('region', { name: 'By round' }).getByRole('definition')).toHaveText([
        '58.7%',
        '0%',
        '41.3%',
      ]);
      await gm.dialog.getByText('Table by round').click();
      const byRound = gm.dialog.getByRole('table', { name: 'Chances by round' });
      await expect(cellsOf(byRound, '3')).toHaveText(['100%', '0%', '0%']);
      await expect(cellsOf(byRound, '4')).toHaveText(['>99.9%', '0%', '<0.1%']);
      await gm.dialog.getByText('Table of HP').click();
      await expect(cellsOf(gm.dialog.getByRole('table', { name: 'Chances by HP' }), '1 to 2')).toHaveText(
        '5%',
      );
      await gm.inspect('odds-tables');

      await gm.tap('Party against each level');
      await expect(cellsOf(gm.dialog.getByRole('table'), 'Mara')).toHaveText([
        '7 / 10',
        '2 / 3',
        '1 / 1',
        '0 / 0',
      ]);
      await gm.inspect('odds-party');
      await gm.tap('Close');
      await expect(gm.clock).toHaveText('Day 1, dawn');
    });

    test('a blast shows each chance to survive, and Flee runs from it', async ({ page, server }) => {
      const gm = await new Gm(page).arrive(server.address);
      await gm.start('Under');
      await gm.add('Mara', MARA);
      await gm.add('Titan', { ...MARA, HP: 486 });
      await gm.tap('Nuke');
      await gm.dialog.getByLabel('Distance for Mara').fill('10');
      await gm.dialog.getByLabel('Distance for Titan').fill('105');
      // The damage is 50 to 920, and symmetric about 485.
      await expect(gm.dialog.locator('.survival')).toHaveText(['<0.1% to survive', '50.5% to survive']);
      await gm.inspect('blast-odds');
      await gm.dialog.getByLabel('Distance for Titan').fill('250');
      await gm.tap('Set it off');
      await gm.tap('Flee');
      await expect(gm.card('Titan')).toContainText('256 squares from the blast');
    });

    test('a hit shows the chance to survive, and the sick their chances with each spell', async ({
      page,
      server,
    }) => {
      const gm = await new Gm(page).arrive(server.address);
      await gm.start('Labyrinth Lord');
      await gm.add('Hild', { HP: 7 });
      await gm.add('Brann', { HP: 90, 'Save vs poison': 21 });
      await gm.tap('Hit');
      const target = (name) => gm.dialog.getByRole('button', { name, exact: true });
      // 15 of the 36 rolls of 2d6 are under 7.
      await expect(target('Hild')).toContainText('41.7% to survive');
      await gm.tap('6d6');
      await expect(target('Brann')).toContainText(/Brann0% to survive/);
      await gm.inspect('hit-odds');
      await gm.tap('5d6');
      await gm.tap('Hild');
      await gm.tap('Hit 1 target');

      await gm.tap('Odds');
      const table = gm.dialog.getByRole('table', { name: 'Getting over the sickness' });
      await expect(cellsOf(table, 'Lives')).toHaveText(['0%', '0%', /100%|>99.9%/]);
      await expect(cellsOf(table, 'Well in')).toHaveText(['5 w', '2 w 3 d', '4 w']);
      await gm.inspect('odds-sick');
    });
  });
}
