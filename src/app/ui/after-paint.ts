/** A page that is hidden while it waits paints nothing, so it waits no longer than this. */
const LONGEST_MS = 100;
/** After the page has painted, the browser's other processes need the processor to put that on the screen. */
const COMPOSING_MS = 20;

/** Waits until the screen shows what has just been done, so that work which can wait does not hold that up. */
export function afterPaint(): Promise<void> {
  if (document.hidden) return Promise.resolve();
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve, COMPOSING_MS));
    setTimeout(resolve, LONGEST_MS);
  });
}
