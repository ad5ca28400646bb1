import type { Anchor, LabelPlacer } from './label-places.ts';
import { placesBeside } from './label-places.ts';
import { label, path } from './svg-markup.ts';

/** A token or a source, where it is drawn. */
export interface Captioned extends Anchor {
  name?: string | undefined;
  hidden?: boolean | undefined;
}

const LONGEST_NAME = 40;
/** How far off a caption may go for room, in lines of text. Any but the nearest has a line back to what it names. */
const DISTANCES = [0, 1.4, 2.8, 4.2, 5.6, 7];

/** There is no font to measure, so this errs on the wide side of bold Arial. */
export function textWidth(text: string, size: number): number {
  const widthOf = (letter: string): number =>
    /[ ijlftrI.,:;'!()-]/.test(letter)
      ? 0.39
      : /[a-ln-vx-z\d]/.test(letter)
        ? 0.62
        : /[A-LN-VX-Z]/.test(letter)
          ? 0.78
          : 1.05;
  return size * [...text].reduce((sum, letter) => sum + widthOf(letter), 0);
}

/** The names of `pieces`, each where `placer` has room for it. */
export function captionsMarkup(
  pieces: readonly Captioned[],
  placer: LabelPlacer,
  size: number,
): { lines: string; words: string } {
  let [lines, words] = ['', ''];
  for (const piece of pieces) {
    const text = [[...(piece.name ?? '')].slice(0, LONGEST_NAME).join(''), piece.hidden && '(hidden)']
      .filter(Boolean)
      .join(' ');
    if (!text) continue;
    const box = { width: textWidth(text, size) + size * 0.4, height: size * 1.3 };
    for (const distance of DISTANCES) {
      const place = placer.place(box, placesBeside(piece, box, distance * size));
      if (!place) continue;
      const [x, y] = place;
      const within = (at: number, middle: number, length: number): number =>
        Math.round(Math.max(middle - length / 2, Math.min(middle + length / 2, at)));
      const end = `${within(piece.x, x, box.width - size)} ${within(piece.y, y, size)}`;
      if (distance > 0)
        lines += path(`M${piece.x} ${piece.y}L${end}`, { stroke: '#111', 'stroke-width': size / 10 });
      words += label(text, x, y, size);
      break;
    }
  }
  return { lines, words };
}
