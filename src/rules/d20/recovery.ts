import { WEEK } from '../../base/time.ts';
import type { Recovery } from '../odds-hooks.ts';
import type { Rules } from '../types.ts';
import type { D20Body } from './values.ts';
import { spellLabel } from './wording.ts';

const WEEKS_AHEAD = 4;

/** Compares letting the sickness run its course, in bed or not, with spells that roll no dice. */
export function recoveryWith(spells: readonly string[]): Recovery<Rules, D20Body> {
  return {
    title: `The next ${WEEKS_AHEAD} weeks of sickness`,
    choice: 'Care',
    orders: {},
    note: 'Out of radiation, with nothing else done for them.',
    treatments: [
      { label: 'None', args: {} },
      { label: 'In bed', args: { rest: true }, orders: { rest: true } },
      ...spells.map((spell) => ({ label: spellLabel(spell), do: 'cast', args: { spell } })),
    ],
    track: 'sickness',
    longest: () => WEEKS_AHEAD * WEEK,
    wellAt: ({ sickness }, _, now) => (sickness > 0 ? now + WEEKS_AHEAD * WEEK : null),
  };
}
