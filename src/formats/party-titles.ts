/** Tells from the titles between a sheet's rows who is a monster. A wrong "no" would show players a monster's HP. */

const MONSTERS =
  /(?<!favou?red )\b(monsters?|npcs?|enem(y|ies)|foes?|villains?|opponents?|adversar(y|ies)|bestiary|(random|wandering) encounters?)\b(?! (hunt|slay|kill|squad|bane|hammer))/;
/** All of a subject, since an "Orc war party" is not the party. */
const PARTY =
  /^((the|our|my|main|adventuring|player|active|current|party) )*(party|pcs?|players?|characters?|heroes|adventurers|henchmen|hirelings|retainers|companions|allies)$/;
/** What follows a title's subject, as in "Enemies of the party" and "Party level 3". */
const AFTER_SUBJECT =
  / (of|in|on|at|for|from|by|near|level|lvl|list|table|stats?|roster|sheets?|members)\b.*/;
const MARKDOWN_HEADING = /^#+(?= )/;
const MOST_WORDS_IN_A_SUBJECT = 4;

/** Whom a title is about. "Monster Hunters" is about neither, and nor is a sentence. */
function subjectsOf(title: string): { monsters: boolean; party: boolean } {
  const isSentence = /\S+ \S+ \S+\.$/.test(title) && !MARKDOWN_HEADING.test(title);
  const subjects = (isSentence ? '' : title)
    .toLowerCase()
    .replace(/non.?player characters?/, 'npcs')
    .split(/[:(,&/–—]| (?:-|and|vs\.?) /)
    .map((part) => (part.match(/\p{L}+/gu) ?? []).join(' ').replace(AFTER_SUBJECT, ''))
    .filter((subject) => subject.split(' ').length <= MOST_WORDS_IN_A_SUBJECT);
  return {
    monsters: subjects.some((subject) => MONSTERS.test(subject)),
    party: subjects.some((subject) => PARTY.test(subject)),
  };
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
    const { monsters, party } = subjectsOf(title);
    if (party || (open && depth < Infinity && depth <= open.depth)) open = undefined;
    if (monsters && !party) open ??= { at, depth };
    return open?.at;
  });
}
