import { capitalised, signed } from '../../base/words.ts';
import { termsOf } from '../../rules/levels.ts';
import { levelPhrase } from '../../rules/toolkit.ts';
import { ExposureReader } from '../exposure.ts';
import type { Creature, State } from '../state.ts';
import { type Affliction, afflictionsOf, type Score, scoresOf } from './status.ts';

export interface CharacterChange {
  who: string;
  name: string;
  /** Each difference, such as "HP 60 → 44". */
  lines: string[];
}

function counterChanges(old: Affliction[], afflictions: Affliction[]): string[] {
  const countsIn = (list: Affliction[]): Map<string, number> =>
    new Map(list.flatMap(({ counter }) => (counter ? [[counter.name, counter.value]] : [])));
  const [was, is] = [countsIn(old), countsIn(afflictions)];
  return [...new Set([...was.keys(), ...is.keys()])].flatMap((name) => {
    const [from, to] = [was.get(name) ?? 0, is.get(name) ?? 0];
    return from === to ? [] : [`${name} ${from} → ${to}`];
  });
}

function scoreChanges(old: Score[], scores: Score[]): string[] {
  const was = ({ attribute, full }: Score): number =>
    old.find((score) => score.attribute === attribute)?.now ?? full;
  const shifts = new Set(scores.map((score) => score.now - was(score)));
  if (shifts.size === 0 || (shifts.size === 1 && shifts.has(0))) return [];
  if (shifts.size === 1 && scores.length > 1) return [`Every score ${signed([...shifts][0]!)}`];
  const moved = scores
    .filter((score) => score.now !== was(score))
    .map((score) => `${capitalised(score.attribute.slice(0, 3))} ${was(score)} → ${score.now}`);
  return [moved.join(', ')];
}

function listed(heading: string, labels: string[], without: string[]): string[] {
  const left = labels.filter((label) => !without.includes(label));
  return left.length > 0 ? [`${heading}: ${left.join(', ')}`] : [];
}

/** How one character's card differs. */
export function characterLines(was: Creature, before: State, is: Creature, after: State): string[] {
  // A dead character's card shows nothing else, so one who lives after all is compared with how they were at death.
  const atDeath = was.dead
    ? afflictionsOf({ ...was, dead: false }, before.rules, was.diedAt ?? before.clock)
    : [];
  const old = [...afflictionsOf(was, before.rules, before.clock), ...atDeath];
  const afflictions = afflictionsOf(is, after.rules, after.clock);
  const labels = (list: Affliction[]): string[] =>
    list.flatMap(({ counter, label }) => (counter ? [] : [label]));
  const [had, has] = [labels(old), labels(afflictions)];
  const hp = was.hp === is.hp ? [] : [`HP ${was.hp} → ${is.hp}`];
  if (is.dead) return was.dead ? hp : [...hp, 'Dead'];
  const [stood, stands] = [new ExposureReader(before).around(was), new ExposureReader(after).around(is)];
  return [
    ...hp,
    ...counterChanges(old, afflictions),
    ...scoreChanges(scoresOf(was, before.rules), scoresOf(is, after.rules)),
    ...listed('Now', has, had),
    ...listed('No longer', had, has),
    ...(stood === stands ? [] : [`Stands in ${levelPhrase(stands, termsOf(after.rules))}`]),
  ];
}

/** How each character differs between two states. Those that do not are left out. */
export function characterChanges(
  before: State,
  after: State,
  linesFor: typeof characterLines = characterLines,
): CharacterChange[] {
  const earlier = new Map(before.creatures.map((creature) => [creature.id, creature]));
  const changes = after.creatures.map((creature) => {
    const was = earlier.get(creature.id);
    earlier.delete(creature.id);
    return {
      who: creature.id,
      name: creature.name,
      lines: was ? linesFor(was, before, creature, after) : ['Joins'],
    };
  });
  const gone = [...earlier.values()].map(({ id, name }) => ({
    who: id,
    name,
    lines: ['Is not in the campaign'],
  }));
  return [...changes, ...gone].filter(({ lines }) => lines.length > 0);
}
