/** A letter with its accents, or an emoji with all that is joined to it. */
const LETTER = /\p{RI}{2}|\P{M}[\p{M}\p{EMod}]*(?:\u200d\P{M}[\p{M}\p{EMod}]*)*/gu;

/** Ways to shorten a name, best first. "Goblin 12" is G12, "Slag golem" is SG, and "Mara" is Ma, or else Mr. */
function choicesFor(name: string): string[] {
  const words = name
    // The marks round a nickname are no initials.
    .replace(/(?<!\S)["'“‘(](?=\p{L})|(?<=\p{L})["'”’)](?!\S)/gu, '')
    .trim()
    .split(/\s+/)
    .map((word): string[] => word.match(LETTER) ?? []);
  const [initial = '', ...rest] = words[0]!;
  const first = initial.toUpperCase();
  const last = words.length > 1 ? words.at(-1)! : [];
  const number = /^\d{1,3}$/.exec(last.join(''))?.[0];
  if (number) return [first + number, ...rest.map((letter) => first + letter + number)];
  // Il would be read as a Roman two.
  const seconds = [last[0]?.toUpperCase(), ...rest, ...last.slice(1)].filter(
    (letter) => letter && first + letter !== 'Il',
  );
  return seconds.length > 0 ? seconds.map((letter) => first + letter) : [first];
}

/** Initials for groups of names, in one list, no two alike. An earlier group's never depend on a later one. */
export function initialsOf(groups: readonly (readonly string[])[]): string[] {
  const taken = new Set<string>();
  const lastNumbers = new Map<string, number>();
  const claim = (initials: string): boolean => taken.size < taken.add(initials.toLowerCase()).size;
  const numbered = (first: string): string => {
    let number = lastNumbers.get(first) ?? 1;
    while (!claim(`${first}${++number}`));
    lastNumbers.set(first, number);
    return `${first}${number}`;
  };
  return groups.flatMap((names) => {
    const choices = names.map(choicesFor);
    // First choices go first, so that nobody's second takes another's best.
    const best = choices.map(([choice]) => (claim(choice!) ? choice : undefined));
    return choices.map(
      (own, place) => best[place] ?? own.find(claim) ?? numbered(own[0]!.match(LETTER)?.[0] ?? ''),
    );
  });
}
