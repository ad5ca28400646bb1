import { capitalised } from '../../base/words.ts';
import { Gauge } from '../exposure.ts';
import type { Creature, State } from '../state.ts';
import { levelPhrase } from './labels.ts';
import { afflictionsOf, scoresOf } from './status.ts';

export interface CharacterChange {
  who: string;
  name: string;
  /** Each difference, such as "HP 60 → 44". */
  lines: string[];
}

function linesFor(was: Creature, before: State, is: Creature, after: State): string[] {
  const labels = (creature: Creature, { rules, clock }: State): string[] =>
    afflictionsOf(creature, rules, clock).map(({ label }) => label);
  const [had, has] = [labels(was, before), labels(is, after)];
  const hp = was.hp === is.hp ? [] : [`HP ${was.hp} → ${is.hp}`];
  if (is.dead) return was.dead ? hp : [...hp, 'Dead'];
  const old = scoresOf(was, before.rules);
  const scores = scoresOf(is, after.rules).flatMap(({ attribute, now }, index) =>
    now === old[index]!.now ? [] : [`${capitalised(attribute.slice(0, 3))} ${old[index]!.now} → ${now}`],
  );
  const [stood, stands] = [new Gauge(before).around(was), new Gauge(after).around(is)];
  return [
    ...hp,
    ...(scores.length > 0 ? [scores.join(', ')] : []),
    ...has.filter((label) => !had.includes(label)).map((label) => `Now: ${label}`),
    ...had.filter((label) => !has.includes(label)).map((label) => `No longer: ${label}`),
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
