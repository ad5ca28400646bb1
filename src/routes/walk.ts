import type { Level } from '../base/level.ts';
import { Refusal } from '../base/refusal.ts';
import { spanText } from '../base/time.ts';
import type { Command } from '../campaign/commands/schema.ts';
import { ONE_ROUND } from '../campaign/commands/wait.ts';
import { givenPace } from '../campaign/exposure.ts';
import { creatureNamed, creaturesNamed, sceneOf } from '../campaign/lookup.ts';
import type { Creature, State } from '../campaign/state.ts';
import { mapPace, speedOn } from '../campaign/travel.ts';
import { pathLength, stepCost } from '../map/distance.ts';
import { cellAt } from '../map/flood.ts';
import type { Diagonals, Square } from '../map/game-map.ts';
import { checkPath } from '../map/path.ts';
import { withCourses } from '../odds/course.ts';
import type { Fate } from '../odds/forecast.ts';
import { damagesAlong } from '../odds/round-damage.ts';
import { exposureOn, radiationFelt } from '../rules/character.ts';
import { worseFor } from '../rules/gear.ts';
import { paced } from '../rules/pace.ts';
import type { Exposure, Ground } from '../rules/types.ts';
import { Outfits } from './outfits.ts';
import { sceneUnder, type Terrain, terrainFor } from './terrain.ts';

/** One round of a walk. */
export interface Leg extends Exposure {
  /** From the square where the round starts to the one where it ends. */
  path: Square[];
  /** The true levels, which gear counts as `level`. */
  ground: Ground;
}

/** A way across a map, and how it ends. It stops where the walker falls, so `standing` means arriving conscious. */
export interface Walk extends Fate {
  /** `expectedDamage` is the HP that the round's radiation takes on average, as if the walker never fell. */
  rounds: (Omit<Leg, 'ground'> & Fate & { expectedDamage: number })[];
  /** On a map with a pace, the seconds that each round's move takes. */
  pace?: number;
  squares: number;
  expectedDamage: number;
}

/** Cuts a path into the most that each round allows, and never less than a step. */
export function inRounds(path: readonly Square[], speed: number, diagonals: Diagonals): Square[][] {
  const rounds: Square[][] = [];
  let halves = Infinity;
  for (let at = 1; at < path.length; at++) {
    const [from, to] = [path[at - 1]!, path[at]!];
    const cost = stepCost(to.x - from.x, to.y - from.y, diagonals);
    if (halves + cost > 2 * speed + 1) {
      rounds.push([from]);
      halves = 0;
    }
    halves += cost;
    rounds.at(-1)!.push(to);
  }
  return rounds;
}

export function steppedUpBy(creature: Creature, { rules }: State): Level {
  return radiationFelt(creature, rules) === 'none' ? 0 : creature.steppedUp;
}

/** What each round's path is rolled for: the worse of where it ends and what it steps up into. */
export function legsOf(
  state: State,
  creature: Creature,
  terrain: Terrain,
  paths: readonly Square[][],
): Leg[] {
  const outfits = new Outfits(state, creature, paths.length);
  return paths.map((path, round) => {
    const levels = path.map(({ x, y }) => terrain.levels[cellAt(terrain, x, y)]!);
    const outfit = outfits.wornIn(round);
    let crossed = round === 0 ? steppedUpBy(creature, state) : 0;
    for (let at = 1; at < levels.length; at++)
      if (levels[at]! > levels[at - 1]!) crossed = worseFor(outfit, crossed, levels[at]!);
    const ground = { here: levels.at(-1)!, crossed };
    return { path, ...exposureOn(outfit, ground), ground };
  });
}

export function walkOf(state: State, creature: Creature, legs: readonly Leg[]): Walk {
  const [start, fates] = withCourses(
    state,
    creature,
    legs.length,
    (courses) => [courses.start().fate(), courses.walk(legs.map(({ ground }) => ground))] as const,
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
  const damages = damagesAlong(state, creature, walked);
  const rounds = legs.map(({ ground, ...leg }, round) =>
    Object.assign(fates[round]!, leg, { expectedDamage: damages[round]! }),
  );
  return {
    ...end,
    rounds,
    ...(pace && { pace }),
    squares: legs.reduce((sum, { path }) => sum + pathLength(path, state.rules.rulings.diagonals), 0),
    expectedDamage: rounds.reduce((sum, { expectedDamage }) => sum + expectedDamage, 0),
  };
}

/** The odds of walking a path on the creature's map, at its own speed unless given another. */
export function oddsOfPath(state: State, who: string, path: readonly Square[], speed?: number): Walk {
  const creature = creatureNamed(state, who);
  if (path.length === 0) throw new Refusal('bad-input', 'a path needs at least the square where it starts');
  checkPath(sceneUnder(state, creature).map, path, creature.size);
  const terrain = terrainFor(state, creature);
  const paths =
    path.length > 1 ? inRounds(path, speed ?? speedOn(state, creature), terrain.diagonals) : [[...path]];
  return walkOf(state, creature, legsOf(state, creature, terrain, paths));
}

/** How each of a company fares on the way that one of them has found. */
export function oddsOfCompany(state: State, who: readonly string[], paths: readonly Square[][]): Walk[] {
  return creaturesNamed(state, who).map((creature) =>
    walkOf(state, creature, legsOf(state, creature, terrainFor(state, creature), paths)),
  );
}

/**
 * The one action that plays a walk: a move and a round, over and over, until it ends or someone falls. On a
 * map with a pace it is a march, which can be carried on after that.
 */
export function walkCommand(
  who: string | readonly string[],
  { rounds, pace }: Walk,
  title: string = 'Follow the route',
): Command {
  const walkers = [who].flat();
  if (pace) return { do: 'march', who: walkers, legs: rounds.map(({ path }) => path), every: spanText(pace) };
  const steps = rounds.flatMap(({ path }) => [
    ...(path.length > 1 ? walkers.map((each) => ({ do: 'move', who: each, path }) as const) : []),
    ONE_ROUND,
  ]);
  return { do: 'sequence', title, steps };
}
