import type { SingleCommand } from '../../../campaign/commands/schema.ts';
import type { Creature } from '../../../campaign/state.ts';
import { canWalk, companyOf, speedOfAll, takingUpTheFallen } from '../../../campaign/travel.ts';
import type { Square } from '../../../map/game-map.ts';
import { canStand } from '../../../map/path.ts';
import type { MapPoint } from '../canvas/pointer.ts';
import { nearestOnMap } from '../landing.ts';
import { creaturesOn, isSameSquare, selectionOf, squareOf } from '../selection.ts';
import { following } from './formation.ts';
import {
  asOne,
  type Draft,
  type Gesture,
  type SceneContext,
  type TokenMove,
  type Walker,
} from './gesture.ts';
import { type Leg, legsOf } from './rescue.ts';
import { hasReached, ledTo, pathOf, pointsInside, type Trail } from './steering.ts';
import { straightened } from './straightening.ts';

/** How far a hand wobbles: in squares, and in pixels where squares are tiny. */
const WOBBLE = { squares: 1.2, mouse: 5, touch: 10 };

/** The steps that show which way a path sets out. */
const HEADING = 3;

function walking({ creature, path }: Walker): SingleCommand[] {
  return path.length > 1 ? [{ do: 'move', who: creature.id, path }] : [];
}

/** The move of a leader along some legs, with the others of `group` and all who travel with them. */
export function moveAlong(
  context: SceneContext,
  leader: Creature,
  group: readonly Creature[],
  legs: readonly Leg[],
): Draft & { move: TokenMove } {
  const { state } = context;
  const path = legs.flatMap((leg, nth) => leg.path.slice(nth === 0 ? 0 : 1));
  const others = [...new Set([leader, ...group].flatMap((member) => companyOf(state, member)))].slice(1);
  const able = others.filter((other) => canWalk(state, other));
  const companions = following(context, { creature: leader, path }, able).filter(
    (each) => each.path.length > 1,
  );
  const movers = companions.map(({ creature }) => creature);
  const pickedUp = legs.flatMap(({ load }) => load ?? []);
  // They walk one after another. Those in front go first, or a carried source would be walked past them.
  const heading = path[Math.min(HEADING, path.length - 1)]!;
  const lead = ({ path: [start] }: Walker): number =>
    (start!.x - path[0]!.x) * (heading.x - path[0]!.x) + (start!.y - path[0]!.y) * (heading.y - path[0]!.y);
  const inOrder = companions.toSorted((a, b) => lead(b) - lead(a));
  const steps = [
    ...inOrder.filter((each) => lead(each) > 0).flatMap(walking),
    ...(path.length > 1 ? takingUpTheFallen(state, leader) : []),
    ...legs.flatMap(({ path: part, load }): SingleCommand[] => [
      ...walking({ creature: leader, path: part }),
      ...(load ? [{ do: 'carry' as const, who: load.id, by: leader.id }] : []),
    ]),
    ...inOrder.filter((each) => lead(each) <= 0).flatMap(walking),
  ];
  const name = leader.name.slice(0, 100);
  const title = movers.length > 0 ? `${name} and ${movers.length} more move` : `${name} moves`;
  return {
    command: asOne(pickedUp.length > 0 ? `${name} to the rescue` : title, steps),
    move: {
      ...{ creature: leader, path, pickedUp, companions },
      staying: path.length > 1 ? others.filter((other) => !movers.includes(other) && !other.carriedBy) : [],
      speed: speedOfAll(state, [leader, ...movers]),
    },
  };
}

/** Walks a token along the way that the pointer draws. `group` is all that are selected with it, itself included. */
export function tokenDrag(
  context: SceneContext,
  creature: Creature,
  group: readonly Creature[],
  from: MapPoint,
): Gesture {
  const { state, scene, levels } = context;
  const { map } = scene;
  const { id, size } = creature;
  const start = squareOf(creature.token!);
  const wobble = from.by === 'keys' ? 0 : Math.max(WOBBLE.squares, WOBBLE[from.by] * from.pixel);
  const going = { map, levels, size, wobble };
  const ids = group.map((member) => member.id);
  const isLaden = creaturesOn(state, scene).some(({ carriedBy }) => carriedBy === id);
  // The token's top left square keeps its place against the square that the pointer took hold of.
  const squareUnder = ({ x, y }: Square): Square =>
    nearestOnMap(map, { x: x - Math.floor(from.x) + start.x, y: y - Math.floor(from.y) + start.y }, size);
  let trail: Trail = { walked: [start], astray: [] };
  let pointer: Square = from;
  let latest: { trail: Trail; goal: Square; draft: Draft } | undefined;

  function draftTo(goal: Square): Draft {
    const way = pathOf(ledTo(going, trail, goal));
    const drawn = group.length > 1 ? [{ path: way }] : legsOf(context, going, creature, way);
    const legs = drawn.map((leg) => (wobble ? { ...leg, path: straightened(going, leg.path) } : leg));
    const { move, command } = moveAlong(context, creature, group, legs);
    if (!hasReached(going, way.at(-1)!, goal)) {
      const fits = canStand(map, { ...goal, size });
      const selection = fits ? { kind: 'stranded' as const, id, ids, at: goal } : selectionOf(ids);
      return { move: { ...move, outOfReach: goal }, selection };
    }
    // A selected token's panel has the button to put someone down.
    const staysSelected = group.length > 1 || from.by === 'keys' || isLaden || move.pickedUp.length > 0;
    return { move, command, selection: staysSelected ? selectionOf(ids) : undefined };
  }

  return (to) => {
    for (const point of pointsInside(pointer, to)) trail = ledTo(going, trail, squareUnder(point));
    pointer = to;
    const goal = squareUnder(to);
    if (latest?.trail !== trail || !isSameSquare(goal, latest.goal))
      latest = { trail, goal, draft: draftTo(goal) };
    return latest.draft;
  };
}
