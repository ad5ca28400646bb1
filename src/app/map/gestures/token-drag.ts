import type { SingleCommand } from '../../../campaign/commands/schema.ts';
import type { Creature } from '../../../campaign/state.ts';
import { companyOf, speedOfAll, takingUpTheFallen } from '../../../campaign/travel.ts';
import type { Footprint, Square } from '../../../map/game-map.ts';
import { canStand } from '../../../map/path.ts';
import { isDown } from '../../../rules/character.ts';
import type { MapPoint } from '../canvas/pointer.ts';
import { nearestOnMap } from '../landing.ts';
import { creaturesOn, footprintOf, isSameSquare } from '../selection.ts';
import { asOne, type Draft, type Gesture, type SceneContext } from './gesture.ts';
import { extended, smoothed } from './steering.ts';

/** A part of a move that ends by picking someone up. */
interface Leg {
  path: Square[];
  load?: Creature | undefined;
}

function overlap(a: Footprint, b: Footprint): boolean {
  return a.x < b.x + b.size && b.x < a.x + a.size && a.y < b.y + b.size && b.y < a.y + a.size;
}

function stepsOf(who: string, companions: readonly Creature[], legs: Leg[]): SingleCommand[] {
  return legs.flatMap(({ path, load }): SingleCommand[] => [
    ...(path.length > 1
      ? [who, ...companions.map(({ id }) => id)].map((each) => ({ do: 'move' as const, who: each, path }))
      : []),
    ...(load ? [{ do: 'carry' as const, who: load.id, by: who }] : []),
  ]);
}

/**
 * Walks a token after the pointer. It picks up anyone fallen that it stops on. It also picks up the unconscious
 * that it is led over, if its hands are free, so that a rescue is one drag: in, and out again.
 */
export function tokenDrag(
  { state, scene, levels }: SceneContext,
  creature: Creature,
  from: MapPoint,
): Gesture {
  const { id, name, size } = creature;
  const company = companyOf(state, creature);
  const [companions, speed] = [company.slice(1), speedOfAll(state, company)];
  const start = footprintOf(creature);
  const going = { map: scene.map, levels, size, diagonals: state.rules.rulings.diagonals };
  const present = creaturesOn(state, scene);
  const fallen = isDown(creature, state.rules)
    ? []
    : present.filter((other) => isDown(other, state.rules) && !other.carriedBy);
  const wasLaden = present.some(({ carriedBy }) => carriedBy === id);
  const grip = { x: Math.floor(from.x) - start.x, y: Math.floor(from.y) - start.y };
  const lying = (square: Square): Creature[] =>
    fallen.filter(
      (other) => overlap({ ...square, size }, footprintOf(other)) && !overlap(start, footprintOf(other)),
    );
  let rescue: Leg | undefined;
  let path: Square[] = [{ x: start.x, y: start.y }];
  let latest: { goal: Square; draft: Draft } | undefined;

  function leadTo(goal: Square, isExact: boolean): boolean {
    const longer = extended(going, path, goal);
    if (!longer) return false;
    const tidy = (way: Square[]): Square[] => (isExact ? way : smoothed(going, way));
    const living = (square: Square): Creature | undefined => lying(square).find(({ dead }) => !dead);
    const met =
      rescue || wasLaden ? -1 : longer.findIndex((square, step) => step >= path.length && living(square));
    if (met >= 0) rescue = { path: tidy(longer.slice(0, met + 1)), load: living(longer[met]!) };
    path = tidy(longer.slice(Math.max(0, met)));
    return true;
  }

  function draftTo(goal: Square, by: MapPoint['by']): Draft {
    const isReached = leadTo(goal, by === 'keys');
    const last = { path, load: lying(path.at(-1)!).find((other) => other !== rescue?.load) };
    const legs = rescue ? [rescue, last] : [last];
    const pickedUp = legs.flatMap(({ load }) => load ?? []);
    const move = {
      creature,
      path: [...(rescue?.path.slice(0, -1) ?? []), ...path],
      pickedUp,
      companions,
      speed,
    };
    if (!isReached) {
      const fits = canStand(scene.map, { ...goal, size });
      return {
        move: { ...move, outOfReach: goal },
        selection: fits ? { kind: 'stranded', id, at: goal } : undefined,
      };
    }
    // A selected token's panel has the button to put someone down.
    const staysSelected = by === 'keys' || wasLaden || pickedUp.length > 0;
    const command = asOne(pickedUp.length > 0 ? `${name.slice(0, 100)} to the rescue` : 'The party moves', [
      ...(move.path.length > 1 ? takingUpTheFallen(state, creature) : []),
      ...stepsOf(id, companions, legs),
    ]);
    return { move, command, selection: staysSelected ? { kind: 'token', id } : undefined };
  }

  return (to) => {
    const goal = nearestOnMap(scene.map, { x: to.x - grip.x, y: to.y - grip.y }, size);
    if (!latest || !isSameSquare(goal, latest.goal)) latest = { goal, draft: draftTo(goal, to.by) };
    return latest.draft;
  };
}
