import { expect, type Locator, type Page } from '@playwright/test';
import { axeFaults, COLOUR_RULES } from './axe.ts';

export const SCREENS = {
  laptop: { viewport: { width: 1440, height: 900 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

/** The GM's screen, as a test drives it. */
export class Gm {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** Opens the home screen. New campaigns get a fixed seed, and the page itself counts the taps. */
  async arrive(address: string) {
    await this.page.addInitScript(() => {
      const random = crypto.getRandomValues.bind(crypto);
      crypto.getRandomValues = (array) =>
        array instanceof Uint32Array && array.length === 2 ? array.fill(7) : random(array);
      addEventListener(
        'pointerdown',
        () => sessionStorage.setItem('taps', `${Number(sessionStorage.taps ?? 0) + 1}`),
        true,
      );
    });
    await this.page.goto(address);
    return this;
  }

  /** Fails if `work` takes more than `most` taps. */
  async inTaps(most: number, work: () => Promise<unknown>) {
    const taps = () => this.page.evaluate(() => Number(sessionStorage.taps ?? 0));
    const before = await taps();
    await work();
    const used = (await taps()) - before;
    expect(used).toBeGreaterThan(0);
    expect(used).toBeLessThanOrEqual(most);
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  get log() {
    return this.page.getByRole('region', { name: 'Log' });
  }

  get clock() {
    return this.page.getByRole('timer');
  }

  card(name: string) {
    return this.page.getByRole('article', { name, exact: true });
  }

  /** Presses a button in the open dialog, or else on the screen. */
  async tap(name: string | RegExp, within?: Locator) {
    const button = (within ?? this.page).getByRole('button', { name, exact: true });
    const free = this.page.locator('dialog[open] button, body:not(:has(dialog[open])) button');
    await button.and(free).click();
  }

  async start(system: string, button = 'New campaign') {
    await this.tap(button, this.page.getByRole('region', { name: system, exact: true }));
    await expect(this.clock).toBeVisible();
  }

  async add(name: string, fields: Record<string, string | number> = {}, realDice?: string) {
    await this.tap('Add character');
    await this.page.keyboard.type(name);
    for (const [label, value] of Object.entries(fields))
      await this.dialog.getByLabel(label, { exact: true }).first().fill(`${value}`);
    if (realDice) await this.tap(realDice);
    await this.tap('Add');
    await expect(this.card(name)).toBeAttached();
  }

  /** Types into whichever field has the focus, and presses Enter. */
  async enter(...texts: string[]) {
    for (const text of texts) {
      await expect(this.page.locator('input:focus')).toBeVisible();
      await this.page.keyboard.type(text);
      await this.page.keyboard.press('Enter');
    }
  }

  /** Holds the screen to axe in both themes, and to its width. HOTZONE_SHOTS names a folder for pictures of it. */
  async inspect(name: string) {
    const { page } = this;
    // Odds that are out of date are dimmed on purpose, until the new ones come.
    await expect(
      page.locator(':is(.risk-line, .survival, .odds-answer)[aria-busy=true]:visible'),
    ).toHaveCount(0);
    for (const theme of ['light', 'dark']) {
      await page.evaluate((chosen) => document.documentElement.setAttribute('data-theme', chosen), theme);
      const faults = await axeFaults(page, theme === 'dark' ? COLOUR_RULES : undefined);
      expect(faults, `${name}, ${theme}`).toEqual([]);
      const folder = process.env.HOTZONE_SHOTS;
      if (folder)
        await page.screenshot({ path: `${folder}/${page.viewportSize()!.width}-${name}-${theme}.png` });
    }
    const overflowing = await page.evaluate(() =>
      [...document.querySelectorAll('html, .dialog-body, .party, .log, .action-bar, .top-bar')]
        .filter((element) => element.scrollWidth > element.clientWidth + 1)
        .map((element) => element.className || element.tagName),
    );
    expect(overflowing).toEqual([]);
  }

  /** For a flow that is played on one screen only: it is inspected at the other's size too, and left at its own. */
  async inspectBothSizes(name: string) {
    const own = this.page.viewportSize()!;
    const other = own.width === SCREENS.phone.viewport.width ? SCREENS.laptop : SCREENS.phone;
    for (const viewport of [other.viewport, own]) {
      await this.page.setViewportSize(viewport);
      await this.inspect(name);
    }
  }
}
