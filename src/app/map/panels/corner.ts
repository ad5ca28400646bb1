import type { Square } from '../../../map/game-map.ts';
import { toScreen, type Viewport } from '../canvas/viewport.ts';

/** About how far a panel reaches from its corner, in CSS pixels. */
const ACROSS = 400;
const DOWN = { top: 140, bottom: 190 };

/** The corner where a panel hides least: not the square that is in use, and then as little as it can of its way. */
export function cornerAwayFrom(
  square: Square | undefined,
  way: readonly Square[],
  view: Viewport | undefined,
): string {
  if (!square || !view) return 'top left';
  const pointOf = ({ x, y }: Square): [number, number] => toScreen(view, x + 0.5, y + 0.5);
  const [x, y] = pointOf(square);
  const rows = y < view.height / 2 ? (['bottom', 'top'] as const) : (['top', 'bottom'] as const);
  const sides = x < view.width / 2 ? ['right', 'left'] : ['left', 'right'];
  const corners = rows.flatMap((row) =>
    sides.map((side) => {
      const hides = (each: Square): boolean => {
        const [across, down] = pointOf(each);
        const isInRow = (row === 'top' ? down : view.height - down) < DOWN[row];
        return isInRow && (side === 'left' ? across : view.width - across) < ACROSS;
      };
      return {
        name: `${row} ${side}`,
        hidden: way.filter(hides).length + (hides(square) ? way.length + 1 : 0),
      };
    }),
  );
  // Of equal corners, the first is the farthest.
  return corners.sort((a, b) => a.hidden - b.hidden)[0]!.name;
}
