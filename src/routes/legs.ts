import type { Level } from '../base/level.ts';
import { usualSquares } from '../base/scale.ts';
import { type Move, type Opening, openingsAt } from '../campaign/commands/march.ts';
import type { Creature, Scene, State } from '../campaign/state.ts';
import { pathLength, stepCost } from '../map/distance.ts';
import { cellAt } from '../map/flood.ts';
import type { Diagonals, Square } from '../map/game-map.ts';
import { directionOf } from '../map/steps.ts';
import { exposureOn, radiationFelt } from '../rules/character.ts';
import { worseFor } from '../rules/gear.ts';
import type { Exposure, Ground } from '../rules/types.ts';
import type { Doors } from './doors.ts';
import { type Exit, exitAt, exitsOf, MOST_ROUNDS_BEYOND } from './exits.ts';
import type { Journey } from './journey.ts';
import { Outfits } from './outfits.ts';
import { hasSameLevels, type Terrain, withDoorsOpen } from './terrain.ts';

export type { Move };

/** A move, with what it is rolled for: the worse of where it ends and what it steps up into. */
export interface Leg extends Exposure, Move {
  /** The true levels, which gear counts as `level`. */
  ground: Ground;
}

/** Cuts a path into the most that each round allows. Only the first, with `firstMove` left, may hold no step. */
export function inRounds(
  path: readonly Square[],
  { speed, firstMove }: Pick<Journey, 'speed' | 'firstMove'>,
  diagonals: Diagonals,
): Square[][] {
  const rounds: Square[][] = path.length > 1 && firstMove < speed ? [[path[0]!]] : [];
  let halvesLeft = rounds.length > 0 ? 2 * firstMove + 1 : 0;
  for (let at = 1; at < path.length; at++) {
    const [from, to] = [path[at - 1]!, path[at]!];
    const cost = stepCost(to.x - from.x, to.y - from.y, diagonals);
    if (cost > halvesLeft) {
      rounds.push([from]);
      halvesLeft = 2 * speed + 1;
    }
    halvesLeft -= cost;
    rounds.at(-1)!.push(to);
  }
  return rounds;
}

export function steppedUpBy(creature: Creature, { rules }: State): Level {
  return radiationFelt(creature, rules) === 'none' ? 0 : creature.steppedUp;
}

/** The places in the map's list of the doors that some moves open. */
export function doorsOpenedBy(moves: readonly Move[], { scene }: Pick<Doors, 'scene'>): number[] {
  return moves
    .flatMap(({ opens = [] }) => opens)
    .map(({ door }) =>
      typeof door === 'number' ? door : scene.map.doors.findIndex(({ id }) => id === door),
    );
}

/** A campaign's maps, once some moves on one of them have opened their doors. */
export function scenesAfter({ scenes }: State, scene: Scene, moves: readonly Move[]): Scene[] {
  const map = withDoorsOpen(scene.map, doorsOpenedBy(moves, { scene }));
  return scenes.map((each) => (each === scene ? { ...scene, map } : each));
}

/** Paths as moves that open each door as they come to it. It gives nothing if a step stays shut. */
function movesAlong(paths: readonly Square[][], doors: Doors): Move[] | undefined {
  const open: number[] = [];
  let terrain = doors.terrain();
  const moves: Move[] = [];
  for (const path of paths) {
    const opens: Opening[] = [];
    for (let place = 1; place < path.length; place++) {
      const [at, to] = [path[place - 1]!, path[place]!];
      const direction = directionOf(to.x - at.x, to.y - at.y);
      const isOpen = (): boolean => ((terrain.steps[cellAt(terrain, at.x, at.y)]! >> direction) & 1) === 1;
      if (isOpen()) continue;
      for (const door of doors.inTheWay(at, direction).filter((each) => !open.includes(each))) {
        open.push(door);
        opens.push({ door: doors.scene.map.doors[door]!.id ?? door, at, to });
      }
      terrain = doors.terrain(open);
      if (!isOpen()) return undefined;
    }
    moves.push({ path, ...(opens.length > 0 && { opens }) });
  }
  return moves;
}

/** What a creature meets on some moves, in the field as each door that they open leaves it. */
export function legsOf(state: State, creature: Creature, doors: Doors, moves: readonly Move[]): Leg[] {
  const outfits = new Outfits(state, creature, moves.length);
  const open: number[] = [];
  let terrain = doors.terrain();
  const feelsFallout = radiationFelt(creature, state.rules) !== 'none';
  let exit: Exit | undefined;
  let run = 0;
  return moves.map(({ path, opens, beyond }, round) => {
    const outfit = outfits.wornIn(round);
    const levelAt = ({ x, y }: Square): Level => terrain.levels[cellAt(terrain, x, y)]!;
    let here = levelAt(path[0]!);
    let crossed = round === 0 ? steppedUpBy(creature, state) : 0;
    const meet = (level: Level): void => {
      if (level > here) crossed = worseFor(outfit, crossed, level);
      here = level;
    };
    for (let place = 1; place < path.length; place++) {
      for (const opening of openingsAt(opens, path, place)) {
        open.push(...doorsOpenedBy([{ path, opens: [opening] }], doors));
        terrain = doors.terrain(open);
        meet(levelAt(path[place - 1]!));
      }
      meet(levelAt(path[place]!));
    }
    if (beyond && feelsFallout) {
      exit ??= exitAt(state, doors.scene, open, { ...path.at(-1)!, size: creature.size }, terrain.least);
      run += beyond;
      here = exit.levelAfter(run);
    }
    const ground = { here, crossed };
    return {
      path,
      ...(opens && { opens }),
      ...(beyond && { beyond }),
      ...exposureOn(outfit, ground),
      ground,
    };
  });
}

/** The legs of a journey along some paths, and on past the edge of the map. It gives nothing if they do not get there. */
export function legsAlong(journey: Journey, paths: readonly Square[][]): Leg[] | undefined {
  const { state, creature, doors, goal } = journey;
  const moves = movesAlong(paths, doors);
  const legs = moves && legsOf(state, creature, doors, moves);
  if (!legs || !('level' in goal)) return legs;
  const { x, y } = legs.at(-1)?.path.at(-1) ?? creature.token!;
  const open = doorsOpenedBy(legs, doors);
  const terrain = doors.terrain(open);
  return terrain.levels[cellAt(terrain, x, y)]! <= goal.level
    ? legs
    : runningOn(journey, legs, { x, y }, open);
}

/** Adds the rounds that it takes to get clear from the edge of the map, if `end` is an open one. */
function runningOn(journey: Journey, legs: Leg[], end: Square, open: number[]): Leg[] | undefined {
  const { state, creature, doors, speed, firstMove } = journey;
  const terrain = doors.terrain();
  const exit = exitsOf(journey, open).get(cellAt(terrain, end.x, end.y));
  if (!exit) return undefined;
  const outfits = new Outfits(state, creature, MOST_ROUNDS_BEYOND);
  const all = legs.length > 0 ? [...legs] : legsOf(state, creature, doors, [{ path: [end] }]);
  const last = all.at(-1)!;
  const spare = (all.length > 1 ? speed : firstMove) - pathLength(last.path, terrain.diagonals);
  let run = 0;
  const runFrom = (leg: Pick<Leg, 'path' | 'ground'>, squares: number): void => {
    const beyond = Math.max(1, usualSquares(doors.scene.map.scale, squares));
    run += beyond;
    const ground = { here: exit.levelAfter(run), crossed: leg.ground.crossed };
    all.push({ ...leg, beyond, ...exposureOn(outfits.wornIn(all.length), ground), ground });
  };
  if (spare > 0) runFrom(all.pop()!, spare);
  while (run === 0 || exit.levelAfter(run) > terrain.least) {
    if (all.length > MOST_ROUNDS_BEYOND) return undefined;
    runFrom({ path: [end], ground: { here: 0, crossed: 0 } }, speed);
  }
  return all;
}

const MOST_SUBSETS = 32;

/**
 * The ways that a search finds, when it knows only one field at a time. It runs with every door shut, and then with
 * doors that let the walker by but no radiation. If that way opens any, it runs again in the field that they leave.
 */
export function waysThroughDoors(
  journey: Journey,
  search: (terrain: Terrain, open: readonly number[]) => Square[][] | undefined,
  mostTries: number,
): Leg[][] {
  const { doors } = journey;
  const found = [search(doors.terrain(), [])];
  let open: number[] = [];
  for (let tries = 0; doors.shut.length > 0 && tries < mostTries; tries++) {
    const paths = search(doors.passable(open), open);
    found.push(paths);
    const opened = doorsOpenedBy((paths && movesAlong(paths, doors)) ?? [], doors);
    const more = [...new Set([...open, ...opened])];
    if (hasSameLevels(doors.terrain(open), doors.terrain(more))) break;
    open = more;
  }
  const legsIn = (paths: Square[][] | undefined): Leg[] | undefined => paths && legsAlong(journey, paths);
  const ways = found.map(legsIn).filter((legs) => legs !== undefined);
  // All of those doors together may flood what some of them would have led to.
  for (let some = 1; ways.length === 0 && some < Math.min(MOST_SUBSETS, 2 ** open.length); some++) {
    const subset = open.filter((_, place) => (some >> place) & 1);
    const legs = legsIn(search(doors.terrain(subset), subset));
    if (legs) ways.push(legs);
  }
  return ways;
}
