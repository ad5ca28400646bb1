import { deepCopy } from '../../base/deep-copy.ts';
import { named } from '../../base/named.ts';
import { setOptional } from '../../base/optional.ts';
import { Refusal, within } from '../../base/refusal.ts';
import { pathLength, straightDistance } from '../../map/distance.ts';
import { isOnMap, type Square } from '../../map/game-map.ts';
import { checkPath } from '../../map/path.ts';
import { isDown } from '../../rules/character.ts';
import { levelNamed } from '../../rules/levels.ts';
import { paceOf } from '../../rules/pace.ts';
import type { CommandContext } from '../context.ts';
import { areEqual } from '../delta.ts';
import { ExposureReader, steppingUp } from '../exposure.ts';
import { creatureNamed, creaturesNamed, sceneOf } from '../lookup.ts';
import { lookAlong } from '../players/fog.ts';
import { outOfDoorway } from '../room.ts';
import type { Creature, Scene, State } from '../state.ts';
import { mapPace } from '../travel.ts';
import { arrive } from './fog.ts';
import type { CommandOf } from './schema.ts';

/** No speed is higher. */
const MOST_MOVED = 1000;

/** A creature and all that it carries. */
export function withLoad(state: State, carrier: Creature): Creature[] {
  return [carrier, ...state.creatures.filter(({ carriedBy }) => carriedBy === carrier.id)];
}

function setToken(creature: Creature, scene: Scene, { x, y }: Square): void {
  // A load that is larger than its carrier must still lie on the map.
  const { width, height } = scene.map;
  const fit = (at: number, room: number): number => Math.max(0, Math.min(at, room - creature.size));
  creature.token = { scene: scene.id, x: fit(x, width), y: fit(y, height) };
}

/** On a map with a pace, a creature spends one pace in the level that it has stepped up into, and not one round. */
export function startPace(state: State, creature: Creature): void {
  setOptional(creature, 'steppedFor', creature.steppedUp && mapPace(state, sceneOf(state, creature)));
}

/** Notes a move, which routes and flight then take off what is left of the round. */
export function spendMovement(creature: Creature, squares: number): void {
  setOptional(creature, 'moved', Math.min(MOST_MOVED, (creature.moved ?? 0) + squares));
}

/** Puts a creature on a square. Unlike moving there, this costs nothing on the way. */
export function putToken(state: State, creature: Creature, scene: Scene, square: Square): void {
  for (const moved of withLoad(state, creature)) {
    const hasArrived = moved.token?.scene !== scene.id;
    Object.assign(moved, { standsIn: 0, fallout: [] });
    delete moved.pace;
    delete moved.moved;
    delete moved.seemsIn;
    setToken(moved, scene, square);
    if (hasArrived) startPace(state, moved);
  }
}

export function place(context: CommandContext, { who, at }: CommandOf<'place'>): void {
  const { state } = context;
  const scene = context.scene();
  const creatures = creaturesNamed(state, who);
  // One creature goes on the very square that was asked for. A party is only meant to arrive about there.
  const wanted = creatures.length > 1 && isOnMap(scene.map, at) ? outOfDoorway(scene.map, at) : at;
  for (const creature of creatures) creature.token = null;
  for (const creature of creatures) {
    if (creatures.some(({ id }) => id === creature.carriedBy)) continue;
    creature.carriedBy = null;
    putToken(state, creature, scene, context.landingFor(scene, wanted, creature));
    arrive(context, scene, creature);
    context.tell({ type: 'placed', map: scene.name }, creature);
  }
}

export function expose(context: CommandContext, command: CommandOf<'expose'>): void {
  const level = levelNamed(context.state.rules, command.level);
  const { every, hidden } = command;
  const chosen = creaturesNamed(context.state, command.who);
  context.toLiving(command.who, (creature) => {
    if (!chosen.some(({ id }) => id === creature.carriedBy)) creature.carriedBy = null;
    for (const moved of withLoad(context.state, creature)) {
      const isHidden = level > 0 && (hidden ?? moved.seemsIn !== undefined);
      if (isHidden) moved.seemsIn = Math.min(level, moved.seemsIn ?? moved.standsIn);
      else delete moved.seemsIn;
      Object.assign(moved, { token: null, standsIn: level, fallout: [], steppedUp: 0 });
      setOptional(moved, 'pace', every);
      setOptional(moved, 'steppedFor', 0);
    }
    context.tell(
      { type: 'exposed', level, ...(every && { pace: paceOf(context.state.rules, 0, every) }) },
      creature,
    );
  });
}

/** The GM may drag a body about. But a correction that fells someone must not have them go on with their walk. */
function refuseWalkOfTheFallen({ state, replay, passedStops }: CommandContext, creature: Creature): void {
  if (!isDown(creature, state.rules)) return;
  const { id, name, dead } = creature;
  if (passedStops.some(({ who }) => who === id))
    throw new Refusal('not-allowed', `${name} has fallen on the way`);
  const before = replay.earlier?.(id);
  if (before && !before.isDown)
    throw new Refusal('not-allowed', `${name} is ${dead ? 'dead' : 'unconscious'} by then, and cannot walk`);
}

/** In a correction, someone who has fallen elsewhere is not whisked across the map to their carrier. */
function refuseFarLoad(
  { replay }: CommandContext,
  { id, name, token, size }: Creature,
  carrier: Creature,
): void {
  const before = replay.earlier?.(id);
  if (!before || !token || !carrier.token || areEqual(before.token, token)) return;
  const apart = straightDistance({ ...token, size }, carrier.token, 'equal');
  if (token.scene !== carrier.token.scene || apart > carrier.size)
    throw new Refusal('not-allowed', `${name} is not where ${carrier.name} picked them up`);
}

export function move(context: CommandContext, { who, path, map }: CommandOf<'move'>): void {
  const { state } = context;
  const creature = creatureNamed(state, who);
  const { token, name } = creature;
  if (token?.x !== path[0]!.x || token.y !== path[0]!.y) {
    throw new Refusal('not-allowed', `${name} is not on the square where that path starts`);
  }
  const scene = named(state.scenes, token.scene, 'map');
  if (map !== undefined && context.scene() !== scene)
    throw new Refusal('not-allowed', `${name} is on another map`);
  refuseWalkOfTheFallen(context, creature);
  within(name, () => checkPath(scene.map, path, creature.size));
  creature.carriedBy = null;
  const movers = withLoad(state, creature);
  const carriesSource = state.sources.some(
    ({ carrier, on }) => on && movers.some(({ id }) => id === carrier),
  );
  const affected = carriesSource
    ? state.creatures.filter((other) => other.token?.scene === scene.id)
    : movers;
  for (const square of path.slice(1)) {
    steppingUp(state, affected, () => {
      for (const mover of movers) setToken(mover, scene, square);
    });
  }
  for (const each of affected) startPace(state, each);
  if (context.isUnseen) arrive(context, scene, creature);
  else for (const mover of movers) lookAlong(state, scene, mover, path);
  const pace = mapPace(state, scene);
  const squares = pathLength(path, state.rules.rulings.diagonals);
  spendMovement(creature, squares);
  context.tell(
    {
      type: 'moved',
      squares,
      level: new ExposureReader(state).exposure(creature).level,
      ...(pace && { pace }),
    },
    creature,
  );
}

export function carry(context: CommandContext, { who, by }: CommandOf<'carry'>): void {
  const { state } = context;
  const carrier = by === null ? null : creatureNamed(state, by);
  if (carrier && (isDown(carrier, state.rules) || carrier.carriedBy)) {
    throw new Refusal('not-allowed', `${carrier.name} is not on their feet, and cannot carry anyone`);
  }
  for (const creature of creaturesNamed(state, who)) {
    if (creature === carrier)
      throw new Refusal('not-allowed', `${creature.name} needs someone else to carry them`);
    if (carrier) refuseFarLoad(context, creature, carrier);
    for (const dropped of withLoad(state, creature)) dropped.carriedBy = null;
    creature.carriedBy = carrier?.id ?? null;
    if (carrier) steppingUp(state, [creature], () => join(state, creature, carrier));
    context.tell({ type: 'carried', by: carrier?.name ?? null }, creature);
  }
}

function join(state: State, load: Creature, { token, standsIn, fallout, pace, seemsIn }: Creature): void {
  Object.assign(load, { token: null, standsIn, fallout: deepCopy(fallout) });
  setOptional(load, 'pace', pace);
  if (seemsIn === undefined) delete load.seemsIn;
  else load.seemsIn = seemsIn;
  if (token) setToken(load, named(state.scenes, token.scene, 'map'), token);
}
