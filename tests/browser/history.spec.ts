import { expect, test } from '../support/app.ts';
import { after, startingState } from '../support/arbitraries.ts';
import { SCREENS } from '../support/gm.ts';
import { gmAt } from '../support/prepared.ts';

test.describe('phone', () => {
  test.use(SCREENS.phone);

  test('a long wait gives notice at every stop, follows the orders shown, and ends in one summary', async ({
    page,
    server,
  }) => {
    const state = after(
      startingState('labyrinth-lord'),
      { do: 'rules', numbers: { bleeding: { chance: 100, damage: '1' }, rest: '1' } },
      { do: 'damage', who: 'Bo', hp: 50 },
    );
    const gm = await gmAt(page, server, state);
    await gm.tap('Party');
    await gm.tap('Skip time');
    await gm.tap(/^Something happens/);
    await expect(gm.card('Bo')).toContainText('11 / 60 HP');

    await gm.tap('Ada');
    await gm.tap('Spontaneous Bleeding');
    await gm.tap('Close');
    await gm.tap('Skip time');
    await gm.dialog.getByLabel('When someone starts to bleed').selectOption('Stop the wait');
    await gm.dialog.getByLabel('Any other time').fill('4 days 1 hour');
    await gm.tap('Wait');
    await expect(gm.dialog).toContainText(/Stopped with 3 d 1 h to go.*Ada starts to bleed/);
    await gm.inspectBothSizes('stop');
    await gm.tap('Mend and carry on');
    await expect(gm.dialog).toContainText(/Stopped with 2 d 1 h to go.*Ada starts to bleed/);
    await gm.tap('Stop here');

    // Plain Carry on does not leave her to bleed.
    await gm.tap('Carry on');
    await gm.dialog.getByLabel('Resting').uncheck();
    await gm.tap('Mend and carry on');
    await expect(gm.dialog).toContainText('Stopped with 1 d 1 h to go');
    await gm.tap('Stop here');
    await gm.tap('Skip time');
    await gm.inspectBothSizes('skip-at-stop');
    await gm.tap('Mend');
    await gm.dialog.getByLabel('When someone starts to bleed').selectOption('Mend at once');
    await gm.tap('Close');
    await page.reload();
    await gm.tap('Carry on');
    await expect(gm.dialog.getByRole('heading')).toHaveText('4 days 1 hour later');
    await expect(gm.dialog.getByTestId('summary')).toContainText([
      /^Ada.*bled 4 times.*Now at 57 of/,
      /^Bo.*Now at 13 of/,
    ]);
  });

  test('a die is changed where it is shown, and an entry is given to someone else in one step', async ({
    page,
    server,
  }) => {
    const gm = await gmAt(
      page,
      server,
      after(startingState('under'), { do: 'expose', who: 'Ada', level: 'severe' }),
    );
    await gm.tap('Party');
    await gm.tap('Bo');
    await gm.enter('9');
    await gm.tap('Next round');
    await gm.tap('Log');

    await gm.tap('Correct: One round');
    await expect(gm.dialog).toContainText('Severe radiation hits Ada');
    await gm.inspectBothSizes('correct-round');
    const damage = gm.dialog.getByLabel('Ada: Damage 1');
    await damage.fill('9');
    await damage.press('Enter');
    await expect(gm.dialog).toContainText(/Correct: One round.*cannot show 9/);
    await damage.fill('2');
    await damage.press('Enter');
    await expect(gm.dialog.getByTestId('summary')).toHaveText([/^AdaHP \d+ → 120$/]);
    await gm.inspectBothSizes('correction-of-die');
    // A die that cannot be is not passed over by going straight to Accept.
    await damage.fill('9');
    await gm.tap('Accept');
    await expect(gm.dialog).toContainText(/What would change.*cannot show 9/);
    await damage.fill('2');
    await gm.tap('Accept');

    await gm.tap('Correct: Damage');
    await gm.inspectBothSizes('correct-damage');
    await gm.tap('Cy', gm.dialog.getByRole('group', { name: 'Not Bo, but' }));
    await expect(gm.dialog.getByTestId('summary')).toHaveText(['BoHP 141 → 150', 'CyHP 150 → 141']);
    await gm.tap('Accept');

    await gm.tap('Correct: One round');
    await gm.tap('Take it out');
    await expect(gm.dialog).toContainText('The clock moves back 6 seconds');
    await gm.tap('Cancel');
    await expect(gm.log).toContainText(/Ada takes 30.*Cy takes 9 damage/);
  });
});

test('a new bleeding in an old wait is mended in one tap, and a wait takes a length and an order together', async ({
  page,
  server,
}) => {
  const state = after(
    startingState('labyrinth-lord'),
    { do: 'rules', numbers: { bleeding: { chance: 100 } } },
    { do: 'symptom', who: 'Ada', symptom: 'spontaneous-bleeding' },
  );
  const gm = await gmAt(page, server, state);
  await gm.tap('Skip time');
  await gm.dialog.getByLabel('When someone starts to bleed').selectOption('Stop the wait');
  await gm.tap('8 hours');
  await gm.tap('Skip time');
  await gm.tap('10 minutes');

  await gm.tap('Correct: Rest 8 hours');
  await gm.dialog.getByLabel('Its length should have been').fill('23 hours 55 minutes');
  await gm.dialog.getByLabel('Resting').click();
  await expect(gm.dialog).toContainText(/The clock moves on 15 hours 55 minutes.*Ada starts to bleed/);
  await gm.tap('Mend after 1 round');
  await gm.tap('Accept');
  await expect(gm.log).toContainText('Wait 23 hours 55 minutes');
  await expect(gm.card('Ada')).toContainText(/5\d \/ 60 HP/);
});
