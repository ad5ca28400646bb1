import type { SingleCommand } from '../../../campaign/commands/schema.ts';
import { sourcesOn } from '../../../campaign/exposure.ts';
import type { Segment } from '../../../map/game-map.ts';
import { clipSegment, segmentsTouch } from '../../../map/segment.ts';
import type { MapPoint } from '../canvas/pointer.ts';
import { doorLine } from '../door-line.ts';
import { BESIDE } from './carpentry.ts';
import { asOne, type Draft, type Gesture, type SceneContext } from './gesture.ts';
import { distanceTo, doorAt, nearest, reachOf, wallAt } from './targets.ts';

/** A stroke that only grazes a source's square, as one along a wall does, leaves the source alone. */
const GRAZE = 0.15;

/** Takes away the one thing that is nearest to a tap: a source, carried or not, a door or a wall. */
export function eraseAt({ state, scene }: SceneContext, at: MapPoint): Draft {
  const { map } = scene;
  const reach = at.by === 'keys' ? BESIDE : reachOf(at);
  const [door, wall] = [doorAt(map, at, reach), wallAt(map, at, reach)];
  const things = sourcesOn(state, scene)
    .toReversed()
    .map(({ x, y, size = 1, source }): [SingleCommand, number] => [
      { do: 'remove-source', source: source.id },
      Math.max(0, Math.hypot(x + size / 2 - at.x, y + size / 2 - at.y) - size * (0.5 - GRAZE)),
    ]);
  if (door)
    things.push([
      { do: 'remove-door', door: door.id },
      Math.min(reach, distanceTo(doorLine(map, door.door), at)),
    ]);
  if (wall) things.push([{ do: 'remove-walls', walls: [wall.id] }, distanceTo(wall.wall.line, at)]);
  return { command: things[nearest(things, reach, ([, distance]) => distance)]?.[0] };
}

/** Takes away the walls, doors and sources that a stroke crosses. */
export function eraser({ state, scene }: SceneContext, from: MapPoint): Gesture {
  const { map } = scene;
  const [walls, doors, sources] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let last = from;
  return (to) => {
    const swept: Segment = [last.x, last.y, to.x, to.y];
    last = to;
    for (const { id, line } of map.walls) if (segmentsTouch(line, swept)) walls.add(id!);
    for (const door of map.doors) if (segmentsTouch(doorLine(map, door), swept)) doors.add(door.id!);
    for (const { x, y, size = 1, source } of sourcesOn(state, scene))
      if (clipSegment(swept, x + GRAZE, y + GRAZE, x + size - GRAZE, y + size - GRAZE))
        sources.add(source.id);
    const steps: SingleCommand[] = [
      ...(walls.size > 0 ? [{ do: 'remove-walls' as const, walls: [...walls] }] : []),
      ...[...doors].map((door) => ({ do: 'remove-door' as const, door })),
      ...[...sources].map((source) => ({ do: 'remove-source' as const, source })),
    ];
    return { command: asOne('Erased', steps) };
  };
}
