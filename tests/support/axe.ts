import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** A theme changes only colours, and these are the rules that read them. */
export const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** What axe finds wrong with the page, by all of its rules or only by those named. */
export async function axeFaults(page: Page, runOnly?: string[]): Promise<string[]> {
  // Loading axe costs more than running it, so a page gets it once.
  if (await page.evaluate(() => !('axe' in globalThis))) await page.evaluate(`${AXE};0`);
  return page.evaluate(async (only) => {
    const options = {
      ...only,
      resultTypes: ['violations'],
      selectors: false,
      preload: { assets: ['media'] },
    };
    const { violations } = await globalThis.axe.run(options);
    return violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`);
  }, runOnly && { runOnly });
}
