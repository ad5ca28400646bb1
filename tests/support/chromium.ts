import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

/** The first of these programs that is on PATH. */
export function onPath(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

function chromiumPath(preferred: string[]) {
  const chosen = process.env.HOTZONE_CHROMIUM;
  const path = chosen ? existsSync(chosen) && chosen : onPath(...preferred, ...NAMES);
  if (path) return path;
  console.error(
    chosen
      ? `HOTZONE_CHROMIUM is ${chosen}, but there is no such file.`
      : 'Chromium was not found on PATH. Install it, or set HOTZONE_CHROMIUM to the path of Chromium or Chrome.',
  );
  process.exit(1);
}

/** Playwright's launch options for the machine's own Chromium, which is kept from calling out. */
export function chromiumOptions(...preferred: string[]) {
  const quiet = ['--disable-background-networking', '--disable-component-update', '--disable-sync'];
  return {
    executablePath: chromiumPath(preferred),
    args: ['--disable-gpu', '--disable-quic', '--no-first-run', ...quiet],
  };
}
