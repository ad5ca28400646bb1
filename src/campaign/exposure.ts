import { type Level, levelAtDistance, worse } from '../base/level.ts';
import { type Emitter, type FieldSpec, levelUnder } from '../map/field.ts';
import { exposureOn, radiationFelt } from '../rules/character.ts';
import { countedLevel, worseFor } from '../rules/gear.ts';
import { topLevel } from '../rules/levels.ts';
import { paced, paceOf } from '../rules/pace.ts';
import type { Exposure } from '../rules/types.ts';
import { sceneOf } from './lookup.ts';
import type { Creature, Scene, Source, State } from './state.ts';

/** A source, and where it is on a map. */
export interface PlacedSource extends Emitter {
  source: Source;
}

/** The sources on a scene, switched off ones included. A carried one is where its carrier is. */
export function sourcesOn(state: State, scene: Scene): PlacedSource[] {
  return state.sources.flatMap((source) => {
    const carrier = source.carrier ? state.creatures.find(({ id }) => id === source.carrier) : undefined;
    const spot = carrier?.token ?? source.spot;
    if (spot?.scene !== scene.id) return [];
    const { level, band, ignoresWalls } = source;
    return [{ x: spot.x, y: spot.y, size: carrier?.size ?? 1, level, band, ignoresWalls, source }];
  });
}

export interface SceneField extends FieldSpec {
  emitters: PlacedSource[];
}

/** What makes a scene's field. The drawn field and the one that is rolled for both come from here. */
export function fieldSpecOf(state: State, scene: Scene, felt: 'all' | 'fallout' = 'all'): SceneField {
  return {
    map: scene.map,
    emitters: sourcesOn(state, scene).filter(({ source }) => source.on && (felt === 'all' || source.fallout)),
    diagonals: state.rules.rulings.diagonals,
    paint: felt === 'all' ? scene.paint : [],
  };
}

/** The pace of the map that a creature is on, or else of the `expose` that put it where it is. */
export function givenPace(state: State, creature: Creature): string | undefined {
  return (sceneOf(state, creature) ?? creature).pace;
}

/** Reads levels for many creatures. It holds good until a source, a carrier or a map changes. */
export class ExposureReader {
  private readonly state: State;
  private readonly specs = new Map<string, FieldSpec>();

  constructor(state: State) {
    this.state = state;
  }

  /** The level where a creature stands, as a Geiger counter would show it. */
  around(creature: Creature): Level {
    return this.read(creature, 'all');
  }

  /** The level where a creature stands, less what it is immune to. */
  felt(creature: Creature): Level {
    const felt = radiationFelt(creature, this.state.rules);
    return felt === 'none' ? 0 : this.read(creature, felt);
  }

  /** What a creature would be rolled for if the round ended now. */
  exposure(creature: Creature): Exposure {
    if (radiationFelt(creature, this.state.rules) === 'none') return { level: 0, endsClear: true };
    const exposure = exposureOn(creature, { here: this.felt(creature), crossed: creature.steppedUp });
    if (creature.steppedFor) exposure.endsClear = exposure.level === 0;
    return paced(exposure, this.state.rules, givenPace(this.state, creature));
  }

  private read({ token, size, standsIn, fallout }: Creature, felt: 'all' | 'fallout'): Level {
    let level: Level = felt === 'all' ? standsIn : 0;
    for (const { band, distance } of fallout)
      level = worse(level, levelAtDistance(topLevel(this.state.rules), band, distance));
    if (!token) return level;
    return worse(level, levelUnder(this.spec(token.scene, felt), { x: token.x, y: token.y, size }));
  }

  private spec(sceneId: string, felt: 'all' | 'fallout'): FieldSpec {
    let spec = this.specs.get(felt + sceneId);
    if (!spec) {
      spec = fieldSpecOf(this.state, this.state.scenes.find(({ id }) => id === sceneId)!, felt);
      this.specs.set(felt + sceneId, spec);
    }
    return spec;
  }
}

/** The seconds between two acts of the level that a creature faces, or would in `level`, if that is more than a round. */
export function paceOfStay(state: State, creature: Creature, level?: Level): number | undefined {
  const faced =
    level === undefined ? new ExposureReader(state).exposure(creature).level : countedLevel(creature, level);
  const pace = paceOf(state.rules, faced, givenPace(state, creature));
  return pace > state.rules.numbers.roundSeconds ? pace : undefined;
}

/** Makes a change that counts as stepping up for any of `creatures` whose level it raises. */
export function steppingUp(state: State, creatures: readonly Creature[], change: () => void): void {
  const before = new ExposureReader(state);
  const levels = creatures.map((creature) => before.felt(creature));
  change();
  const after = new ExposureReader(state);
  creatures.forEach((creature, index) => {
    const level = after.felt(creature);
    // The true level is kept, so that gear which is put on later in the round still counts.
    if (level > levels[index]! && !creature.dead && !creature.away)
      creature.steppedUp = worseFor(creature, creature.steppedUp, level);
  });
}
