import { Refusal } from '../../base/refusal.ts';
import { type Area, areaOfRects, CELLS, hasCell, stripsOf, unpackArea, without } from '../../map/area.ts';
import { sharedFieldOf } from '../../map/field.ts';
import type { Rect } from '../../map/game-map.ts';
import { clippedRects, paintLayer, valueAt } from '../../map/layer.ts';
import { sightOfRoom } from '../../map/room-sight.ts';
import { checkOnMap } from '../../map/size.ts';
import type { CommandContext } from '../context.ts';
import { disguised } from '../players/disguise.ts';
import { setCovered, uncover } from '../players/fog.ts';
import { cleared, recentLevels, withoutSquares, withSight } from '../players/memory.ts';
import { isLooking } from '../players/party-sight.ts';
import { openFieldSpec } from '../players/survey.ts';
import type { Creature, Scene, State } from '../state.ts';
import type { CommandOf } from './schema.ts';

function foggedScene(context: CommandContext, ways: Record<string, unknown>): Scene {
  if (Object.values(ways).filter(Boolean).length !== 1)
    throw new Refusal('bad-input', `give just one of ${Object.keys(ways).join(', ')}`);
  const scene = context.scene();
  if (scene.noFog) throw new Refusal('not-allowed', `${scene.name} has its fog switched off`);
  return scene;
}

function wholeMap({ map: { width, height } }: Scene): Rect[] {
  return [{ x: 0, y: 0, width, height }];
}

export function reveal(context: CommandContext, { rects, room, all }: CommandOf<'reveal'>): void {
  const scene = foggedScene(context, { rects, room, all });
  if (room) checkOnMap(scene.map, room, 1, 'the room');
  const chosen = rects ? clippedRects(scene.map, rects) : wholeMap(scene);
  const sight = room
    ? sightOfRoom(disguised(scene.map), room)
    : { cells: areaOfRects(chosen), squares: areaOfRects(chosen, 1) };
  setCovered(scene, cleared(scene.covered ?? [], stripsOf(sight.squares)));
  scene.memory = withSight(context.state, scene, sight);
}

export function hide(context: CommandContext, { rects, all }: CommandOf<'hide'>): void {
  const scene = foggedScene(context, { rects, all });
  const chosen = rects ? clippedRects(scene.map, rects) : wholeMap(scene);
  if (rects) cover(context.state, scene, chosen);
  scene.memory = withoutSquares(scene, chosen);
  scene.explored = cleared(scene.explored, chosen);
  if (scene.measured) scene.measured = cleared(scene.measured, chosen);
}

/** Keeps squares from sight, even those that the party has already entered behind blank screens. */
function cover({ creatures }: State, scene: Scene, rects: Rect[]): void {
  const covered = [...(scene.covered ?? [])];
  paintLayer(covered, rects, 1);
  setCovered(scene, covered);
  if (!scene.entered) return;
  const squares = areaOfRects(rects, 1);
  const inside = creatures.filter(({ token }) => token && hasCell(squares, token.x, token.y));
  scene.entered = scene.entered.filter((who) => !inside.some(({ id }) => id === who));
}

/** Lifts the GM's cover from where one of the party has come. Behind blank screens, that waits until they are shown. */
export function arrive({ state, isUnseen }: CommandContext, scene: Scene, creature: Creature): void {
  const { id, token } = creature;
  if (!isLooking(creature, state) || !valueAt(scene.covered ?? [], token!.x, token!.y)) return;
  if (isUnseen) scene.entered = [...new Set([...(scene.entered ?? []), id])];
  else uncover(scene, [token!]);
}

/** Follows a change in how much of the field the players see. With all of it, they get it on all the ground that they know. */
export function renoteLevels(state: State): void {
  for (const scene of state.scenes) {
    if (!scene.memory) continue;
    const { levels: _, ...memory } = scene.memory;
    scene.memory = memory;
    if (state.fieldSeen !== 'all') continue;
    const field = sharedFieldOf(openFieldSpec(state, scene));
    scene.memory.levels = recentLevels(undefined, field, centresIn(scene, memory.ground));
  }
}

/** The squares whose four middle cells are all in some ground. */
function centresIn(scene: Scene, ground: string[]): Area {
  const unknown = without(areaOfRects(wholeMap(scene)), unpackArea(ground));
  const isMiddle = (y: number): boolean => Math.abs((y % CELLS) + 0.5 - CELLS / 2) < 1;
  const middles = unknown.map((runs, y) => (isMiddle(y) ? runs : []));
  const doubtful = stripsOf(middles).map(({ x, y, width }) => {
    const from = Math.ceil((x - CELLS / 2) / CELLS);
    return {
      x: from,
      y: Math.floor(y / CELLS),
      width: Math.floor((x + width - CELLS / 2) / CELLS) + 1 - from,
      height: 1,
    };
  });
  return without(
    areaOfRects(wholeMap(scene), 1),
    areaOfRects(
      doubtful.filter(({ width }) => width > 0),
      1,
    ),
  );
}
