import { distanceText, type Scale } from '../../base/scale.ts';
import { stepCost } from '../../map/distance.ts';
import type { Explanation } from '../../map/field.ts';
import type { Diagonals } from '../../map/game-map.ts';
import type { BoardModel, BoardPath } from './board-model.ts';
import type { Draft, Walker } from './gestures/gesture.ts';
import type { Selected } from './selection.ts';

type Overlays = Pick<BoardModel, 'paths' | 'selected' | 'highlights'>;

/** Solid as far as the creature's speed takes it, and dashed beyond. */
function movePaths({ creature: { size }, path }: Walker, speed: number, diagonals: Diagonals): BoardPath[] {
  let [halves, reached] = [0, 0];
  for (const [step, { x, y }] of path.slice(1).entries()) {
    halves += stepCost(x - path[step]!.x, y - path[step]!.y, diagonals);
    if (halves >> 1 <= speed) reached = step + 1;
  }
  return [
    { squares: path.slice(0, reached + 1), size },
    { squares: path.slice(reached), size, look: 'dashed' },
  ];
}

export function draftOverlays({ move, frame, line }: Draft, diagonals: Diagonals): Overlays {
  if (!move) return { selected: frame, highlights: line && [line] };
  const { creature, outOfReach, path, speed, companions } = move;
  if (!outOfReach) {
    // Where they share the leader's squares, its line lies on top.
    const others = companions.map(
      (each): BoardPath => ({ squares: each.path, size: each.creature.size, look: 'dotted' }),
    );
    return { paths: [...others, ...movePaths(move, speed, diagonals)] };
  }
  const { size } = creature;
  return {
    paths: [
      { squares: path, size },
      { squares: [path.at(-1)!, outOfReach], size, look: 'dotted', labels: [{ at: 1, text: 'Blocked' }] },
    ],
    selected: { ...outOfReach, width: size, height: size },
  };
}

export function selectionOverlays(
  selected: Selected | undefined,
  explanation: Explanation | undefined,
  scale: Scale | undefined,
): Overlays {
  if (!selected || selected.kind === 'token' || selected.kind === 'group' || selected.kind === 'source')
    return {};
  if ('line' in selected) return { highlights: [selected.line] };
  const { x, y, size } = selected.at;
  const frame = { x, y, width: size, height: size };
  if (selected.kind === 'stranded')
    return { selected: frame, paths: [{ squares: selected.wayRound ?? [], size, look: 'dashed' }] };
  const { way = [], distance = 0 } = explanation ?? {};
  return {
    selected: frame,
    paths: [
      { squares: way, look: 'dotted', labels: [{ at: way.length - 1, text: distanceText(distance, scale) }] },
    ],
  };
}
