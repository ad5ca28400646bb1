import { readFileSync } from 'node:fs';
import sharp from 'sharp';

/** Drops files on the page, as a file manager does. Each is bytes, text or something to write as JSON. */
export async function drop(page, files: Record<string, unknown>) {
  const encoded = Object.entries(files).map(([name, content]) => {
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    return [name, Buffer.from(isRaw ? content : JSON.stringify(content)).toString('base64')];
  });
  await page.getByRole('heading', { level: 1 }).first().waitFor({ state: 'attached' });
  await page.evaluate((all) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of all)
      dataTransfer.items.add(
        new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name),
      );
    const target = document.querySelector('dialog[open]') ?? document.body;
    for (const type of ['dragenter', 'dragover', 'drop'])
      target.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
  }, encoded);
}

/** The bytes of the file that a button saves. */
export async function saved(gm, button: string) {
  const [download] = await Promise.all([gm.page.waitForEvent('download'), gm.tap(button)]);
  return readFileSync(await download.path());
}

/** A plain grey picture. */
export function picture(width: number, height: number, format: 'png' | 'jpeg' | 'webp' = 'png') {
  return sharp({ create: { width, height, channels: 3, background: '#777' } })
    .toFormat(format)
    .toBuffer();
}
