import type { Anchor, LabelPlacer, Point } from './label-places.ts';
import { placeNames } from './name-places.ts';
import { label, path, tag } from './svg-markup.ts';

/** A token or a source, where it is drawn. */
export interface Captioned extends Anchor {
  name?: string | undefined;
  hidden?: boolean | undefined;
}

const LONGEST_NAME = 40;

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

function captionOf({ name = '', hidden }: Captioned): string {
  return [[...name].slice(0, LONGEST_NAME).join(''), hidden && '(hidden)'].filter(Boolean).join(' ');
}

/** It starts with a dot on the piece's rim, and has a white edge as the words do. */
function lineMarkup([from, to]: [Point, Point], size: number): string {
  const outline = `M${from.map(Math.round).join(' ')}L${to.map(Math.round).join(' ')}`;
  const edge = { stroke: '#fff', 'stroke-width': size * 0.06 };
  return (
    path(outline, { ...edge, 'stroke-width': size * 0.2 }) +
    tag('circle', { cx: from[0], cy: from[1], r: size * 0.17, fill: '#111', ...edge }) +
    path(outline, { stroke: '#111', 'stroke-width': size * 0.08 })
  );
}

/** The names of `pieces`, each where `placer` has room for it. */
export function captionsMarkup(pieces: readonly Captioned[], placer: LabelPlacer, size: number): string {
  const names = pieces.filter(captionOf).map((piece) => {
    const text = captionOf(piece);
    return { piece, text, size: { width: textWidth(text, size) + size * 0.4, height: size * 1.3 } };
  });
  return placeNames(names, pieces, placer)
    .map((place, nth) =>
      place
        ? (place.line ? lineMarkup(place.line, size) : '') + label(names[nth]!.text, ...place.middle, size)
        : '',
    )
    .join('');
}
