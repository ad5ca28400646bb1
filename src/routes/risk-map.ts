import { Refusal } from '../base/refusal.ts';
import { usualSquares } from '../base/scale.ts';
import { creatureNamed, requireScene } from '../campaign/lookup.ts';
import type { State } from '../campaign/state.ts';
import { speedOn } from '../campaign/travel.ts';
import { Budget, unlessTooLarge } from '../odds/budget.ts';
import { type Estimable, marginAmong } from '../odds/chance.ts';
import { CLEAR, type Courses, withCourses } from '../odds/course.ts';
import { effortForEach } from '../odds/effort.ts';
import type { Fate } from '../odds/forecast.ts';
import { runRound, wearing } from '../odds/round-damage.ts';
import type { Buildup } from '../rules/odds-hooks.ts';
import { type Exit, exitsOn, MOST_ROUNDS_BEYOND } from './exits.ts';
import { Outfits } from './outfits.ts';
import { RoundCosts } from './round-costs.ts';
import { RoundReach } from './round-reach.ts';
import { type Frontier, frontiersFrom } from './search.ts';
import { cellsUpTo, terrainFor } from './terrain.ts';

/** A map has hundreds of ways out, where other questions have one. */
const EFFORT = { exact: 0.6, play: 0.4 };

export interface RiskMap extends Estimable {
  width: number;
  height: number;
  /** By square, the chance of collapse or death on the way out: 1 with no way out, and NaN where it cannot stand. */
  risks: Float64Array;
}

/** For each run of levels that leads from an open edge to the clear, a frontier of the cells that it starts from. */
function runsPastTheEdge(
  exits: ReadonlyMap<number, Exit>,
  stride: number,
  costs: RoundCosts,
  fresh: Buildup,
): Frontier[] {
  const inGear = costs.inRound(0);
  const clear: Frontier = { cost: 0, rounds: 0, buildup: fresh, level: 0, before: undefined, cells: [] };
  const runs = new Map<string, Frontier>();
  for (const [cell, { levelAfter }] of exits) {
    if (levelAfter(MOST_ROUNDS_BEYOND * stride) > 0) continue;
    const levels = [levelAfter(stride)];
    while (levels.at(-1)! > 0) levels.push(levelAfter((levels.length + 1) * stride));
    const run =
      runs.get(levels.join()) ??
      levels.reduceRight(
        (before, level): Frontier => ({
          ...{ level, before, rounds: before.rounds + 1, cells: [] },
          cost: before.cost + inGear.of(level, before.buildup),
          buildup: inGear.after(level, before.buildup),
        }),
        clear,
      );
    run.cells.push(cell);
    runs.set(levels.join(), run);
  }
  return [...runs.values()];
}

/**
 * For each square of the shown map, the risk to a creature, as it is now, of getting out of the field from there.
 * Each way opens no door, and is the cheapest for someone fresh to the radiation.
 */
export function riskMap(state: State, who: string): RiskMap {
  const scene = requireScene(state);
  // It goes at that map's pace, wherever it is now.
  const creature = { ...creatureNamed(state, who), token: { scene: scene.id, x: 0, y: 0 } };
  const speed = speedOn(state, creature);
  if (speed === 0)
    throw new Refusal('not-allowed', `${creature.name} has a speed of 0, and cannot go anywhere`);
  const terrain = terrainFor(state, creature, scene);
  const { width, height, levels, solid } = terrain;
  const risks = Float64Array.from(solid, (isSolid) => (isSolid ? NaN : 1));

  // A search from the far end cannot tell the time, so ways are chosen for the gear that is worn at first.
  const dressed = wearing(creature, new Outfits(state, creature, 1).wornIn(0));
  const costs = new RoundCosts(state, dressed, Math.ceil((width + height) / speed), effortForEach(4));
  const fresh = costs.inRound(0).after(0, costs.start);
  // Whatever has built up where they are would not have on the other squares, so a clear round is run to end it.
  const walker =
    fresh === costs.start
      ? creature
      : (unlessTooLarge(() => runRound(state, creature, CLEAR).after) ?? creature);

  // One search back from the clear serves every square. It takes a run of rounds to cost the same from either end.
  const budget = new Budget('this map has too many ways out to work out the risk of each', 3);
  const stride = Math.max(1, usualSquares(scene.map.scale, speed));
  const isDone = new Uint8Array(levels.length);
  const firsts: [Frontier, number[]][] = [];
  for (const frontier of frontiersFrom(cellsUpTo(terrain, 0), fresh, {
    reach: new RoundReach(terrain, true),
    costs,
    steppedUp: 0,
    cellCount: levels.length,
    budget,
    speed,
    firstMove: speed,
    bound: Infinity,
    lateStarts: runsPastTheEdge(exitsOn(state, scene, terrain, creature.size), stride, costs, fresh),
  })) {
    const cells = frontier.cells.filter((cell) => !isDone[cell]);
    for (const cell of cells) isDone[cell] = 1;
    if (cells.length > 0) firsts.push([frontier, cells]);
  }

  const longest = firsts.reduce((most, [{ rounds }]) => Math.max(most, rounds), 0);
  const follow = (courses: Courses): Fate[] =>
    firsts.map(([first]) => {
      const forecast = courses.start();
      for (let frontier = first; frontier.before && !forecast.isOver; frontier = frontier.before) {
        const { level, before } = frontier;
        courses.pass(forecast, { here: before.before ? level : 0, crossed: level });
        forecast.leaveTheFallen();
      }
      return forecast.fate();
    });
  const fates = withCourses(state, walker, { rounds: longest }, follow, EFFORT);
  for (const [place, [{ before }, cells]] of firsts.entries()) {
    const { collapsed } = fates[place]!;
    // An estimate is never 0 or 1, but on clear ground nothing is left to chance.
    const risk = before ? collapsed : Math.round(collapsed);
    for (const cell of cells) risks[cell] = risk;
  }
  return { width, height, risks, ...marginAmong(fates) };
}
