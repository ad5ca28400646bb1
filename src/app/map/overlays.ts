import { distanceText, type Scale } from '../../base/scale.ts';
import { stepCost } from '../../map/distance.ts';
import type { Explanation } from '../../map/field.ts';
import type { Diagonals } from '../../map/game-map.ts';
import type { BoardModel, BoardPath } from './board-model.ts';
import type { Draft, TokenMove } from './gestures/gesture.ts';
import type { Selected } from './selection.ts';

type Overlays = Pick<BoardModel, 'paths' | 'selected' | 'highlights'>;

/** Solid as far as the creature's speed takes it, and dashed beyond. */
function movePaths({ creature: { size }, speed, path }: TokenMove, diagonals: Diagonals): BoardPath[] {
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
  const { creature, outOfReach, path } = move;
  if (!outOfReach) return { paths: movePaths(move, diagonals) };
  const { size } = creature;
  return {
    paths: [{ squares: [path[0]!, outOfReach], size, look: 'dotted', labels: [{ at: 1, text: 'No way' }] }],
    selected: { ...outOfReach, width: size, height: size },
  };
}

export function selectionOverlays(
  selected: Selected | undefined,
  explanation: Explanation | undefined,
  scale: Scale | undefined,
): Overlays {
  if (!selected || selected.kind === 'token' || selected.kind === 'source') return {};
  if ('line' in selected) return { highlights: [selected.line] };
  const { x, y, size } = selected.at;
  const { way = [], distance = 0 } = explanation ?? {};
  return {
    selected: { x, y, width: size, height: size },
    paths: [
      { squares: way, look: 'dotted', labels: [{ at: way.length - 1, text: distanceText(distance, scale) }] },
    ],
  };
}
