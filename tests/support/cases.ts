import { readFileSync } from 'node:fs';
import { SHIPPED } from '../../src/rules/shipped.ts';

/** Plans with their expected results, which each game keeps in its folder. `kind` is `play` or `odds`. */
export function casesOf(kind) {
  return SHIPPED.flatMap(({ id }) =>
    JSON.parse(readFileSync(new URL(`../../src/rules/${id}/cases/${kind}.json`, import.meta.url), 'utf8')),
  );
}
