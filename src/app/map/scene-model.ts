import { fieldSpecOf, sourcesOn } from '../../campaign/exposure.ts';
import { sightOf } from '../../campaign/players/fog.ts';
import type { Scene, State } from '../../campaign/state.ts';
import { gmTokenOf } from '../../campaign/token-looks.ts';
import { stillToAct } from '../../campaign/turn-order.ts';
import { straightDistance } from '../../map/distance.ts';
import { sharedFieldOf } from '../../map/field.ts';
import type { Diagonals, Square } from '../../map/game-map.ts';
import { rememberRecent } from '../../map/recent.ts';
import type { BoardFog, BoardModel } from './board-model.ts';
import { creaturesOn, footprintOf, type Selection, tokensIn } from './selection.ts';

/** A scene's field. It is the same array until a square's level changes, which saves drawing it again. */
export function levelsOn(state: State, scene: Scene): Uint8Array {
  return steadied(sharedFieldOf(fieldSpecOf(state, scene)).levels);
}

let latest: Uint8Array | undefined;

/** Most doors and walls are far from any source, and leave the field as it was. */
const steadied = rememberRecent(1, (levels: Uint8Array): Uint8Array => {
  if (latest?.length !== levels.length || levels.some((level, square) => level !== latest![square]))
    latest = levels;
  return latest;
});

/** What the players see of a scene. One that they know nothing of is left undimmed, unless the fog tool is in hand. */
export function fogOn(state: State, scene: Scene, hasFogTool: boolean): BoardFog | undefined {
  const fog = sightOf(state, scene);
  return fog && (hasFogTool || fog.known.length > 0) ? { ...fog, isSheer: true } : undefined;
}

/** The GM's view of who and what is on a scene. */
export function piecesOf(
  state: State,
  scene: Scene,
  selection: Selection | undefined,
): Pick<BoardModel, 'sources' | 'tokens'> {
  const [acting] = stillToAct(state);
  return {
    sources: sourcesOn(state, scene).map(({ x, y, size, source }) => ({
      ...{ x, y, size, level: source.level, name: source.name, hidden: source.hidden },
      off: !source.on,
      carried: source.carrier !== null,
      selected: selection?.kind === 'source' && selection.id === source.id,
    })),
    tokens: creaturesOn(state, scene).map((creature) => ({
      ...footprintOf(creature),
      ...gmTokenOf(creature, state),
      isActing: creature === acting,
      carried: creature.carriedBy !== null,
      selected: tokensIn(selection).includes(creature.id),
    })),
  };
}

/** The corners of the outline of every square within `radius` of `centre`, as the rules count distance. */
export function outlineAround(centre: Square, radius: number, diagonals: Diagonals): Square[] {
  const quarter: Square[] = [];
  for (let x = radius, y = 0; y <= radius; y++) {
    while (straightDistance({ x: 0, y: 0, size: 1 }, { x, y }, diagonals) > radius) x--;
    quarter.push({ x: x + 0.5, y: Math.max(0, y - 0.5) }, { x: x + 0.5, y: y + 0.5 });
  }
  const half = [...quarter, ...quarter.toReversed().map(({ x, y }) => ({ x: -x, y }))];
  return [1, -1].flatMap((turn) =>
    half.map(({ x, y }) => ({ x: centre.x + 0.5 + turn * x, y: centre.y + 0.5 + turn * y })),
  );
}
