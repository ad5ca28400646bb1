import type { Browser, Page } from '@playwright/test';
import type { State } from '../src/campaign/state.ts';
import { board, importState } from '../tests/support/map.ts';

/** The GM's screen on a laptop, with a campaign open and settled. */
export async function pageWith(
  browser: Browser,
  address: string,
  state: State,
  pictures: Map<string, Uint8Array>,
  density: number,
): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, deviceScaleFactor: density });
  // tsx names functions through a helper that the page does not have.
  await page.addInitScript('window.__name = (work) => work');
  await page.goto(address);
  await importState(page, state, pictures);
  await board(page).waitFor();
  await page.waitForTimeout(1500);
  return page;
}

/** An event at a point of the board, or a click on the element that a selector finds. */
type Input = [type: string, at: { x: number; y: number }] | [type: 'click', selector: string];

/** For each set of the mouse's events in turn, the time from the first to the end of the work of painting their frame. */
export function framesMs(page: Page, frames: Input[][]): Promise<number[]> {
  return board(page).evaluate(async (surface, all) => {
    const now = (): number => performance.now();
    const { port1, port2 } = new MessageChannel();
    const taken: number[] = [];
    for (const inputs of all) {
      // Asked for before the board asks, so that it notes when the frame begins. The wait until then is no work.
      const frame = new Promise<number>((resolve) => requestAnimationFrame(() => resolve(now())));
      const start = now();
      for (const [type, at] of inputs) {
        if (typeof at === 'string') {
          document.querySelector<HTMLElement>(at)!.click();
          continue;
        }
        const mouse = {
          clientX: at.x,
          clientY: at.y,
          pointerId: 1,
          pointerType: 'mouse',
          isPrimary: true,
          buttons: 1,
        };
        surface.dispatchEvent(new PointerEvent(type, mouse));
      }
      // React renders in a microtask.
      await Promise.resolve();
      const inputMs = now() - start;
      const began = await frame;
      // A message sent during a frame arrives once that frame has been painted.
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
      taken.push(inputMs + now() - began);
    }
    return taken;
  }, frames);
}
