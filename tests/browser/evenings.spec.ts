import { execute } from '../../src/campaign/execute.ts';
import { newState } from '../../src/campaign/state.ts';
import { blankMap } from '../../src/map/game-map.ts';
import { expect, test } from '../support/app.ts';
import { Gm, SCREENS } from '../support/gm.ts';
import { drawnLevels, tapSquare } from '../support/map.ts';
import { emptyGame, gmAt } from '../support/prepared.ts';

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);
    test.slow();

    test('a mine fight, with a collapse and a rescue', async ({ page, server }) => {
      const gm = await new Gm(page).arrive(server.address);
      await expect(page.getByText('None yet')).toBeVisible();
      await gm.inspect('home');
      await gm.inTaps(2, () => gm.start('Under'));
      await gm.inspect('empty');
      await gm.add('Mara', { HP: 90, 'Bodily Defense': 14, Physique: 2 }, 'Attack and damage');
      await gm.add('Tobin', { HP: 120, 'Bodily Defense': 18, Physique: 8 }, 'Attack and damage');
      await gm.add('Miner', { HP: 200, 'Bodily Defense': 12 });
      await gm.inTaps(5, async () => {
        for (let copies = 0; copies < 5; copies++) await gm.tap('Copy Miner');
      });
      await expect(gm.card('Miner 6')).toBeAttached();

      await gm.inTaps(2, async () => {
        await gm.tap('Low', page.getByRole('group', { name: 'Level for everyone' }));
        await gm.tap('Moderate', gm.card('Mara'));
      });
      await expect(gm.card('Mara')).toContainText('Next attack +8 against 14');

      await gm.inTaps(1, async () => {
        await gm.tap('Next round');
        await expect(gm.dialog.locator('.ask')).toHaveText([
          /Mara Attack 1d20, 6 or more/,
          /Tobin Attack 1d20, 16 or more/,
        ]);
        await gm.enter('9');
        await gm.inspect('rolls');
        await gm.enter('33');
        await expect(gm.dialog.getByRole('alert')).toContainText('4d8 cannot show 33');
        await page.keyboard.press('ControlOrMeta+a');
        await gm.enter('16', '3');
      });
      await expect(gm.card('Mara')).toContainText(/74 \/ 90 HP.*-5 on checks ends in \d h.*Next attack \+10/);

      await gm.tap('Next round');
      await gm.enter('4', '10', '3');
      await expect(gm.card('Mara')).toContainText(
        /64 \/ 90 HP.*phy0\/2.*Unconscious wakes in 29 min 54 s.*Losing 1 HP whenever radiation acts/,
      );
      await gm.inTaps(1, () => gm.tap('Moderate radiation hits Mara: 14 against 14.'));
      await expect(gm.log).toContainText(
        /1d20 shows 4 \(real dice\).*\+8 for the level and \+2 for staying.*Rule:.*Our ruling:/,
      );
      await gm.inspect('party');

      const fallen = await gm.card('Mara').locator('.afflictions').textContent();
      await gm.inTaps(1, () => gm.tap('Undo'));
      await expect(gm.card('Mara')).toContainText('74 / 90 HP');
      await gm.inTaps(1, () => gm.tap('Redo'));
      await page.keyboard.press('ControlOrMeta+z');
      await expect(gm.clock).toHaveText('Day 1, 06:00:06');
      await page.keyboard.press('ControlOrMeta+Shift+z');
      await expect(gm.card('Mara').locator('.afflictions')).toHaveText(fallen!);

      await gm.inTaps(3, async () => {
        await gm.log.getByRole('button', { name: 'Correct: One round' }).first().click();
        await page.keyboard.type('7');
        await gm.inspect('correct');
        await gm.tap('Magic heal', gm.dialog.getByRole('group', { name: 'Mara' }));
        await expect(gm.dialog.getByTestId('summary')).toHaveText(['MaraHP 64 → 71']);
        await gm.inspect('correction');
        await gm.tap('Accept');
      });
      await expect(gm.card('Mara')).toContainText('71 / 90 HP');

      await gm.tap('Mara');
      await gm.inspect('character');
      await gm.tap('Tobin', gm.dialog);
      await expect(gm.card('Mara')).toContainText('Carried by Tobin');
      await gm.tap('Clear', page.getByRole('group', { name: 'Level for everyone' }));
      await gm.inTaps(1, () => gm.tap('Next round'));
      await expect(gm.log).toContainText('Mara stops losing HP');

      await gm.inTaps(2, async () => {
        await gm.tap('Skip time');
        await gm.inspect('skip');
        await gm.tap(/^Mara wakes/);
      });
      await expect(gm.log).toContainText('Mara wakes up.');
      await expect(gm.clock).toHaveText('Day 1, 06:30:06');

      await gm.inTaps(3, async () => {
        await gm.tap('Tobin');
        await gm.enter('500');
      });
      await expect(gm.card('Tobin')).toContainText('Dead');
      await gm.inTaps(3, async () => {
        await gm.tap('Tobin');
        await gm.tap('Revive');
      });
      await gm.inTaps(3, async () => {
        await gm.tap('Tobin');
        await gm.dialog.getByLabel('HP', { exact: true }).click();
        await page.keyboard.type('44');
        await gm.tap('Save changes');
      });
      await expect(gm.log).toContainText('The GM changes Tobin: HP from 1 to 44.');
    });
  });
}

test.describe('phone', () => {
  test.use(SCREENS.phone);
  test.slow();

  test('a nuke, and the flight from it', async ({ page, server }) => {
    const gm = await gmAt(page, server, emptyGame('under'));
    await gm.add('Ilse', { HP: 150, 'Bodily Defense': 15 });
    await gm.add('Brann', { HP: 80, 'Bodily Defense': 15 });
    await gm.add('Cinder', { HP: 200, 'Bodily Defense': 15 });
    await gm.inTaps(4, async () => {
      await gm.tap('Nuke');
      for (const distance of ['265', '100', '1380 ft']) {
        await page.keyboard.type(distance);
        await page.keyboard.press('Tab');
      }
      await expect(gm.dialog.locator('.person-row')).toContainText([
        /Ilse.*Outside.*Low/,
        /Brann.*In the blast.*High/,
        /Cinder.*Outside.*Low/,
      ]);
      await gm.inspectBothSizes('nuke');
      await gm.tap('Set it off');
      await expect(gm.card('Brann')).toContainText('Dead');
      await gm.tap('Flee');
    });
    await expect(gm.log).toContainText('Cinder has reached the clear, but was in Low radiation earlier');
    await gm.tap('Low', gm.card('Ilse'));
    await expect(gm.card('Ilse')).toContainText('271 squares from the blast');
    await expect(gm.card('Cinder')).toContainText('282 squares from the blast');
    await gm.inspectBothSizes('flight');

    const hp = Number(await gm.card('Ilse').locator('.hp strong').textContent());
    await gm.inTaps(1, () => gm.tap('Preview'));
    await gm.dialog.getByLabel('Ilse: Attack 1').fill('20');
    await page.keyboard.press('Enter');
    await gm.dialog.getByLabel('Ilse: Damage 1').fill('2');
    await gm.inspectBothSizes('preview');
    await expect(gm.clock).toHaveText('Day 1, 06:00:06');
    await gm.inTaps(1, () => gm.tap('Apply'));
    await expect(gm.card('Ilse').locator('.hp strong')).toHaveText(`${hp - 2}`);

    await gm.inTaps(2, async () => {
      await gm.tap('Skip time');
      await gm.tap(/^Something happens/);
    });
    await expect(gm.log.getByRole('article').first()).toContainText('Low radiation hits Ilse');
    await gm.tap('Flee');
    await expect(gm.card('Ilse')).toContainText('277 squares');
    await gm.tap('Flee');
    await expect(gm.card('Ilse')).toContainText('283 squares');
    await expect(page.getByRole('button', { name: 'Flee', exact: true })).toBeHidden();
  });

  test('a nuke on a map, and the flight from it', async ({ page, server }) => {
    const steps = [
      { do: 'rules', numbers: { blast: { radius: 3, band: 3 } } },
      {
        do: 'add',
        characters: ['Ilse', 'Brann'].map((name) => ({
          name,
          hp: 60,
          bodilyDefense: 15,
          attributes: { physique: 5, dexterity: 5 },
        })),
      },
      { do: 'add-map', name: 'Heath', map: blankMap(24, 9) },
      { do: 'place', who: 'Ilse', at: { x: 14, y: 4 } },
      { do: 'place', who: 'Brann', at: { x: 6, y: 4 } },
    ];
    const { state } = execute(newState({ rules: 'under', seed: 1 }), {
      do: 'sequence',
      title: 'Set up',
      steps,
    });
    const gm = await gmAt(page, server, state);
    await tapSquare(page, [14, 4]);
    const rows = gm.dialog.locator('.person-row');

    await gm.inTaps(4, async () => {
      await gm.tap('Nuke');
      await tapSquare(page, [4, 4]);
      await expect(rows).toContainText([/Ilse10 squaresOutside/, /Brann2 squaresIn the blast/]);
      await expect(gm.dialog.getByRole('application', { name: 'Where the blast would reach' })).toBeVisible();
      await gm.inspectBothSizes('map-nuke');
      await gm.tap('Set it off');
      await expect(gm.log).toContainText('Brann dies.');
      await expect(page.getByRole('button', { name: 'Paint cave-ins' })).toBeVisible();
      await gm.tap('Flee');
    });
    await expect(gm.clock).toHaveText('Day 1, 06:00:06');
    await expect(gm.log.getByRole('article').first()).toContainText('Ilse moves 3 squares');
    await expect(page.locator('.card[aria-label=Ilse] .level-badge')).toHaveText('Clear');

    await gm.tap('Undo');
    await gm.tap('Undo');
    await gm.tap('Nuke');
    await tapSquare(page, [4, 4]);
    await gm.dialog.getByRole('application').click();
    await expect(rows).toContainText([/Ilse.*In the blast/, /Brann.*Outside/]);
    await gm.tap('Set it off');
    expect(
      await drawnLevels(page, [
        [12, 4],
        [4, 4],
      ]),
    ).toEqual(['Severe', 'Moderate']);
  });

  test('a Labyrinth Lord monster, then six weeks with spells', async ({ page, server }) => {
    const gm = await gmAt(page, server, emptyGame('labyrinth-lord'));
    await gm.add('Hild', { HP: 90, Level: 5 }, 'All saves');
    await gm.add('Osric', { HP: 80, 'Save vs poison': 13 }, 'All saves');
    await gm.add('Brann', { HP: 40 });
    await expect(gm.card('Hild')).toContainText('Saves on 10');
    await gm.inTaps(2, async () => {
      await gm.tap('Source');
      await expect(gm.dialog).toContainText('Ready-made by Hotzone');
      await gm.inspectBothSizes('sources');
      await gm.tap(/^Slag golem/);
    });
    await expect(gm.card('Slag golem')).toContainText('Emits High');

    await gm.inTaps(4, async () => {
      await gm.tap('Hit');
      await gm.tap('Brann', gm.dialog);
      await gm.tap('5d6');
      await gm.inspectBothSizes('hit');
      await gm.tap('Hit 2 targets');
      await gm.inspectBothSizes('saves');
      await gm.enter('failed four', '1 2 3 4 5');
    });
    await expect(gm.card('Hild')).toContainText('Sickness 4 eases in 7 d');
    await expect(gm.card('Osric')).toContainText(/Daily death saves.*Sickness 5/);
    await gm.inspectBothSizes('sick');

    const cast = (name, spell) =>
      gm.inTaps(3, async () => {
        await gm.tap(name);
        await gm.tap(spell);
      });
    await cast('Hild', 'Neutralize Poison');
    await expect(gm.card('Hild')).toContainText('Sickness 3');
    await cast('Osric', 'Delay Poison');
    await expect(gm.card('Osric')).toContainText('Sickness 5 eases in 3 d 12 h');
    await gm.inTaps(3, async () => {
      await gm.tap('Brann');
      await gm.tap('Spontaneous Bleeding');
      await gm.inspectBothSizes('patient');
      await gm.tap('Close');
    });
    await gm.tap('Skip time');
    await gm.dialog.getByLabel('When someone starts to bleed').selectOption('Mend at once');
    await gm.tap('Close');
    await expect(page.getByTestId('saving')).toHaveText('Saved');
    await page.reload();

    await gm.inTaps(15, async () => {
      await gm.tap('Skip time');
      await expect(gm.dialog.getByLabel('When someone starts to bleed')).toHaveValue('0');
      await gm.tap('6 weeks');
      for (const day of [2, 3, 4]) {
        await expect(gm.dialog).toContainText(`Day ${day}, dawn`);
        await expect(gm.dialog.locator('.ask')).toHaveText([/Osric Death save/]);
        await gm.enter('20');
      }
      await expect(gm.dialog.getByRole('heading')).toHaveText('6 weeks later');
      await expect(gm.dialog.getByTestId('summary')).toContainText([
        /^Hild.*shed 3 levels.*Day 22: Hild is free of radiation sickness/i,
        /^Osric.*shed 5 levels.*made 3 death saves/i,
        /^Brann.*bled \d+ times/,
      ]);
      await gm.inspectBothSizes('summary');
      await gm.tap('Done');
    });
    await expect(gm.clock).toHaveText('Day 43, dawn');

    await gm.tap('Skip time');
    await gm.dialog.getByLabel('When someone starts to bleed').selectOption('Stop the wait');
    await gm.tap('6 weeks');
    await expect(gm.dialog).toContainText(/Stopped with.*Brann starts to bleed/);
    await gm.tap('Stop here');
    await cast('Brann', 'Mend');
    await expect(gm.log).toContainText("Brann's bleeding is mended.");
    await expect(page.getByRole('button', { name: 'Carry on' })).toBeVisible();
  });
});
