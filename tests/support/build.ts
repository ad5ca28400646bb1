import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The folder that holds `dist`: the checkout, or the private one that HOTZONE_BUILD names. */
export const BUILD = resolve(process.env.HOTZONE_BUILD ?? '.');

/** Makes the private build, without checking types. The checkout's own is made by `npm run build`. */
export default function build() {
  if (!process.env.HOTZONE_BUILD || process.env.HOTZONE_SKIP_BUILD) return;
  mkdirSync(BUILD, { recursive: true });
  cpSync('package.json', join(BUILD, 'package.json'));
  const run = (...args) => execFileSync(process.execPath, args, { stdio: 'inherit' });
  for (const config of ['vite.cli.config.ts', 'vite.config.ts'])
    run('node_modules/vite/bin/vite.js', 'build', '--config', config, '--logLevel', 'error');
}
