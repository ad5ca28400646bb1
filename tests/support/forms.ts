import { expect, type Locator } from '@playwright/test';
import type { Gm } from './gm.ts';

/** One form, and how to try it. */
export interface FormCase {
  name: string;
  /** The buttons that lead to it from the table, or a function that opens it. */
  open: (string | RegExp)[] | ((gm: Gm) => Promise<unknown>);
  /** The label of one of its boxes. */
  box: string | RegExp;
  /** What must be refused there, each with part of the reason. */
  bad: Record<string, string>;
  good: string;
  /** The button that takes it, if that is not Enter. */
  submit?: string | RegExp | ((gm: Gm) => Promise<unknown>);
  /** What the page then says, unless the box itself is all that shows it. */
  result?: string | RegExp;
  /** Set where the box takes effect as it is left, or its dialog keeps it or cannot be left, so that nothing is asked. */
  neverAsks?: boolean;
}

const entriesLogged = (gm: Gm) => gm.page.locator('.log .entry').count();

/** Types half-finished things into every box there is, with no submitting, and puts back what each held. */
function typeEverywhere(form: Locator) {
  return form.evaluate(async (root) => {
    const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value')!.set!;
    const boxes = [...root.querySelectorAll('input')].filter(
      (box) => box.type === 'text' && !box.closest('[hidden]'),
    );
    for (const box of boxes) {
      for (const text of ['', '0', '-', '2d', '-5', '99999999999', box.value]) {
        setValue.call(box, text);
        box.dispatchEvent(new Event('input', { bubbles: true }));
        await Promise.resolve();
      }
    }
    return {
      boxes: boxes.length,
      isWhole: root.isConnected,
      numberBoxes: root.querySelectorAll('[type=number]').length,
    };
  });
}

/** Goes through a form with empty, half-typed and impossible values, tries to leave it, and then uses it. */
export async function tryForm(
  gm: Gm,
  { open, box: label, bad, good, submit, result, neverAsks }: FormCase,
  nth: number,
) {
  const { page } = gm;
  if (Array.isArray(open)) for (const button of open) await gm.tap(button);
  else await open(gm);
  const box = page.getByLabel(label, { exact: true }).and(page.locator('input:visible, textarea')).first();
  await expect(box).toBeVisible();
  const form = box.locator('xpath=ancestor::*[self::form or self::section][1]');
  const whole = (await gm.dialog.count()) > 0 ? gm.dialog : form;
  const send = () =>
    typeof submit === 'function' ? submit(gm) : submit ? gm.tap(submit) : box.press('Enter');
  const before = await entriesLogged(gm);

  expect(await typeEverywhere(whole)).toMatchObject({ isWhole: true, numberBoxes: 0 });
  for (const [text, reason] of Object.entries(bad)) {
    await box.fill(text);
    await send();
    await expect(
      page.getByRole('alert').or(page.getByRole('status')).filter({ hasText: reason }).first(),
    ).toBeVisible();
    await expect(box).toHaveValue(text);
  }
  expect(await entriesLogged(gm)).toBe(before);

  await box.fill(good);
  const waysOut = [
    () => gm.tap('Close'),
    () => page.keyboard.press('Escape'),
    () => page.mouse.click(2, 2),
    () => page.evaluate(() => history.back()),
  ];
  // The ways out belong to the dialog, not the form. The first form tries them all, and the rest take turns.
  const tried = nth === 0 ? waysOut : [waysOut[nth % waysOut.length]];
  for (const leave of neverAsks ? [] : tried) {
    await leave();
    await gm.tap('Keep editing');
    await expect(box).toHaveValue(good);
  }
  await send();
  if (result) await expect(page.locator('body')).toContainText(result);
  else await expect(box).toHaveJSProperty('defaultValue', good);
}
