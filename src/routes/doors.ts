import type { Creature, Scene, State } from '../campaign/state.ts';
import { cellAt } from '../map/flood.ts';
import type { Door, Square } from '../map/game-map.ts';
import { gridOf } from '../map/grid.ts';
import { canStep } from '../map/path.ts';
import { rememberRecent } from '../map/recent.ts';
import { nearestAlong } from '../map/segment.ts';
import { DIRECTIONS } from '../map/steps.ts';
import { sceneUnder, type Terrain, terrainFor, withDoorsOpen } from './terrain.ts';

/** The shut doors that a walker may open, and the map as it is once some are. Doors go by their place in its list. */
export class Doors {
  readonly scene: Scene;
  readonly shut: readonly number[];
  private readonly state: State;
  private readonly creature: Creature;
  private readonly which: 'none' | 'ordinary' | 'all';
  private readonly terrains = new Map<string, Terrain>();
  private readonly barring = new Map<number, number[]>();

  constructor(state: State, creature: Creature, which: 'none' | 'ordinary' | 'all') {
    this.state = state;
    this.creature = creature;
    this.which = which;
    this.scene = sceneUnder(state, creature);
    const mayOpen = ({ open, secret }: Door): boolean =>
      !open && which !== 'none' && (which === 'all' || !secret);
    this.shut = this.scene.map.doors.flatMap((door, place) => (mayOpen(door) ? [place] : []));
  }

  /** The same doors, for someone who goes along. */
  asMetBy(state: State, creature: Creature): Doors {
    return new Doors(state, creature, this.which);
  }

  terrain(open: readonly number[] = []): Terrain {
    const sorted = open.toSorted((a, b) => a - b);
    const key = sorted.join();
    if (!this.terrains.has(key))
      this.terrains.set(key, terrainFor(this.state, this.creature, this.scene, sorted));
    return this.terrains.get(key)!;
  }

  /** The levels with only some doors open, and the steps with all of them. */
  passable(open: readonly number[] = []): Terrain {
    return this.shut.length === 0 ? this.terrain() : withStepsOf(this.terrain(open), this.terrain(this.shut));
  }

  /** The doors that must be opened for a step which is shut at first. */
  inTheWay(from: Square, direction: number): number[] {
    const key = cellAt(this.terrain(), from.x, from.y) * 8 + direction;
    if (!this.barring.has(key)) this.barring.set(key, this.findInTheWay(from, direction));
    return this.barring.get(key)!;
  }

  private findInTheWay(from: Square, direction: number): number[] {
    const { map } = this.scene;
    const { size } = this.creature;
    const { dx, dy } = DIRECTIONS[direction]!;
    const middle = { x: from.x + (size + dx) / 2, y: from.y + (size + dy) / 2 };
    const apart = (place: number): number => distanceTo(map.doors[place]!, middle);
    let needed = this.shut.filter((place) => apart(place) < size + 1).sort((a, b) => apart(b) - apart(a));
    // Of several that are near, as with double doors, each that can stay shut does so, the furthest first.
    for (const spare of [...needed]) {
      const others = needed.filter((place) => place !== spare);
      if (others.length > 0 && canStep(gridOf(withDoorsOpen(map, others)), from.x, from.y, direction, size))
        needed = others;
    }
    return needed;
  }
}

const withStepsOf = rememberRecent(
  2,
  (terrain: Terrain, { steps, solid }: Terrain): Terrain => ({ ...terrain, steps, solid }),
);

function distanceTo(door: Door, { x, y }: Square): number {
  if ('square' in door) return Math.hypot(door.square.x + 0.5 - x, door.square.y + 0.5 - y);
  const [x1, y1, x2, y2] = door.line;
  const along = nearestAlong(door.line, x, y);
  return Math.hypot(x1 + along * (x2 - x1) - x, y1 + along * (y2 - y1) - y);
}
