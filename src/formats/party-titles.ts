/** Tells from the titles between a sheet's rows who is a monster. A wrong "no" would show players a monster's HP. */

const MONSTERS =
  /(?<!favou?red )\b(monsters?|npcs?|enem(y|ies)|foes?|villains?|opponents?|adversar(y|ies)|bestiary|encounters|(random|wandering) encounter)\b(?! (hunt|slay|kill|squad|bane|hammer|within))/;
/** All of a subject, since an "Orc war party" is not the party. */
const PARTY =
  /^((the|our|my|main|adventuring|player|active|current|party|new|starting|level|lvl|pre ?gen\w*|\w+day|night) )*(party|pcs?|players?|characters?|pregens|heroes|adventurers|henchmen|hirelings|retainers|companions|allies)$/;
/** What follows a title's subject, as in "Party of four" and "Party level 3". */
const AFTER_SUBJECT =
  / (of|in|on|at|for|from|by|near|level|lvl|list|table|stats?|roster|sheets?|members)\b.*/;
/** Such as the brackets of "Party (with NPCs)". */
const ASIDE = /\((with|without|no|plus|and|including)\b[^)]*\)/g;
const MARKDOWN_HEADING = /^#+(?= )/;
/** A word that comes later than this is not what a line is about. */
const TELLING_WORDS = 6;

const wordsIn = (text: string): string => (text.match(/\p{L}+/gu) ?? []).slice(0, TELLING_WORDS).join(' ');

/**
 * Whom a title is about. Any mention of monsters counts, but the party must be what the title names:
 * "Goblins (party level 3)" and "Boss and henchmen" are not the party, and "PCs and NPCs" is.
 */
function subjectOf(title: string): 'monsters' | 'party' | undefined {
  if (/\S+ \S+ \S+\.$/.test(title) && !MARKDOWN_HEADING.test(title)) return undefined;
  const text = title
    .toLowerCase()
    .replace(/non.?player characters?/, 'npcs')
    .replace(ASIDE, '');
  const parts = text.split(/[:–—]| - |(?=\()/).map((part, nth) => {
    const [lead = '', ...others] = part.split(/[,&/]| (?:and|vs\.?) /).map(wordsIn);
    // After a colon or a dash, "4 players" and "party level 3" only say whom an encounter is for.
    const isParty =
      nth === 0 ? PARTY.test(lead.replace(AFTER_SUBJECT, '')) : !/[(\d]/.test(part) && PARTY.test(lead);
    return { isParty, hasMonsters: [lead, ...(isParty ? [] : others)].some((each) => MONSTERS.test(each)) };
  });
  if (parts.some(({ hasMonsters }) => hasMonsters)) return 'monsters';
  return parts.some(({ isParty }) => isParty) ? 'party' : undefined;
}

/**
 * For each row, the number from 0 of the title that makes it a monster, if one does. `titles` holds each row's lone
 * cell, or nothing where it has several. A title holds until one names the party, or its Markdown section ends.
 */
export function monsterTitles(titles: readonly (string | undefined)[]): (number | undefined)[] {
  let open: { at: number; depth: number } | undefined;
  return titles.map((title, at) => {
    if (title === undefined) return open?.at;
    const depth = MARKDOWN_HEADING.exec(title)?.[0].length ?? Infinity;
    const subject = subjectOf(title);
    if (subject === 'party' || (open && depth < Infinity && depth <= open.depth)) open = undefined;
    if (subject === 'monsters') open ??= { at, depth };
    return open?.at;
  });
}
