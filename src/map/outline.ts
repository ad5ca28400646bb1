import { type Area, CELLS, NO_RUNS, runsWithout } from './area.ts';

/** A closed line, in squares. */
export type Loop = [x: number, y: number][];

/** More than any map's width in cells, so that a corner can be one number. */
const ROW = 2 ** 20;

/** The sides of an area's cells that face outward, clockwise, as the corners that each corner leads to. */
function sidesOf(area: Area): Map<number, number[]> {
  const sides = new Map<number, number[]>();
  const add = (from: number, to: number): void => {
    const ends = sides.get(from);
    if (ends) ends.push(to);
    else sides.set(from, [to]);
  };
  for (let top = 0, bottom = 1; top <= area.length; top = bottom++) {
    const [above, runs] = [area[top - 1] ?? NO_RUNS, area[top] ?? NO_RUNS];
    while (area[bottom] === runs) bottom++;
    const [starting, ending] = [runsWithout(runs, above), runsWithout(above, runs)];
    for (let at = 0; at < starting.length; at += 2)
      add(top * ROW + starting[at]!, top * ROW + starting[at + 1]!);
    for (let at = 0; at < ending.length; at += 2) add(top * ROW + ending[at + 1]!, top * ROW + ending[at]!);
    for (let at = 0; at < runs.length; at += 2) {
      add(bottom * ROW + runs[at]!, top * ROW + runs[at]!);
      add(top * ROW + runs[at + 1]!, bottom * ROW + runs[at + 1]!);
    }
  }
  return sides;
}

/** Joins the middles of a staircase's steps, so that a slanting shadow has a straight edge. True corners are kept. */
function smoothed(points: readonly number[]): Loop {
  const isUpright = (from: number, to: number): boolean => (to - from) % ROW === 0;
  const corners = points.filter(
    (point, at) => isUpright(points.at(at - 1)!, point) !== isUpright(point, points[at + 1] ?? points[0]!),
  );
  const sideFrom = (at: number): number => corners.at((at + 1) % corners.length)! - corners.at(at)!;
  // The tip of a sliver is as short as a step, but there the line turns back.
  const isStep = (at: number): boolean =>
    [1, ROW].includes(Math.abs(sideFrom(at))) && sideFrom(at - 1) * sideFrom((at + 1) % corners.length) > 0;
  const between = (from: number, to: number): Loop[number] => [
    ((from % ROW) + (to % ROW)) / 2 / CELLS,
    (Math.floor(from / ROW) + Math.floor(to / ROW)) / 2 / CELLS,
  ];
  const loop: Loop = [];
  for (const [at, corner] of corners.entries()) {
    if (isStep(at)) loop.push(between(corner, corner + sideFrom(at)));
    else if (!isStep(at - 1)) loop.push(between(corner, corner));
  }
  return loop;
}

/** The lines round an area of cells and its holes, to be filled even-odd. None strays over half a cell from it. */
export function outlineOf(area: Area): Loop[] {
  const sides = sidesOf(area);
  const loops: Loop[] = [];
  for (const [start, ends] of sides) {
    while (ends.length > 0) {
      const points = [start];
      for (let at = ends.pop()!; at !== start; at = sides.get(at)!.pop()!) points.push(at);
      loops.push(smoothed(points));
    }
  }
  return loops;
}
