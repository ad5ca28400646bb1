import { capitalised, signed } from '../../base/words.ts';
import { ExposureReader } from '../exposure.ts';
import type { Creature, State } from '../state.ts';
import { levelPhrase } from './labels.ts';
import { afflictionsOf, type Score, scoresOf } from './status.ts';

export interface CharacterChange {
  who: string;
  name: string;
  /** Each difference, such as "HP 60 → 44". */
  lines: string[];
}

function sicknessOf(creature: Creature): number {
  return creature.system === 'labyrinth-lord' ? creature.sickness : 0;
}

function scoreChanges(old: Score[], scores: Score[]): string[] {
  const shifts = new Set(scores.map(({ now }, index) => now - old[index]!.now));
  if (shifts.size === 1)
    return [...shifts].flatMap((shift) => (shift ? [`Every score ${signed(shift)}`] : []));
  const moved = scores.flatMap(({ attribute, now }, index) =>
    now === old[index]!.now ? [] : [`${capitalised(attribute.slice(0, 3))} ${old[index]!.now} → ${now}`],
  );
  return [moved.join(', ')];
}

function listed(heading: string, labels: string[], without: string[]): string[] {
  const left = labels.filter((label) => !without.includes(label));
  return left.length > 0 ? [`${heading}: ${left.join(', ')}`] : [];
}

function linesFor(was: Creature, before: State, is: Creature, after: State): string[] {
  const labels = (creature: Creature, { rules, clock }: State): string[] =>
    afflictionsOf(creature, rules, clock).flatMap(({ kind, label }) => (kind === 'sickness' ? [] : [label]));
  const [had, has] = [labels(was, before), labels(is, after)];
  const hp = was.hp === is.hp ? [] : [`HP ${was.hp} → ${is.hp}`];
  if (is.dead) return was.dead ? hp : [...hp, 'Dead'];
  const [sickWas, sickIs] = [sicknessOf(was), sicknessOf(is)];
  const [stood, stands] = [new ExposureReader(before).around(was), new ExposureReader(after).around(is)];
  return [
    ...hp,
    ...(sickWas === sickIs ? [] : [`Sickness ${sickWas} → ${sickIs}`]),
    ...scoreChanges(scoresOf(was, before.rules), scoresOf(is, after.rules)),
    ...listed('Now', has, had),
    ...listed('No longer', had, has),
    ...(stood === stands ? [] : [`Stands in ${levelPhrase(stands)}`]),
  ];
}

/** How each character differs between two states. Those that do not are left out. */
export function characterChanges(before: State, after: State): CharacterChange[] {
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
