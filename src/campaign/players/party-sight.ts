import { areaOfRects, runsMeet, without } from '../../map/area.ts';
import { type Blockers, blockersOf } from '../../map/blockers.ts';
import type { Footprint, Layer, Square } from '../../map/game-map.ts';
import { cellsOf, rectsOf } from '../../map/layer.ts';
import { rememberRecent } from '../../map/recent.ts';
import { type Sight, sightFrom } from '../../map/sight.ts';
import { isDown } from '../../rules/character.ts';
import { creatureNamed } from '../lookup.ts';
import type { Creature, Scene, State } from '../state.ts';
import { disguisedFor } from './disguise.ts';

export function isInParty({ hidden, npc }: Creature): boolean {
  return !hidden && !npc;
}

export function partyOn({ creatures }: State, { id }: Scene): Creature[] {
  return creatures.filter((creature) => isInParty(creature) && creature.token?.scene === id);
}

/** Whether this is one of the party who is alive and in play. */
export function isActive(creature: Creature): boolean {
  return isInParty(creature) && !creature.away && !creature.dead;
}

/** Whether the party sees through this creature's eyes. */
export function isLooking(creature: Creature, { rules }: State): boolean {
  return isInParty(creature) && !creature.away && !isDown(creature, rules);
}

/** Whether the party learns the levels that this creature meets. A body or a captive tells it nothing. */
export function isReporting(creature: Creature, state: State): boolean {
  const { carriedBy } = creature;
  if (isLooking(creature, state)) return true;
  return carriedBy !== null && isActive(creature) && isLooking(creatureNamed(state, carriedBy), state);
}

/** A large creature looks from each of its corner squares. */
function eyesOf({ x, y, size }: Footprint): Square[] {
  const offsets = size === 1 ? [0] : [0, size - 1];
  return offsets.flatMap((dy) => offsets.map((dx) => ({ x: x + dx, y: y + dy })));
}

/** What those who stand at some places see between them, less what the GM has covered. */
export function sightAt(scene: Scene, places: readonly Footprint[]): Sight {
  const eyes = places.flatMap(eyesOf);
  const text = [...new Set(eyes.map(({ x, y }) => `${x},${y}`))].join(' ');
  return recentSight(blockersOf(disguisedFor(scene.map, eyes)), text, scene.sightRange, scene.covered);
}

/** Eyes are given as text, so that the result keeps its identity while nobody moves. */
const recentSight = rememberRecent(
  4,
  (blockers: Blockers, eyes: string, range: number | undefined, covered: Layer | undefined): Sight => {
    const squares = [...eyes.matchAll(/(\d+),(\d+)/g)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));
    const sight = sightFrom(blockers, squares, range);
    if (!covered) return sight;
    const { width, height } = blockers;
    const rects = rectsOf(cellsOf(covered, width, height), width, height, 1);
    return {
      cells: without(sight.cells, areaOfRects(rects)),
      squares: without(sight.squares, areaOfRects(rects, 1)),
    };
  },
);

/** What the party sees of a map at this moment. */
export function partySight(state: State, scene: Scene): Sight {
  const looking = partyOn(state, scene).filter((creature) => isLooking(creature, state));
  return sightAt(
    scene,
    looking.map(({ token, size }) => ({ x: token!.x, y: token!.y, size })),
  );
}

/** Whether the party sees a creature on a map. It always knows where its own members are. */
export function seesCreature(state: State, scene: Scene): (creature: Creature) => boolean {
  const squares = scene.noFog ? undefined : partySight(state, scene).squares;
  return (creature) => {
    const { hidden, token, size } = creature;
    if (hidden || token?.scene !== scene.id) return false;
    if (!squares || isInParty(creature)) return true;
    return squares.slice(token.y, token.y + size).some((runs) => runsMeet(runs, token.x, token.x + size));
  };
}
