import { Refusal } from '../base/refusal.ts';
import { spanText } from '../base/time.ts';
import type { CommandOf } from '../campaign/commands/schema.ts';
import { ONE_ROUND } from '../campaign/commands/wait.ts';
import { givenPace } from '../campaign/exposure.ts';
import { creatureNamed, sceneOf } from '../campaign/lookup.ts';
import type { Creature, State } from '../campaign/state.ts';
import { mapPace, speedOn } from '../campaign/travel.ts';
import type { Square } from '../map/game-map.ts';
import { checkPath } from '../map/path.ts';
import { withCourses } from '../odds/course.ts';
import { type Effort, FULL_EFFORT } from '../odds/effort.ts';
import type { Fate } from '../odds/forecast.ts';
import { damagesAlong } from '../odds/round-damage.ts';
import { paced } from '../rules/pace.ts';
import { Doors } from './doors.ts';
import { moveLeft } from './journey.ts';
import { inRounds, type Leg, legsOf, type Move } from './legs.ts';
import { Outfits } from './outfits.ts';
import { squaresOf } from './ranking.ts';

/** A way across a map, and how it ends. It stops where the walker falls, so `standing` means arriving conscious. */
export interface Walk extends Fate {
  /** `expectedDamage` is the HP that the round's radiation takes on average, as if the walker never fell. */
  rounds: (Omit<Leg, 'ground'> & Fate & { expectedDamage: number })[];
  /** On a map with a pace, the seconds that each round's move takes. */
  pace?: number;
  /** On the map. */
  squares: number;
  expectedDamage: number;
  /** Set if the figures for damage are estimates. `margin` is for the chances alone. */
  isDamageEstimated?: true;
}

export function walkOf(
  state: State,
  creature: Creature,
  legs: readonly Leg[],
  effort: Effort = FULL_EFFORT,
): Walk {
  const [start, fates] = withCourses(
    state,
    creature,
    { rounds: legs.length },
    (courses) => [courses.start().fate(), courses.walk(legs.map(({ ground }) => ground))] as const,
    effort,
  );
  const end = { ...(fates.at(-1) ?? start) };
  const outfits = new Outfits(state, creature, legs.length);
  const pace = mapPace(state, sceneOf(state, creature));
  const { roundSeconds } = state.rules.numbers;
  let count = creature.paceCount ?? 0;
  const walked = legs.map((leg, round) => {
    const { level, pace: own } = pace ? leg : paced(leg, state.rules, givenPace(state, creature));
    if (own) count = count + roundSeconds < own ? count + roundSeconds : 0;
    return { outfit: outfits.wornIn(round), level, acts: !own || count === 0 };
  });
  const { damages, isEstimated } = damagesAlong(state, creature, walked);
  const rounds = legs.map(({ ground, ...leg }, round) =>
    Object.assign(fates[round]!, leg, { expectedDamage: damages[round]! }),
  );
  return {
    ...end,
    rounds,
    ...(pace && { pace }),
    squares: squaresOf(legs, state.rules.rulings.diagonals),
    expectedDamage: rounds.reduce((sum, { expectedDamage }) => sum + expectedDamage, 0),
    ...(isEstimated && { isDamageEstimated: true }),
  };
}

/** The odds of walking a path on the creature's map, at its own speed unless given another, less what it has moved. */
export function oddsOfPath(state: State, who: string, path: readonly Square[], speed?: number): Walk {
  const creature = creatureNamed(state, who);
  if (path.length === 0) throw new Refusal('bad-input', 'a path needs at least the square where it starts');
  const doors = new Doors(state, creature, 'none');
  checkPath(doors.scene.map, path, creature.size);
  const squares = speed ?? speedOn(state, creature);
  const pace = { speed: squares, firstMove: moveLeft([creature], squares) };
  const paths = path.length > 1 ? inRounds(path, pace, state.rules.rulings.diagonals) : [[...path]];
  return walkOf(
    state,
    creature,
    legsOf(
      state,
      creature,
      doors,
      paths.map((each) => ({ path: each })),
    ),
  );
}

/**
 * The one action that plays a walk: a move and a round, over and over, with its doors opened on the way. It stops
 * as a wait does, and can then be carried on.
 */
export function walkCommand(
  who: string | readonly string[],
  { rounds, pace }: { rounds: readonly Move[]; pace?: number | undefined },
  title?: string,
): CommandOf<'march'> {
  const opens = rounds.flatMap((round) => round.opens ?? []);
  const beyond = rounds.flatMap((round) => round.beyond ?? []);
  return {
    do: 'march',
    who: [who].flat(),
    legs: rounds.map(({ path }) => path),
    every: pace ? spanText(pace) : ONE_ROUND.for,
    ...(opens.length > 0 && { opens }),
    ...(beyond.length > 0 && { beyond }),
    ...((title || !pace) && { title: title ?? 'Follow the route' }),
  };
}
