/** Tells from the titles between a sheet's rows who is a monster. A wrong "no" would show players a monster's HP. */

const MONSTERS =
  /\b(monsters?|npcs?|enem(y|ies)|foes?|villains?|opponents?|adversar(y|ies)|encounters?|bestiary)$/;
const PARTY =
  /\b(party|pcs?|players?|characters?|heroes|adventurers|henchmen|hirelings|retainers|companions|allies)$/;
/** What follows a title's subject, as in "Enemies of the party" and "Monster stats". */
const AFTER_SUBJECT = / (of|in|on|at|for|from|by|near|list|table|stats?|roster|sheets?|members)\b.*/;
const MARKDOWN_HEADING = /^#+(?= )/;
const MOST_WORDS_IN_A_LABEL = 3;

/** Whom a title is about. "Monster Hunters" is about neither. */
function subjectsOf(title: string): { monsters: boolean; party: boolean } {
  const subjects = title
    .toLowerCase()
    .replace(/non.?player characters?/, 'npcs')
    .split(/[:(,&/–—]| (?:-|and|vs\.?) /)
    .map((part) => (part.match(/\p{L}+/gu) ?? []).join(' ').replace(AFTER_SUBJECT, ''));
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
    const isHeading = depth < Infinity;
    const { monsters, party } = subjectsOf(title);
    // A sentence may well mention the party without being about it.
    const isLabel = isHeading || title.split(/\s+/).length <= MOST_WORDS_IN_A_LABEL;
    if (open && ((isHeading && depth <= open.depth) || (isLabel && party))) open = undefined;
    if (monsters && !(party && isLabel) && (isLabel || !title.endsWith('.'))) open ??= { at, depth };
    return open?.at;
  });
}
