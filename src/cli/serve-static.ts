import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Refusal } from '../base/refusal.ts';
import { printable } from '../base/words.ts';

export const APP_FOLDER = fileURLToPath(new URL('../app', import.meta.url));

export function writeStaticApp(folder: string): void {
  const isEarlierCopy = existsSync(join(folder, 'hotzone.webmanifest'));
  if (existsSync(folder) && readdirSync(folder).length > 0 && !isEarlierCopy)
    throw new Refusal(
      'not-allowed',
      `${folder}: this folder has other files in it. Name a new or empty one.`,
    );
  cpSync(APP_FOLDER, folder, { recursive: true });
  console.log(`The app is in ${printable(folder)}. Put it on any web host; it works offline over https.`);
}
