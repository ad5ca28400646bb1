import { newState } from '../../src/campaign/state.ts';
import { readTextMap } from '../../src/formats/text-map.ts';
import { expect, test } from '../support/app.ts';
import { after } from '../support/arbitraries.ts';
import { SCREENS } from '../support/gm.ts';
import { board, dragThrough, tapSquare } from '../support/map.ts';
import { gmAt } from '../support/prepared.ts';

const HALL = readTextMap(['##############', ...Array(6).fill('#............#'), '##############'].join('\n'));
const hero = (name, hp) => ({ name, hp, save: 12 });

/** Four are in the hall, Edda is in the cellar, and Finn's player may not come. A lich waits in next week's Severe. */
function eveOfBattle() {
  return after(
    newState({ rules: 'labyrinth-lord', seed: 3, name: 'The glowing hall' }),
    { do: 'add', characters: ['Ada', 'Bram', 'Cato', 'Dara', 'Edda', 'Finn'].map((name) => hero(name, 30)) },
    { do: 'add-map', name: 'Next week', map: HALL },
    { do: 'add-source', level: 'severe', band: 4, at: { x: 5, y: 3 } },
    { do: 'add-monster', sheet: hero('Lich', 9), at: { x: 5, y: 3 } },
    { do: 'add-map', name: 'Cellar', map: HALL },
    { do: 'place', who: 'Edda', at: { x: 2, y: 2 } },
    { do: 'add-map', name: 'Hall', map: HALL },
    { do: 'add-source', level: 'low', band: 3, at: { x: 11, y: 3 } },
    ...[
      [3, 2],
      [9, 3],
      [5, 3],
      [3, 5],
      [12, 6],
    ].map(([x, y], nth) => ({
      do: 'place',
      who: ['Ada', 'Bram', 'Cato', 'Dara', 'Finn'][nth],
      at: { x, y },
    })),
    { do: 'symptom', who: 'Dara', symptom: 'sluggish' },
  );
}

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);
    test.slow();
    const isPhone = screen === 'phone';

    test('five against three, with ordinary damage, a split party and a rescue', async ({ page, server }) => {
      const gm = await gmAt(page, server, eveOfBattle());
      const pad = page.getByRole('form', { name: 'Damage or heal' });
      const order = page.getByRole('list', { name: 'Turn order' });
      const acting = order.locator('[aria-current=true] b');
      const card = (name) => page.locator(`article[aria-label="${name}"]`);
      const show = async (pane) => isPhone && gm.tap(pane, page.getByRole('navigation', { name: 'View' }));
      /** Choosing whom and pressing the button are the two taps. On a phone, each key of the amount is one more. */
      const changeHp = (choose, amount, change, moreTargets = 0) =>
        gm.inTaps(2 + moreTargets + (isPhone ? amount.length : 0), async () => {
          await choose();
          await expect(pad).toBeVisible();
          if (isPhone) for (const key of amount) await gm.tap(key, pad);
          else await page.keyboard.type(amount);
          await expect(pad.getByLabel('Amount')).toHaveValue(amount);
          await gm.tap(change, pad);
          await expect(pad).toBeHidden();
        });

      await test.step('down at 0 and dead at -10 are rulings', async () => {
        await gm.tap('Menu');
        await gm.tap('Rules and settings');
        for (const [ruling, hp] of [
          [/^A creature dies/, '-10'],
          [/^A creature is unconscious/, '0'],
        ]) {
          await gm.dialog.getByLabel(ruling).fill(hp);
          await page.keyboard.press('Enter');
        }
        await gm.tap('Close');
      });

      await test.step('an absent player’s character is away', async () => {
        await show('Party');
        await gm.inTaps(2, async () => {
          await gm.tap('Finn', gm.card('Finn'));
          await gm.dialog.getByLabel(/^Away/).check();
        });
        await page.keyboard.press('Escape');
        await expect(gm.card('Finn')).toContainText('Away: time stands still');
        await show('Map');
      });

      await test.step('three monsters come in, and are listed apart', async () => {
        await gm.inTaps(2, async () => {
          await gm.tap('Monster');
          await expect(gm.dialog.getByLabel('Name')).toBeFocused();
          for (const text of ['Ghoul', '20', '3']) {
            await page.keyboard.type(text);
            await page.keyboard.press('Tab');
          }
          await gm.inspect('monster');
          await gm.tap('Add');
        });
        await expect(page.getByText('Tap where Ghoul goes')).toBeVisible();
        await expect(gm.card('Ghoul')).toHaveCount(0);
        await tapSquare(page, [7, 5]);
        await expect(page.locator('.cards :is(h2, h3)')).toHaveText([
          ...['Ada', 'Bram', 'Cato', 'Dara', 'Edda', 'Finn'],
          ...['Monsters and NPCs', 'Ghoul', 'Ghoul 2', 'Ghoul 3'],
        ]);
      });

      await test.step('the order is typed or rolled, with the Sluggish last', async () => {
        await gm.tap('Turns');
        for (const [name, score] of [
          ['Ada', '20'],
          ['Bram', '1d6+10'],
          ['Cato', '9'],
          ['Dara', '25'],
        ])
          await gm.dialog.getByLabel(`Initiative of ${name}`).fill(score);
        await gm.inspect('turns');
        await gm.tap('Start the fight');
        const rolled = /^(Edda|Ghoul.*)$/;
        await expect(order.locator('b')).toHaveText([
          ...['Ada', 'Bram', 'Cato', rolled, rolled, rolled, rolled, 'Dara', 'Radiation'],
        ]);
        await expect(page.getByRole('banner')).toContainText('Round 1 Day 1, dawn');
      });

      await test.step('damage and healing, from a token, a card and the order', async () => {
        await changeHp(() => tapSquare(page, [7, 5]), '2d6', 'Damage');
        const rolled = Number(/Ghoul takes (\d+) damage/.exec(await gm.log.textContent())[1]);
        expect(rolled >= 2 && rolled <= 12).toBe(true);
        await expect(card('Ghoul')).toContainText(`${20 - rolled} / 20 HP`);

        await show('Party');
        await changeHp(() => gm.tap(/^Damage or heal Cato/, gm.card('Cato')), '7', 'Damage');
        await changeHp(() => gm.tap(/^Damage or heal Cato/, gm.card('Cato')), '3', 'Heal');
        await expect(gm.card('Cato')).toContainText('26 / 30 HP');
        await expect(card('Ghoul')).toContainText(`${20 - rolled} / 20 HP`);
        await show('Map');

        const both = async () => {
          for (const name of [/^Damage or heal Ghoul 2/, /^Damage or heal Ghoul 3/])
            await gm.tap(name, order);
          await expect(board(page)).toBeInViewport();
          await gm.inspect('hp-pad');
        };
        await changeHp(both, '12', 'Damage', 1);
        for (const name of ['Ghoul 2', 'Ghoul 3']) await expect(card(name)).toContainText('8 / 20 HP');
      });

      await test.step('an amount is taken from its first key, and outlasts a tap elsewhere', async () => {
        await tapSquare(page, [3, 5]);
        await page.keyboard.type('d1');
        await tapSquare(page, [1, 6]);
        await expect(pad.getByLabel('Amount')).toHaveValue('d1');
        await gm.tap('Damage', pad);
        await expect(card('Dara')).toContainText('29 / 30 HP');
      });

      await test.step('a timed condition', async () => {
        await gm.inTaps(3, async () => {
          await tapSquare(page, [3, 2]);
          await gm.tap('Note');
          await expect(gm.dialog.getByLabel('Note', { exact: true })).toBeFocused();
          await page.keyboard.type('Blessed');
          await gm.inspect('note');
          await gm.tap('2 rounds');
        });
        await expect(card('Ada')).toContainText('Blessed ends in 2 rounds');
      });

      await test.step('Bram falls in the radiation, and Cato carries him out', async () => {
        await changeHp(() => tapSquare(page, [9, 3]), '31', 'Damage');
        await expect(card('Bram')).toContainText(/-1 \/ 30 HP.*Unconscious/);
        await gm.inTaps(1, () => gm.tap('Next turn'));
        await expect(acting).toHaveText('Cato');
        await gm.inTaps(1, () => dragThrough(page, [5, 3], [9, 3], [5, 3]));
        await expect(card('Bram')).toContainText('Carried by Cato');
      });

      await test.step('one tap a turn, and then the radiation', async () => {
        await gm.inTaps(5, async () => {
          for (let turn = 0; turn < 5; turn++) await gm.tap('Next turn');
        });
        await expect(acting).toHaveText('Dara');
        await gm.inTaps(1, () => gm.tap('Next round'));
        await expect(page.getByRole('banner')).toContainText('Round 2 Day 1, 06:00:10');
        await expect(acting).toHaveText('Ada');
        await expect(gm.log).toContainText('Cato has reached the clear, but was in Low radiation earlier');
        await expect(gm.log).not.toContainText(/Next turn|Finn.*(saves|takes)/);
        await expect(pad).toBeHidden();
      });

      await test.step('the fight ends, and a rest keeps its orders', async () => {
        await gm.tap('Change or end the turn order');
        await gm.tap('End the fight');
        await expect(order).toBeHidden();
        await gm.tap('Skip time');
        await gm.tap('Ada', gm.dialog.getByRole('group', { name: 'Who rests' }));
        await gm.dialog.getByLabel('Each day, for the sickest').selectOption('Neutralize Poison');
        await gm.dialog.getByLabel('Stop when someone is bedridden').check();
        await gm.inspect('orders');
        await gm.tap('1 hour');
        await expect(card('Ada')).not.toContainText('Blessed');
        await expect(page.getByTestId('saving')).toHaveText('Saved');
        await page.reload();
        await gm.tap('Skip time');
        await expect(gm.dialog.getByRole('button', { name: 'Ada', pressed: false })).toBeVisible();
        await expect(gm.dialog.locator('option:checked', { hasText: 'Neutralize Poison' })).toBeAttached();
        await expect(gm.dialog.getByLabel('Stop when someone is bedridden')).toBeChecked();
        await gm.tap('Close');
      });

      await test.step('next week’s map has waited, and so has Finn', async () => {
        await show('Party');
        await gm.tap('1 waiting on other maps');
        await expect(gm.card('Lich')).toContainText(/9 \/ 9 HP.*time stands still/);
        await expect(gm.card('Finn')).toContainText('30 / 30 HP');
      });
    });
  });
}
