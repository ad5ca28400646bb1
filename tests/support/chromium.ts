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

function chromiumPath() {
  const { HOTZONE_CHROMIUM: chosen, PATH = '' } = process.env;
  const candidates = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const path = (chosen ? [chosen] : candidates).find((candidate) => existsSync(candidate));
  if (path) return path;
  console.error(
    chosen
      ? `HOTZONE_CHROMIUM is ${chosen}, but there is no such file.`
      : 'Chromium was not found on PATH. Install it, or set HOTZONE_CHROMIUM to the path of Chromium or Chrome.',
  );
  process.exit(1);
}

/** Playwright's launch options for the machine's own Chromium, which is kept from calling out. */
export function chromiumOptions() {
  const quiet = ['--disable-background-networking', '--disable-component-update', '--disable-sync'];
  return {
    executablePath: chromiumPath(),
    args: ['--disable-gpu', '--disable-quic', '--no-first-run', ...quiet],
  };
}
