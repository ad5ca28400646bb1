import type { HotLevel } from '../../base/level.ts';
import { withoutId } from '../../map/barrier-ids.ts';
import { type Field, sharedFieldOf } from '../../map/field.ts';
import type { Door, Footprint, GameMap, Layer, PicturePlacement, Square, Wall } from '../../map/game-map.ts';
import { layerOf, valueAt } from '../../map/layer.ts';
import { rememberRecent } from '../../map/recent.ts';
import { isDown } from '../../rules/character.ts';
import { termsOf } from '../../rules/levels.ts';
import type { Scene, State } from '../state.ts';
import { seamlessWalls } from './seamless-walls.ts';
import { openFieldSpec, squaresSurveyed, withReadings } from './survey.ts';
import { isInParty } from './witnesses.ts';

export interface SeenToken extends Footprint {
  name: string;
  condition?: 'unconscious' | 'dead';
  carried: boolean;
}

export interface SeenSource extends Square {
  name: string;
  level: HotLevel;
}

/** A map, as the players may see it. */
export interface SeenBoard {
  map: GameMap;
  /** Each square's level, when they see the whole field. */
  field: Layer | null;
  /** When they see only what they have explored: 0 for an unknown square, or else its level plus 1. */
  explored: Layer | null;
  tokens: SeenToken[];
  sources: SeenSource[];
  hazard: string;
}

const NOTHING: Layer = [];

/**
 * The map that the players see: the one on the table once one of the party is on it, and until then the one that
 * they are on. A map that the GM is only preparing, with its secrets not yet marked, is thus never sent.
 */
export function seenScene({ creatures, scenes, shown }: State): Scene | undefined {
  if (shown === null) return undefined;
  const occupied = creatures.filter(isInParty).flatMap(({ token }) => token?.scene ?? []);
  const seen = occupied.includes(shown) ? shown : occupied[0];
  return scenes.find(({ id }) => id === seen);
}

export function boardOf(state: State, scene: Scene): SeenBoard {
  const spec = openFieldSpec(state, scene);
  const present = state.creatures.filter(({ hidden, token }) => !hidden && token?.scene === scene.id);
  const underfoot = (): Square[] =>
    present.filter(isInParty).flatMap((creature) => squaresSurveyed(spec, creature, [creature.token!]));
  const isAllSeen = state.fieldSeen === 'all';
  // Only the squares where somebody stands are read afresh. The rest stay as the party last found them.
  const explored = state.fieldSeen === 'explored' ? withReadings(scene.explored, spec, underfoot()) : null;
  const { width, height, rock, walls, doors, picture, scale } = spec.map;
  return {
    map: recentMap(width, height, rock, walls, doors, picture, scale),
    field: isAllSeen ? recentLayer(sharedFieldOf(spec)) : null,
    explored,
    hazard: termsOf(state.rules).hazard,
    tokens: present.map((creature) => {
      const { name, token, size, dead, carriedBy } = creature;
      const carried = carriedBy !== null && present.some(({ id }) => id === carriedBy);
      const seen: SeenToken = { name, x: token!.x, y: token!.y, size, carried };
      if (isDown(creature, state.rules)) seen.condition = dead ? 'dead' : 'unconscious';
      return seen;
    }),
    sources: spec.emitters
      .filter(({ x, y, source }) => !source.carrier && (isAllSeen || valueAt(explored ?? NOTHING, x, y) > 0))
      .map(({ x, y, level, source }) => ({ name: source.name, x, y, level })),
  };
}

const recentWalls = rememberRecent(2, seamlessWalls);

const recentMap = rememberRecent(
  2,
  (
    width: number,
    height: number,
    rock: Layer,
    walls: Wall[],
    doors: Door[],
    picture: PicturePlacement | undefined,
    scale: GameMap['scale'],
  ): GameMap => ({
    width,
    height,
    rock,
    walls: recentWalls(walls),
    doors: doors.map(withoutId),
    ...(picture && { picture }),
    ...(scale && { scale }),
  }),
);

const recentLayer = rememberRecent(2, ({ levels, width, height }: Field) => layerOf(levels, width, height));
