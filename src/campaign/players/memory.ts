import {
  type Area,
  areaOfRects,
  hasCell,
  packArea,
  stripsOf,
  unionOf,
  unpackArea,
  without,
} from '../../map/area.ts';
import { type Blockers, blockersOf } from '../../map/blockers.ts';
import { type Field, sharedFieldOf } from '../../map/field.ts';
import type { GameMap, Layer, Rect, Square } from '../../map/game-map.ts';
import { type KnownMap, onlySeen, withSeen } from '../../map/known-map.ts';
import { cellsOf, layerOf, paintLayer } from '../../map/layer.ts';
import { rememberRecent } from '../../map/recent.ts';
import type { Sight } from '../../map/sight.ts';
import { Viewing } from '../../map/viewing.ts';
import { areEqual } from '../delta.ts';
import type { SceneField } from '../exposure.ts';
import type { Memory, Scene, State } from '../state.ts';
import { disguised } from './disguise.ts';
import { openFieldSpec } from './survey.ts';

/** What the party remembers of a map. Nothing gets into it but through `withSight`, so it holds nothing unseen. */

export const NO_MEMORY: Memory = { ground: [], rock: [], walls: [], doors: [], sources: [] };

/** The sources that lie on the ground. */
export function markersOf({ emitters }: SceneField): Memory['sources'] {
  return emitters.flatMap(({ x, y, level, source: { id, name, carrier } }) =>
    carrier ? [] : { id, name, x, y, level },
  );
}

/** A scene's memory, with all that is in `sight` as it is now. */
export function withSight(state: State, scene: Scene, sight: Sight): Memory {
  const { memory = NO_MEMORY } = scene;
  const spec = openFieldSpec(state, scene);
  const { picture } = spec.map;
  const isSeen = ({ x, y }: Square): boolean => hasCell(sight.squares, x, y);
  const sources = markersOf(spec).filter(isSeen);
  const elsewhere = memory.sources.filter((old) => !isSeen(old) && !sources.some(({ id }) => id === old.id));
  const { levels, unpictured: _, ...rest } = memory;
  // Ground that was seen under another picture must not show this one's pixels.
  const stale = areEqual(picture, memory.picture) ? (memory.unpictured ?? []) : picture ? memory.ground : [];
  const unpictured = stale.length === 0 ? stale : packArea(without(unpackArea(stale), sight.cells));
  return {
    ...rest,
    ...withGround(memory, sight.cells, spec.map),
    sources: elsewhere.concat(sources).sort((a, b) => a.y - b.y || a.x - b.x),
    picture,
    ...(unpictured.length > 0 && { unpictured }),
    ...(state.fieldSeen === 'all' && { levels: recentLevels(levels, sharedFieldOf(spec), sight.squares) }),
  };
}

type Ground = KnownMap & Pick<Memory, 'ground'>;

/** For each thing that was looked at lately, the ground as that look left it. */
const recentLook = rememberRecent(4, (cells: Area, blockers: Blockers) => ({
  viewing: new Viewing(cells, blockers),
  left: undefined as Ground | undefined,
  /** All of the map's doors then. Only those that stop sight are among the blockers. */
  doors: undefined as GameMap['doors'] | undefined,
}));

function withGround({ ground, rock, walls, doors }: Memory, cells: Area, map: GameMap): Ground {
  const before = { ground, rock, walls, doors };
  const look = recentLook(cells, blockersOf(map));
  // Most commands move nobody, and a second look at the same things finds nothing new.
  if (areEqual(before, look.left) && areEqual(map.doors, look.doors)) return before;
  look.doors = map.doors;
  const known = unpackArea(ground);
  const grown = unionOf(known, cells);
  look.left = { ground: grown === known ? ground : packArea(grown), ...withSeen(before, map, look.viewing) };
  return look.left;
}

export const recentLevels = rememberRecent(
  2,
  (known: Layer | undefined, { levels, width, height }: Field, squares: Area): Layer => {
    const readings = cellsOf(known ?? [], width, height);
    for (const { x, y, width: length } of stripsOf(squares)) {
      const start = y * width + x;
      for (let square = start; square < start + length; square++) readings[square] = levels[square]! + 1;
    }
    return layerOf(readings, width, height);
  },
);

/** A layer with 0 on some squares. */
export function cleared(layer: Layer, rects: readonly Rect[]): Layer {
  const copy = [...layer];
  paintLayer(copy, rects, 0);
  return copy;
}

/** A scene's memory, with nothing of some squares. */
export function withoutSquares({ memory = NO_MEMORY, map }: Scene, rects: readonly Rect[]): Memory {
  const ground = without(unpackArea(memory.ground), areaOfRects(rects));
  const squares = areaOfRects(rects, 1);
  return {
    ...memory,
    ground: packArea(ground),
    ...onlySeen(memory, new Viewing(ground, blockersOf(disguised(map)))),
    sources: memory.sources.filter(({ x, y }) => !hasCell(squares, x, y)),
    ...(memory.levels && { levels: cleared(memory.levels, rects) }),
  };
}
