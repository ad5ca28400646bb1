import type { SeenBoard } from '../../campaign/players/board.ts';
import { type Area, areaOfRects, common, squaresTouched, stripsOf, unpackArea } from '../../map/area.ts';
import type { Rect } from '../../map/game-map.ts';
import { rememberRecent } from '../../map/recent.ts';

/** Which part of a map a players' screen shows. All of it is worked out from what they have seen. */

/** So many squares are shown each way from those who are followed. */
export interface Reach {
  across: number;
  down: number;
}

/** The view moves once someone is this many squares from its edge. */
const SLACK = 3;

function boundsOf(rects: readonly Rect[]): Rect | undefined {
  if (rects.length === 0) return undefined;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of rects) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function grown({ x, y, width, height }: Rect, across: number, down: number = across): Rect {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

function holds(outer: Rect, inner: Rect): boolean {
  const both = boundsOf([outer, inner])!;
  return both.width === outer.width && both.height === outer.height;
}

const squaresOf = rememberRecent(2, (known: string[]) => squaresTouched(unpackArea(known)));

function knownSquares({ fog, map: { width, height } }: SeenBoard): Area {
  return fog ? squaresOf(fog.known) : areaOfRects([{ x: 0, y: 0, width, height }], 1);
}

function placesOf(tokens: SeenBoard['tokens']): Rect[] {
  return tokens.map(({ x, y, size }) => ({ x, y, width: size, height: size }));
}

/** All that has been seen. */
export function knownPartOf(board: SeenBoard): Rect | undefined {
  return boundsOf([...stripsOf(knownSquares(board)), ...placesOf(board.tokens)]);
}

/**
 * The known ground in a part of a map, if it has any. A screen that went where the GM looks would point at the very
 * room that the players have not found.
 */
export function seenPartOf(board: SeenBoard, { x, y, width, height }: Rect): Rect | undefined {
  const [left, top] = [Math.max(0, Math.round(x)), Math.max(0, Math.round(y))];
  const inView = {
    x: left,
    y: top,
    width: Math.round(x + width) - left,
    height: Math.round(y + height) - top,
  };
  if (inView.width <= 0 || inView.height <= 0) return undefined;
  return boundsOf(stripsOf(common(knownSquares(board), areaOfRects([inView], 1))));
}

/** The ground round some creatures. It stays as it was `before` while that will do, so the map does not slide at each step. */
export function groundRound(
  board: SeenBoard,
  names: readonly string[],
  reach: Reach,
  before: Rect | undefined,
): Rect | undefined {
  const followed = board.tokens.filter(({ name }) => names.includes(name));
  const living = followed.filter(({ condition }) => condition !== 'dead');
  const group = boundsOf(placesOf(living.length > 0 ? living : followed));
  if (!group) return undefined;
  // Those who are far apart fill the screen by themselves.
  const margin = (most: number, length: number): number => Math.max(SLACK + 1, most - Math.floor(length / 2));
  const wanted = grown(group, margin(reach.across, group.width), margin(reach.down, group.height));
  const willDo =
    before &&
    holds(before, grown(group, SLACK)) &&
    before.width * before.height < 2 * wanted.width * wanted.height;
  return willDo ? before : wanted;
}

/** Slides a rectangle into some bounds, and cuts off what still does not fit, so that no screen is spent on fog. */
export function keptWithin(rect: Rect, bounds: Rect): Rect {
  const [width, height] = [Math.min(rect.width, bounds.width), Math.min(rect.height, bounds.height)];
  return {
    x: Math.max(bounds.x, Math.min(rect.x, bounds.x + bounds.width - width)),
    y: Math.max(bounds.y, Math.min(rect.y, bounds.y + bounds.height - height)),
    width,
    height,
  };
}
