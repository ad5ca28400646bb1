import { expect, test } from '../support/app.ts';

test('the key leaves the address bar, and the page still opens without it', async ({ page, server }) => {
  await page.goto(server.address);
  await expect(page).toHaveURL(`${server.origin}/`);
  await page.reload();
  await expect(page.getByText(server.data)).toBeVisible();
  expect(await page.context().cookies()).toEqual([]);
});
