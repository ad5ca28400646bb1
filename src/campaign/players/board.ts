import type { HotLevel } from '../../base/level.ts';
import { areaOfRects, type PackedArea, packArea } from '../../map/area.ts';
import { withoutId } from '../../map/barrier-ids.ts';
import { type Field, sharedFieldOf } from '../../map/field.ts';
import type { Door, Footprint, GameMap, Layer, Square } from '../../map/game-map.ts';
import { placeOfDoor } from '../../map/known-map.ts';
import { valueAt } from '../../map/layer.ts';
import { rememberRecent } from '../../map/recent.ts';
import { isDown } from '../../rules/character.ts';
import { termsOf } from '../../rules/levels.ts';
import { healthOf } from '../health.ts';
import type { Memory, Scene, State } from '../state.ts';
import { type TokenLook, tokenLooks } from '../token-looks.ts';
import { afterLooking } from './fog.ts';
import { markersOf, NO_MEMORY, recentLevels } from './memory.ts';
import { isActive, isInParty, partySight, seesCreature } from './party-sight.ts';
import { seamlessWalls } from './seamless-walls.ts';
import { openFieldSpec, withMeasured } from './survey.ts';

export interface SeenToken extends Footprint {
  name: string;
  look: TokenLook;
  /** The share of its HP that one of the party has left. */
  health?: number;
  condition?: 'unconscious' | 'dead';
  carried: boolean;
}

export interface SeenSource extends Square {
  name: string;
  level: HotLevel;
}

/** A map, as the players may see it. */
export interface SeenBoard {
  /** The rock, walls and doors that they have seen, as they last saw them. Its picture is sent apart, cut to the fog. */
  map: GameMap;
  /** The ground that they have ever seen, and the part that they see now. Null on a map with no fog. */
  fog: { known: PackedArea; inSight: PackedArea } | null;
  /** 0 where they do not know a square's level, or else that level plus 1. Null when they see none of the field. */
  levels: Layer | null;
  tokens: SeenToken[];
  sources: SeenSource[];
  hazard: string;
}

/**
 * The map that the players see: the one on the table once one of the party is on it, and until then the one that
 * they are on. A map that the GM is only preparing is thus never sent. One character sees the map that it is on.
 * A map where only the dead lie counts as left, unless there is no other.
 */
export function seenScene({ creatures, scenes, shown }: State, who?: string): Scene | undefined {
  const placed = creatures.filter((creature) => isInParty(creature) && !creature.away && creature.token);
  const active = placed.filter(isActive);
  const occupied = (active.length > 0 ? active : placed).map(({ token }) => token!.scene);
  const shared = shown === null || occupied.includes(shown) ? shown : occupied[0];
  const own = placed.find(({ id }) => id === who)?.token?.scene;
  const seen = own !== undefined && occupied.includes(own) ? own : shared;
  return scenes.find(({ id }) => id === seen);
}

/** Gives the same object for the same state and scene, so that all who are on one map share it. */
export const boardOf: (state: State, scene: Scene) => SeenBoard = rememberRecent(6, (state, stored) => {
  // A campaign may have been made before there was fog, or the screens may have been blank until now.
  const scene = afterLooking(state, stored);
  const { width, height, scale } = scene.map;
  const known = scene.noFog ? everything(state, scene) : (scene.memory ?? NO_MEMORY);
  const readings = state.fieldSeen === 'all' ? (known.levels ?? []) : scene.explored;
  const levels = state.fieldSeen === 'none' ? null : withMeasured(readings, scene);
  const present = state.creatures.filter(seesCreature(state, scene));
  const looks = tokenLooks([...new Set([...state.creatures.filter(isInParty), ...present])]);
  return {
    map: {
      width,
      height,
      rock: known.rock,
      walls: recentWalls(known.walls),
      doors: recentDoors(known.doors),
      ...(scale && { scale }),
    },
    fog: scene.noFog
      ? null
      : { known: scene.memory?.ground ?? [], inSight: recentPacked(partySight(state, scene).cells) },
    levels,
    hazard: termsOf(state.rules).hazard,
    tokens: present.map((creature) => {
      const { name, token, size, dead, carriedBy } = creature;
      const carried = carriedBy !== null && present.some(({ id }) => id === carriedBy);
      const seen: SeenToken = {
        name,
        x: token!.x,
        y: token!.y,
        size,
        carried,
        look: looks.get(creature.id)!,
      };
      if (isInParty(creature)) seen.health = healthOf(creature);
      if (isDown(creature, state.rules)) seen.condition = dead ? 'dead' : 'unconscious';
      return seen;
    }),
    sources: known.sources
      .filter(({ x, y }) => valueAt(levels ?? [], x, y) > 0)
      .map(({ name, x, y, level }) => ({ name, x, y, level })),
  };
});

/** Players may have a portrait only while they see a token that has it. */
export function showsPortrait(board: SeenBoard | null | undefined, id: string): boolean {
  return board?.tokens.some(({ look }) => look.portrait === id) ?? false;
}

/** All of a map that is no secret. */
function everything(
  state: State,
  scene: Scene,
): Pick<GameMap, 'rock' | 'walls' | 'doors'> & Pick<Memory, 'sources' | 'levels'> {
  const spec = openFieldSpec(state, scene);
  return {
    ...spec.map,
    sources: markersOf(spec),
    ...(state.fieldSeen === 'all' && { levels: wholeField(sharedFieldOf(spec)) }),
  };
}

const recentWalls = rememberRecent(4, seamlessWalls);
const recentPacked = rememberRecent(4, packArea);

/** In an order that depends only on where they lie. */
const recentDoors = rememberRecent(4, (doors: Door[]) =>
  doors.map(withoutId).sort((a, b) => (placeOfDoor(a) < placeOfDoor(b) ? -1 : 1)),
);

const wholeField = rememberRecent(2, (field: Field) =>
  recentLevels(undefined, field, areaOfRects([{ x: 0, y: 0, width: field.width, height: field.height }], 1)),
);
