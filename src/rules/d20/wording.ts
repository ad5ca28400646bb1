import { nextDawn } from '../../base/time.ts';
import { capitalised, plural } from '../../base/words.ts';
import type { Affliction, Basis, CreatureAction, EventWording, EventWordings, Told } from '../rule-set.ts';
import { ifAny, levelPhrase, rule, ruling, timed } from '../toolkit.ts';
import { type RolledSave, type SaveHappening, saveWorking } from './saves.ts';

/** `successes` counts this save, and `needed` of them in a row bring relief. */
export type DailySaveHappening = { type: 'daily-save'; successes: number; needed: number } & RolledSave;

export const SAVES: Basis = rule(
  'A save is a d20 plus Fortitude, and must reach the DC. A 1 fails and a 20 passes.',
);
export const AT_DAWN: Basis = ruling('What happens daily happens at dawn: the save, then recovery, then HP.');
export const CAST: Basis = ruling('If the spell needs a check, it is cast here once that has succeeded.');

/** How sources spread, for the rules card. */
export const SPREAD =
  'A source has its top level within its radius, and is a level weaker for each further radius.';

export const CREDIT = 'Starfinder and Pathfinder are trademarks of Paizo Inc., which has no part in Hotzone.';

const NIGHTS: Record<string, string> = { sleep: 'sleeps', bed: 'spends the day in bed' };

/** `untracked` is what the game has for the dying, and `down` says when someone is down. */
export function commonEvents(untracked: string, down: Basis[]): EventWordings<never> {
  return {
    healing: {
      sentence: ({ cause, amount, hp }, name) =>
        NIGHTS[cause] && `${name} ${NIGHTS[cause]}, regains ${amount} HP and is at ${hp}.`,
      basis: ({ cause }) =>
        NIGHTS[cause]
          ? [
              rule('Sleep gives back HP by character level, and a day in bed gives more.'),
              ruling('Every dawn counts as a night’s sleep, and a dawn in a restful wait as a day in bed.'),
            ]
          : undefined,
    },
    collapse: {
      sentence: (_, name) =>
        `${name} goes down. If they are dying, run that at the table: Hotzone does not track ${untracked}.`,
      outwardSentence: (_, name) => `${name} goes down.`,
      basis: [...down, ruling('Dying is left to the table. Radiation goes on acting on the fallen.')],
    },
    wake: { basis: down },
    immune: {
      basis: [
        rule('Radiation is a poison, so immunity to poison covers it.'),
        ruling('No dice are rolled for the immune, but a sickness that they already have runs its course.'),
      ],
    },
  };
}

/** `cause` names what a penalty on the save comes from. */
export function saveWording(cause: string, basis: Basis[]): EventWording<Told<SaveHappening>> {
  return {
    sentence: ({ passed, level }, name, terms) =>
      `${name} ${passed ? 'makes' : 'fails'} the save against ${levelPhrase(level, terms)}.`,
    working: (save) => saveWorking(save, cause),
    basis: [...basis, SAVES],
    routine: ({ passed }) => passed,
  };
}

export function dailySaveWording(cause: string, basis: Basis[]): EventWording<Told<DailySaveHappening>> {
  return {
    sentence: ({ passed, successes, needed }, name) =>
      passed
        ? `${name} makes the daily save against the sickness: ${successes} of ${needed} in a row.`
        : `${name} fails the daily save against the sickness.`,
    working: (save) => saveWorking(save, cause),
    basis: [...basis, SAVES, AT_DAWN],
    visibility: 'inward',
  };
}

/** A wait's totals for one kind of save, as "failed 2 of 5 saves". */
export function saveTotals(saves: readonly RolledSave[], kind: string): string[] {
  const failed = saves.filter(({ passed }) => !passed).length;
  const all = plural(saves.length, kind);
  return ifAny(
    saves.length,
    failed === 0 ? `made ${all}` : `failed ${failed === saves.length ? '' : `${failed} of `}${all}`,
  );
}

/** The timer of a sickness. Nobody can say when it will be over. */
export function nextDailySave(now: number): Pick<Affliction, 'timer' | 'recovery'> {
  return { recovery: { label: 'daily save', overIn: null }, ...timed('save', nextDawn(now), now) };
}

/** "Remove Radioactivity" for `remove-radioactivity`. */
export function spellLabel(spell: string): string {
  return spell.split('-').map(capitalised).join(' ');
}

export type SpellHappening = { type: 'spell'; spell: string; hasEffect: boolean };

export function spellWording(basis: Record<string, Basis[]>): EventWording<Told<SpellHappening>> {
  const cast = ({ spell }: SpellHappening, name: string): string => `${spellLabel(spell)} is cast on ${name}`;
  return {
    sentence: (event, name) => `${cast(event, name)}${event.hasEffect ? '' : ', and finds nothing to cure'}.`,
    outwardSentence: (event, name) => `${cast(event, name)}.`,
    basis: ({ spell }) => [...basis[spell]!, CAST],
    visibility: 'outward',
  };
}

/** All of a `cast` action but what the spells do. */
export function castingOf(spells: readonly string[]): Omit<CreatureAction, 'apply'> {
  return {
    label: 'Cast',
    title: ({ spell }) => spellLabel(spell as string),
    fields: { spell: { type: 'choice', choices: spells } },
    offers: () => spells.map((spell) => ({ label: spellLabel(spell), group: 'Cure', args: { spell } })),
  };
}
