/** Tells from the titles between a sheet's rows who is a monster. A wrong "no" would show players a monster's HP. */

const MONSTERS =
  /(?<!favou?red )\b(?!enemy within)(monsters?|npcs?|enem(y|ies)|foes?|villains?|opponents?|adversar(y|ies)|bestiary|encounters|(random|wandering) encounter)\b(?! (hunt|slay|kill|squad|bane|hammer))/;
/** All of a subject, since an "Orc war party" is not the party. */
const PARTY =
  /^((the|our|my|main|adventuring|player|active|current|party|new|starting|level|lvl|pre ?gen\w*|\w+day|night) )*(party|pcs?|players?|characters?|pregens|heroes|adventurers)$/;
/** A villain has these too, so they say less than the party's own names do. */
const FOLLOWERS = /^((the|our|my|player|party) )*(henchmen|hirelings|retainers|companions|allies)$/;
/** What follows a title's subject, as in "Party of four" and "Party level 3". */
const AFTER_SUBJECT =
  / (of|in|on|at|for|from|by|near|level|lvl|list|table|stats?|roster|sheets?|members)\b.*/;
/** Such as the brackets of "Party (with NPCs)". */
const ASIDE = /^\((with|without|no|plus|and|including)\b/;
const MARKDOWN_HEADING = /^#+(?= )/;
/** A word that comes later than this is not what a line is about. */
const TELLING_WORDS = 6;

const wordsIn = (text: string): string => (text.match(/\p{L}+/gu) ?? []).slice(0, TELLING_WORDS).join(' ');

type Subject = 'monsters' | 'party' | 'followers';

/**
 * Whom a title is about. Any mention of monsters counts, but the party must be what the title names:
 * "Goblins (party level 3)" and "Boss and henchmen" are not the party, and "PCs and NPCs" is.
 */
function subjectOf(title: string): Subject | undefined {
  if (/\S+ \S+ \S+\.$/.test(title) && !MARKDOWN_HEADING.test(title)) return undefined;
  const parts = title
    .toLowerCase()
    .replace(/non.?player characters?/, 'npcs')
    .split(/[:–—]| - |(?=\()/)
    .map((text) => ({ text, names: text.split(/[,&/]| (?:and|vs\.?) /).map(wordsIn) }));
  const lead = parts[0]!.names[0]!.replace(AFTER_SUBJECT, '');
  const isPartyLed = PARTY.test(lead);
  const mentioned = parts.flatMap(({ text, names }, nth) => {
    if (!isPartyLed) return names;
    if (nth === 0) return names.filter((name) => !/^npcs?$/.test(name));
    return ASIDE.test(text) ? [] : names;
  });
  if (mentioned.some((name) => MONSTERS.test(name))) return 'monsters';
  // After a colon or a dash, "4 players" and "party level 3" only say whom an encounter is for.
  if (isPartyLed || parts.some(({ text, names }) => !/[(\d]/.test(text) && PARTY.test(names[0]!)))
    return 'party';
  return FOLLOWERS.test(lead) ? 'followers' : undefined;
}

/**
 * For each row, the number from 0 of the title that makes it a monster, if one does. `titles` holds each row's lone
 * cell, or nothing where it has several. A title holds until one names the other side, or its Markdown section ends.
 */
export function monsterTitles(titles: readonly (string | undefined)[]): (number | undefined)[] {
  const open: { depth: number; monstersAt: number | undefined }[] = [];
  return titles.map((title, at) => {
    if (title === undefined) return open.at(-1)?.monstersAt;
    const depth = MARKDOWN_HEADING.exec(title)?.[0].length ?? Infinity;
    while (depth < Infinity && depth <= (open.at(-1)?.depth ?? 0)) open.pop();
    const outer = open.at(-1);
    const subject = subjectOf(title);
    // Followers inside a Markdown section belong to whomever that section is about.
    if (subject === 'party' || (subject === 'followers' && outer?.depth === Infinity))
      open.push({ depth, monstersAt: undefined });
    if (subject === 'monsters' && outer?.monstersAt === undefined) open.push({ depth, monstersAt: at });
    return open.at(-1)?.monstersAt;
  });
}
