import { exampleState } from '../../src/formats/example-campaign.ts';
import { chanceText } from '../../src/odds/chance.ts';
import { oddsOfOuting } from '../../src/routes/outing-odds.ts';
import { expect, test } from '../support/app.ts';
import { SCREENS } from '../support/gm.ts';
import { gmAt } from '../support/prepared.ts';

for (const [screen, system, source, rounds] of [
  ['laptop', 'under', 1, 20],
  ['phone', 'labyrinth-lord', 0, 0],
]) {
  test.describe(screen, () => {
    test.use(SCREENS[screen]);

    test('"Is tonight too deadly?" follows the goal, the stay and the gear, and changes nothing', async ({
      page,
      server,
    }) => {
      const state = exampleState(system, 1);
      const { x, y } = state.sources[source].spot;
      const to = { x, y };
      const gm = await gmAt(page, server, state);
      await gm.tap('Odds');
      await gm.tap('Is tonight too deadly?');
      const answer = gm.dialog
        .getByRole('region', { name: 'The answer' })
        .getByRole('definition')
        .nth(system === 'under' ? 1 : 0);
      const risk = system === 'under' ? 'collapse' : 'death';
      const expected = (more) =>
        chanceText(oddsOfOuting(state, { to, rounds: 3, ...more }).anyone.after[risk]);

      const surface = gm.dialog.locator('.board-surface[data-view]');
      const [left, top, scale] = (await surface.getAttribute('data-view')).split(' ').map(Number);
      await surface.click({ position: { x: left + (to.x + 0.5) * scale, y: top + (to.y + 0.5) * scale } });
      await expect(gm.dialog.getByLabel('Goal')).toHaveValue(`${to.x},${to.y}`);
      await expect(answer).toHaveText(expected({}));

      await gm.dialog.getByLabel('Rounds there').focus();
      await gm.enter(`${rounds}`);
      await expect(answer).toHaveText(expected({ rounds }));
      await gm.dialog.getByLabel('Sealed suit').check();
      await expect(answer).toHaveText(expected({ rounds, gear: ['sealed-suit'] }));
      expect(expected({ rounds, gear: ['sealed-suit'] })).not.toBe(expected({ rounds }));
      await expect(gm.dialog.locator('[aria-busy=true]')).toHaveCount(0);
      await gm.inspect('deadly');

      await gm.tap('Close');
      await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
    });
  });
}
