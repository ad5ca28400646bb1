import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD } from './build.ts';

export const RULE_SETS_PAGE = 'docs/rule-sets.md';

/** Packs the build and installs it in an empty folder, as a user would, beside the game that the docs build. */
export function installIn(project: string) {
  const npm = (cwd, ...args) => execFileSync('npm', args, { cwd, stdio: 'pipe' });
  npm(BUILD, 'pack', '--ignore-scripts', '--pack-destination', project);
  const [tarball] = readdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  npm(project, 'install', '--prefer-offline', '--no-audit', `./${tarball}`);
  const [, ashfall] = /```js\n(\/\/ ashfall\.js.*?)```/s.exec(readFileSync(RULE_SETS_PAGE, 'utf8'))!;
  writeFileSync(join(project, 'ashfall.js'), ashfall);
}
