import { execute } from '../../src/campaign/execute.ts';
import { newState } from '../../src/campaign/state.ts';
import { readTextMap } from '../../src/formats/text-map.ts';
import { expect, test } from '../support/app.ts';
import { SCREENS } from '../support/gm.ts';
import { board, holdThrough, tapSquare } from '../support/map.ts';
import { emptyGame, gmAt } from '../support/prepared.ts';

const MARA = { HP: 60, 'Bodily Defense': 15, Physique: 5, Dexterity: 5 };

const cellsOf = (table, heading) =>
  table
    .getByRole('row')
    .filter({ has: table.page().getByRole('rowheader', { name: heading, exact: true }) })
    .getByRole('cell');

/** A hall with a Moderate core of 3 x 3 squares at 10,5, and a ring of Low round it. */
function hall(at) {
  const mara = { name: 'Mara', hp: 16, bodilyDefense: 15, attributes: { physique: 5, dexterity: 5 } };
  const rows = ['#'.repeat(21), ...Array(9).fill(`#${'.'.repeat(19)}#`), '#'.repeat(21)];
  const steps = [
    { do: 'add', characters: [mara] },
    { do: 'add-map', name: 'Hall', map: readTextMap(rows.join('\n')) },
    { do: 'add-source', level: 'moderate', band: 1, at: { x: 10, y: 5 } },
    { do: 'place', who: 'Mara', at },
  ];
  return execute(newState({ rules: 'under', seed: 1 }), { do: 'sequence', title: 'Set up', steps }).state;
}

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);

    test('a drag shows its risk, and a route goes round it in one tap', async ({ page, server }) => {
      const gm = await gmAt(page, server, hall({ x: 4, y: 5 }));
      const letGo = await holdThrough(page, [4, 5], [16, 5]);
      // Moderate hits 14 times in 20, and 4d8 shows 16 or more 2,871 times in 4,096.
      const move = page.getByRole('status', { name: 'This move' });
      await expect(move).toContainText('This round: 49.1% collapse, 49.1% death');
      await expect(move).toContainText('Walked in 2 rounds: 49.1% collapse');
      await gm.inspect('drag-odds');
      await letGo();
      await gm.tap('Undo');

      await tapSquare(page, [4, 5]);
      await gm.inspect('route-buttons');
      await gm.tap('Route to…');
      await tapSquare(page, [16, 5]);
      const routes = page.getByRole('region', { name: 'Routes' });
      await expect(routes.locator('.way')).toHaveText([
        /100% to arrive conscious +Safest way: 2 rounds, 0.0 damage on average/,
        /50.9% to arrive conscious +Shortest way: 2 rounds, 12.6 damage on average. 49.1% to die on the way/,
      ]);
      await gm.inspect('routes');
      await gm.tap('Round by round');
      await expect(cellsOf(gm.dialog.getByRole('table', { name: 'Shortest way' }), '1')).toHaveText([
        '10,5',
        'Moderate',
        '12.6',
        '50.9%',
      ]);
      await gm.inspect('route-rounds');
      await gm.tap('Close');
      await gm.inTaps(1, () => gm.tap('Play the safest way'));
      await expect(gm.clock).toHaveText('Day 1, 06:00:12');
      await expect(routes).toBeHidden();
      await tapSquare(page, [16, 5]);
      await expect(page.getByRole('region', { name: 'Selected token' })).toContainText('16 of 16 HP');
    });
  });
}

test.describe('phone', () => {
  test.use(SCREENS.phone);

  test('a card and the Odds dialog give the risk of staying in Low', async ({ page, server }) => {
    const gm = await gmAt(page, server, emptyGame('under'));
    await gm.add('Mara', MARA);
    await gm.tap('Low', gm.card('Mara'));
    await expect(gm.card('Mara')).toContainText(
      'Safe for about 7 more rounds. Collapse is likely within 11 rounds',
    );
    await gm.inspectBothSizes('risk-line');

    await gm
      .card('Mara')
      .getByRole('button', { name: /^Safe for/ })
      .click();
    await expect(gm.dialog).toContainText('5% or less after 7 rounds, and 50% or less after 10 rounds');
    // Ten rounds in Low is the first case in src/rules/under/cases/odds.json.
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
    await expect(cellsOf(gm.dialog.getByRole('table', { name: 'Chances by HP' }), '1 to 2')).toHaveText('5%');
    await gm.inspectBothSizes('odds-tables');

    await gm.tap('Party against each level');
    await expect(cellsOf(gm.dialog.getByRole('table'), 'Mara')).toHaveText([
      '7 / 10',
      '2 / 3',
      '1 / 1',
      '0 / 0',
    ]);
    await gm.inspectBothSizes('odds-party');
    await gm.tap('Close');
    await expect(gm.clock).toHaveText('Day 1, dawn');
  });

  test('a blast shows each chance to survive, and Flee runs from it', async ({ page, server }) => {
    const gm = await gmAt(page, server, emptyGame('under'));
    await gm.add('Mara', MARA);
    await gm.add('Titan', { ...MARA, HP: 500 });
    await gm.tap('Nuke');
    await gm.dialog.getByLabel('Distance for Mara').fill('106');
    await gm.dialog.getByLabel('Distance for Titan').fill('10');
    // The blast alone would leave Titan 64.8%.
    await expect(gm.dialog.locator('.survival')).toHaveText([
      '>99.9% to survive this round',
      '8.9% to survive this round',
    ]);
    await gm.inspectBothSizes('blast-odds');
    await gm.dialog.getByLabel('Distance for Titan').fill('250');
    await gm.tap('Set it off');
    await gm.tap('Flee');
    await expect(gm.card('Titan')).toContainText('256 squares from the blast');
  });

  test('a hit shows the chance to survive, and the sick their chances with each spell', async ({
    page,
    server,
  }) => {
    const gm = await gmAt(page, server, emptyGame('labyrinth-lord'));
    await gm.add('Hild', { HP: 40, 'Save vs poison': 14 });
    await gm.add('Brann', { HP: 90, 'Save vs poison': 21 });
    await gm.tap('Hit');
    const target = (name) => gm.dialog.getByRole('button', { name, exact: true });
    await gm.tap('5d6');
    await expect(target('Hild')).toContainText('88.3% to survive the next 5 weeks');
    await gm.tap('6d6');
    await expect(target('Brann')).toContainText(/Brann0% to survive/);
    await gm.inspectBothSizes('hit-odds');
    await gm.tap('5d6');
    await gm.tap('Hild');
    await gm.tap('Hit 1 target');

    await gm.tap('Odds');
    const table = gm.dialog.getByRole('table', { name: 'Getting over the sickness' });
    await expect(cellsOf(table, 'Lives')).toHaveText(['0%', '0%', /100%|>99.9%/]);
    await expect(cellsOf(table, 'Well in')).toHaveText(['35 d', '17 d 12 h', '28 d']);
    await gm.inspectBothSizes('odds-sick');
  });

  test('after a dash through a level, Odds gives that level’s own figures', async ({ page, server }) => {
    const path = Array.from({ length: 13 }, (_, step) => ({ x: 4 + step, y: 5 }));
    const gm = await gmAt(page, server, execute(hall(path[0]), { do: 'move', who: 'Mara', path }).state);
    await gm.tap('Odds');
    const chart = gm.dialog.getByRole('region', { name: 'By round' });
    await expect(chart).toContainText('After 10 rounds in Moderate');
    await expect(chart.getByRole('definition')).toHaveText(['0%', '0%', '100%']);
    await gm.inspectBothSizes('odds-after-dash');
  });

  test('the way out and the risk map are a tap from a token', async ({ page, server }) => {
    const state = hall({ x: 9, y: 5 });
    const gm = await gmAt(page, server, execute(state, { do: 'set', who: 'Mara', to: { speed: 1 } }).state);
    await tapSquare(page, [9, 5]);
    await gm.tap('Way out');
    // One round in Low hits 8 times in 20, and 2d8 shows 16 once in 64.
    const routes = page.getByRole('region', { name: 'Routes' });
    await expect(routes).toContainText(
      /99.4% to arrive conscious +Shortest and safest way: 2 rounds, 3.6 damage/,
    );
    await gm.tap('Hide the route');

    await tapSquare(page, [9, 5]);
    await gm.tap('Risk map');
    await expect(page.getByRole('list', { name: 'Legend' })).toContainText('Up to 5%');
    await expect(page.getByRole('region', { name: 'Risk map' })).toContainText('at 16 HP and speed 1');
    await gm.inspectBothSizes('risk-map');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('list', { name: 'Legend' })).toContainText('Severe');
  });
});

test('the keyboard alone reaches the odds and plays a route', async ({ page, server }) => {
  const gm = await gmAt(page, server, hall({ x: 9, y: 5 }));
  const tabTo = async (target) => {
    await expect(target).toBeEnabled();
    for (let tabs = 0; tabs < 40 && !(await target.evaluate((it) => it.matches(':focus'))); tabs++)
      await page.keyboard.press('Tab');
    await expect(target).toBeFocused();
  };
  const press = async (name) => {
    await tabTo(page.getByRole('button', { name, exact: true }));
    await page.keyboard.press('Enter');
  };

  await press('Odds');
  await press('Party against each level');
  await expect(cellsOf(gm.dialog.getByRole('table'), 'Mara')).toHaveCount(4);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Odds', exact: true })).toBeFocused();

  await tabTo(board(page));
  await page.keyboard.press('.');
  await press('Route to…');
  await expect(board(page)).toBeFocused();
  for (const key of [...Array(5).fill('ArrowLeft'), 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('region', { name: 'Routes' })).toContainText('Mara’s way to 4,5');
  await press(/^Play the/);
  await expect(gm.log).toContainText('Mara moves 5 squares');
  await expect(board(page)).toBeFocused();
});
