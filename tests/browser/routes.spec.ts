import { newState } from '../../src/campaign/state.ts';
import { readTextMap } from '../../src/formats/text-map.ts';
import { expect, test } from '../support/app.ts';
import { after } from '../support/arbitraries.ts';
import { SCREENS } from '../support/gm.ts';
import { board, pointOf, tapSquare } from '../support/map.ts';
import { gmAt } from '../support/prepared.ts';

const sheet = (name, physique, bodilyDefense) => ({
  name,
  hp: 900,
  bodilyDefense,
  attributes: { physique, dexterity: 40 },
});
const ROWS = [
  '#####################',
  '#.....#.............#',
  '#.....+.............#',
  '#.....#.............#',
  '#######.............#',
  ...Array(10).fill('#...................#'),
  '#####################',
];
/** Mara is shut in with a source, and Tam is sure to fall in the first round. */
const mine = after(
  newState({ rules: 'under', seed: 1 }),
  { do: 'add', characters: [sheet('Mara', 40, 15), sheet('Tam', 1, 1)] },
  { do: 'add-map', name: 'Mine', map: readTextMap(ROWS.join('\n')) },
  { do: 'add-source', level: 'moderate', band: 5, at: { x: 1, y: 2 } },
  { do: 'place', who: 'Mara', at: { x: 3, y: 2 } },
  { do: 'place', who: 'Tam', at: { x: 1, y: 1 } },
);

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);

    test('a route through a door is warned of, lies clear of its panel, stops and is carried on', async ({
      page,
      server,
    }) => {
      const gm = await gmAt(page, server, mine);
      await tapSquare(page, [3, 2]);
      await gm.tap('Route to…');
      await tapSquare(page, [18, 14]);
      const routes = page.getByRole('region', { name: 'Routes' });
      await expect(routes).toContainText('Opens the door at 6,2.');
      await expect(routes).toContainText('May stop early: Tam 100% to fall before it ends.');
      const [panel, map] = [await routes.boundingBox(), await board(page).boundingBox()];
      expect(panel.y).toBeGreaterThanOrEqual(map.y + map.height);
      expect((await pointOf(page, [18, 14])).y).toBeLessThan(panel.y);
      await gm.inspect('route-door');

      await routes.getByLabel('Doors').selectOption('No doors');
      await expect(routes).toContainText('no open way to 18,14, except through a shut door');
      await routes.getByLabel('Doors').selectOption('Open doors');
      await gm.tap(/^Play the (shortest and )?safest/);
      await expect(gm.dialog).toContainText(/Stopped with \d rounds to go.*Tam collapses/);
      await gm.inspect('route-stopped');
      await gm.tap('Carry on', gm.dialog);
      await tapSquare(page, [18, 14]);
      await expect(page.getByRole('region', { name: 'Selected token' })).toContainText('Mara');
    });
  });
}

test.describe('phone', () => {
  test.use(SCREENS.phone);

  test('Flee says who cannot get out', async ({ page, server }) => {
    const gm = await gmAt(
      page,
      server,
      after(
        mine,
        { do: 'remove', who: 'Tam' },
        { do: 'blast', at: { x: 15, y: 9 }, radius: 0 },
        { do: 'set-door', door: 0, open: true },
      ),
    );
    await gm.tap('Flee');
    await expect(page.getByRole('alert')).toContainText('Mara cannot get out.');
    await gm.inspectBothSizes('no-way-out');
  });
});
