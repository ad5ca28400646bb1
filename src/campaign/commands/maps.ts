import { LIMITS, refuseAbove } from '../../base/limits.ts';
import { named } from '../../base/named.ts';
import { setOptional } from '../../base/optional.ts';
import { Refusal } from '../../base/refusal.ts';
import { type Scale, USUAL_SCALE } from '../../base/scale.ts';
import { mapWithIds, withIds } from '../../map/barrier-ids.ts';
import type { Layer, Rect } from '../../map/game-map.ts';
import { gridOf } from '../../map/grid.ts';
import { clippedRects, paintLayer } from '../../map/layer.ts';
import { checkOnMap } from '../../map/size.ts';
import { levelNamed } from '../../rules/levels.ts';
import { paceOf } from '../../rules/pace.ts';
import type { CommandContext } from '../context.ts';
import { areEqual } from '../delta.ts';
import { steppingUp } from '../exposure.ts';
import { barrierPlaces, freshName, requireScene } from '../lookup.ts';
import type { Scene } from '../state.ts';
import { startPace } from './movement.ts';
import type { CommandOf } from './schema.ts';

export function addMap(context: CommandContext, command: CommandOf<'add-map'>): void {
  const { state } = context;
  const map = mapWithIds(command.map);
  // Tracing the walls now refuses a map with too many, before it can come to the table.
  gridOf(map);
  const { id, name } = context.identify(`map ${command.name}`, state.scenes, command.name);
  state.scenes.push({ id, name, map, paint: [], explored: [] });
  state.shown = id;
  context.map = id;
  context.tell({ type: 'map', change: 'added', map: name });
}

export function showMap(context: CommandContext, { map }: CommandOf<'show-map'>): void {
  const scene = map === null ? undefined : named(context.state.scenes, map, 'map');
  context.state.shown = scene?.id ?? null;
  if (scene) context.tell({ type: 'map', change: 'shown', map: scene.name });
}

/** The party outlives the map: those who were on it stay in the campaign, in the clear. */
export function removeMap(context: CommandContext, { map }: CommandOf<'remove-map'>): void {
  const { state } = context;
  const scene = named(state.scenes, map, 'map');
  state.scenes = state.scenes.filter((other) => other !== scene);
  state.sources = state.sources.filter(({ spot }) => spot?.scene !== scene.id);
  for (const creature of state.creatures) if (creature.token?.scene === scene.id) creature.token = null;
  if (state.shown === scene.id) state.shown = null;
  context.tell({ type: 'map', change: 'removed', map: scene.name });
}

export function editMap(context: CommandContext, command: CommandOf<'edit-map'>): void {
  const { state } = context;
  const { map, name, picture, pace, scale, running, sightRange, fog } = command;
  const scene = requireScene(state, map);
  const others = state.scenes.filter((other) => other !== scene);
  if (name !== undefined) scene.name = freshName(name, others);
  if (picture !== undefined) scene.map = { ...scene.map, picture: picture ?? undefined };
  if (sightRange !== undefined) setOptional(scene, 'sightRange', sightRange);
  if (fog !== undefined) setOptional(scene, 'noFog', !fog);
  if (scale !== undefined) rescale(context, scene, scale);
  if (pace !== undefined && pace !== (scene.pace ?? null)) {
    setOptional(scene, 'pace', pace);
    // A move that is under way takes the new pace.
    for (const creature of state.creatures)
      if (creature.token?.scene === scene.id) startPace(state, creature);
    context.tell({ type: 'map-pace', map: scene.name, pace: pace ? paceOf(state.rules, 0, pace) : null });
  }
  if (running !== undefined && running !== (scene.running ?? false)) {
    setOptional(scene, 'running', running);
    context.tell({ type: 'map-running', map: scene.name, running });
  }
}

function rescale(context: CommandContext, scene: Scene, scale: Scale | null): void {
  const { scale: before = USUAL_SCALE, ...map } = scene.map;
  if (areEqual(before, scale ?? USUAL_SCALE)) return;
  scene.map = scale && !areEqual(scale, USUAL_SCALE) ? { ...map, scale } : map;
  context.tell({ type: 'map-scale', map: scene.name, scale: scale ?? USUAL_SCALE });
}

function painted({ map }: Scene, layer: Layer, rects: readonly Rect[], value: number): Layer {
  const copy = [...layer];
  paintLayer(copy, clippedRects(map, rects), value);
  return copy;
}

export function rock(context: CommandContext, { rects, solid }: CommandOf<'rock'>): void {
  const scene = context.scene();
  scene.map = { ...scene.map, rock: painted(scene, scene.map.rock, rects, solid ? 1 : 0) };
}

export function paint(context: CommandContext, { rects, level }: CommandOf<'paint'>): void {
  const scene = context.scene();
  scene.paint = painted(scene, scene.paint, rects, levelNamed(context.state.rules, level));
}

export function addWalls(context: CommandContext, command: CommandOf<'add-walls'>): void {
  const scene = context.scene();
  const walls = scene.map.walls.concat(withIds(command.walls, scene.map.walls));
  refuseAbove(LIMITS.wallSegments, walls.length + scene.map.doors.length, 'walls and doors');
  scene.map = { ...scene.map, walls };
}

export function setWalls(context: CommandContext, { walls, blocks, kind }: CommandOf<'set-walls'>): void {
  if (blocks === undefined && !kind) throw new Refusal('bad-input', 'give the walls "blocks" or a "kind"');
  const scene = context.scene();
  const changed = new Set(barrierPlaces(scene.map.walls, walls, 'wall'));
  scene.map = {
    ...scene.map,
    walls: scene.map.walls.map((wall, index) =>
      changed.has(index) ? { ...wall, blocks: blocks ?? wall.blocks, kind: kind ?? wall.kind } : wall,
    ),
  };
}

export function removeWalls(context: CommandContext, { walls }: CommandOf<'remove-walls'>): void {
  const scene = context.scene();
  const removed = new Set(barrierPlaces(scene.map.walls, walls, 'wall'));
  scene.map = { ...scene.map, walls: scene.map.walls.filter((_, index) => !removed.has(index)) };
}

export function addDoor(context: CommandContext, { door }: CommandOf<'add-door'>): void {
  const scene = context.scene();
  if ('square' in door) checkOnMap(scene.map, door.square, 1, 'the door');
  refuseAbove(LIMITS.wallSegments, scene.map.walls.length + scene.map.doors.length + 1, 'walls and doors');
  scene.map = { ...scene.map, doors: scene.map.doors.concat(withIds([door], scene.map.doors)) };
}

export function setDoor(
  context: CommandContext,
  { door: which, open, secret, seeThrough }: CommandOf<'set-door'>,
): void {
  const { state } = context;
  const scene = context.scene();
  const index = barrierPlaces(scene.map.doors, [which], 'door')[0]!;
  const door = scene.map.doors[index]!;
  const changed = {
    ...door,
    open: open ?? door.open,
    secret: secret ?? door.secret,
    ...(seeThrough !== undefined && { seeThrough }),
  };
  const present = state.creatures.filter(({ token }) => token?.scene === scene.id);
  steppingUp(state, changed.open && !door.open ? present : [], () => {
    scene.map = { ...scene.map, doors: scene.map.doors.with(index, changed) };
  });
  if (changed.open !== door.open) context.tell({ type: 'door', open: changed.open });
}

export function removeDoor(context: CommandContext, { door }: CommandOf<'remove-door'>): void {
  const scene = context.scene();
  const index = barrierPlaces(scene.map.doors, [door], 'door')[0]!;
  scene.map = { ...scene.map, doors: scene.map.doors.toSpliced(index, 1) };
}
