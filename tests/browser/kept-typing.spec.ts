import { expect, test } from '../support/app.ts';
import { Gm } from '../support/gm.ts';

test('what was typed into dialogs outlasts a tab that closes without asking', async ({ context, server }) => {
  let gm = await new Gm(await context.newPage()).arrive(server.address);
  await gm.start('Labyrinth Lord');
  const address = gm.page.url();
  const box = (label) => gm.dialog.getByLabel(label, { exact: true }).first();
  const open = async (...buttons) => {
    for (const button of buttons) await gm.tap(button);
  };
  const comeBack = async (...buttons) => {
    await expect.poll(() => gm.page.evaluate(() => JSON.stringify(localStorage))).toContain('Glow');
    await gm.page.close();
    gm = await new Gm(await context.newPage()).arrive(address);
    await open(...buttons);
  };

  await open('Add character');
  await box('HP').fill('17');
  await gm.dialog.getByRole('combobox', { name: 'Class' }).selectOption('thief');
  await box('Name').fill('Glowworm');
  await comeBack('Add character');
  await expect(gm.dialog).toContainText('Typed here earlier, and not saved: “Name”, “HP” and 1 more.');
  await gm.inspect('kept-typing');
  await gm.tap('Put it back');
  await expect(gm.dialog.getByRole('combobox', { name: 'Class' })).toHaveValue('thief');
  await gm.tap('Add');
  await expect(gm.card('Glowworm')).toContainText('17');
  await open('Add character');
  await expect(box('Name')).toBeVisible();
  await expect(gm.dialog).not.toContainText('Typed here');

  const otherTab = await new Gm(await context.newPage()).arrive(address);
  await box('Name').fill('Glowfly');
  await expect.poll(() => gm.page.evaluate(() => JSON.stringify(localStorage))).toContain('Glowfly');
  await otherTab.tap('Add character');
  await expect(otherTab.dialog).toContainText('Typed here');
  await open('Close', 'Discard');
  await expect(otherTab.dialog).not.toContainText('Typed here');
  await otherTab.page.close();

  await open('Next round', 'Next round');
  const correct = (nth) => gm.page.getByRole('button', { name: 'Correct: One round' }).nth(nth).click();
  await correct(0);
  await box('Amount of HP').fill('Glow');
  await comeBack();
  await correct(1);
  await expect(box('Amount of HP')).toBeVisible();
  await expect(gm.dialog).not.toContainText('Typed here');
  await gm.tap('Close');
  await correct(0);
  await gm.tap('Discard');

  const rules = ['Menu', 'Rules and settings', 'House rules'];
  const last = () => gm.dialog.getByRole('group', { name: /^Symptom \d/ }).last();
  await open('Close', ...rules, 'Delete symptom 1', 'Add a symptom');
  await last().getByRole('textbox').first().fill('Glowing');
  await comeBack(...rules, 'Put it back');
  await expect(last().getByRole('textbox').first()).toHaveValue('Glowing');
  await expect(gm.dialog.getByRole('button', { name: /^Delete symptom/ })).toHaveCount(10);
});
