import {
  type Anchor,
  boxAround,
  gapTo,
  LabelPlacer,
  type LabelSize,
  type Point,
  placesForName,
  rivalsOf,
} from './label-places.ts';

export interface Name {
  piece: Anchor;
  size: LabelSize;
}

export interface NamePlace {
  middle: Point;
  /** From the piece's rim to the name, if that is not beside it. */
  line?: [Point, Point];
}

/** A knight's moves pass between tokens that stand in ranks, and no line can be taken for the grid or a wall. */
const HEADINGS = [
  [1, 2],
  [2, 1],
  [1, 1],
].flatMap(([x, y]) => [Math.atan2(y!, x!), Math.atan2(y!, -x!)].flatMap((angle) => [angle, -angle]));
/** A line is tried in steps, of which this many make a name's height. */
const STEPS_PER_HEIGHT = 8;
/** In heights of a name. */
const LONGEST_LINE = 7;

/**
 * A place for each name in an export: plainly beside its piece, or else at the end of a line that crosses no
 * other piece, name or line. A name with neither has none.
 */
export function placeNames(
  names: readonly Name[],
  pieces: readonly Anchor[],
  placer: LabelPlacer,
): (NamePlace | undefined)[] {
  // `placer` keeps a square for each piece, which leaves no way between two. Lines need avoid only what is written.
  const written = new LabelPlacer({ width: Infinity, height: Infinity });
  const choices = names.map((name, nth) => {
    const { piece, size } = name;
    const rivals = rivalsOf(piece, pieces, size.width + (LONGEST_LINE + 2) * size.height);
    const beside = placesForName(piece, size, rivals).filter((each) => placer.isFree(boxAround(each, size)));
    return { name, nth, rivals, beside };
  });
  const places: (NamePlace | undefined)[] = names.map(() => undefined);
  // The most hemmed in choose first. Lines come last, so that none takes the room beside another piece.
  choices.sort((a, b) => a.beside.length - b.beside.length);
  for (const { name, nth, beside } of choices) {
    const middle = placer.place(name.size, beside);
    if (middle) written.take(boxAround(middle, name.size));
    places[nth] = middle && { middle };
  }
  for (const { name, nth, rivals } of choices) places[nth] ??= placeOnLine(name, rivals, placer, written);
  return places;
}

/** Grows a line along each heading until it is blocked, and takes the first whose end has room. */
function placeOnLine(
  { piece, size }: Name,
  rivals: readonly Anchor[],
  placer: LabelPlacer,
  written: LabelPlacer,
): NamePlace | undefined {
  const stride = size.height / STEPS_PER_HEIGHT;
  const dot = { width: stride, height: stride };
  const along = (angle: number, step: number): Point => {
    const reach = piece.radius + step * stride;
    return [piece.x + reach * Math.cos(angle), piece.y + reach * Math.sin(angle)];
  };
  const isOpen = ([x, y]: Point): boolean =>
    rivals.every((rival) => (rival.x - x) ** 2 + (rival.y - y) ** 2 > rival.radius ** 2) &&
    written.isFree(boxAround([x, y], dot));
  let headings = HEADINGS;
  for (let step = 0; step <= LONGEST_LINE * STEPS_PER_HEIGHT; step++) {
    headings = headings.filter((angle) => isOpen(along(angle, step)));
    // A shorter line would not show.
    if (step < STEPS_PER_HEIGHT) continue;
    for (const angle of headings) {
      const end = along(angle, step);
      const middle: Point = [end[0], end[1] + (Math.sign(angle) * size.height) / 2];
      if (rivals.some((rival) => gapTo(rival, middle, size) < size.height * 0.7)) continue;
      if (!placer.place(size, [middle])) continue;
      written.take(boxAround(middle, size));
      for (let at = 0; at < step; at++)
        for (const each of [placer, written]) each.take(boxAround(along(angle, at), dot));
      return { middle, line: [along(angle, 0), along(angle, step + 1)] };
    }
  }
  return undefined;
}
