import { toBase64 } from '../base/base64.ts';
import { scaleText } from '../base/scale.ts';
import { pictureAreaOf, type Rect } from '../map/game-map.ts';
import { cellsOf } from '../map/layer.ts';
import { type Drawing, hazardTitleOf, levelLabelsOf } from './drawing.ts';
import { drawnRects } from './drawn-rects.ts';
import { LabelPlacer } from './label-places.ts';
import { levelMarks } from './level-looks.ts';
import { forPlayers } from './players-drawing.ts';
import { captionsMarkup, textWidth } from './svg-captions.ts';
import {
  type Pen,
  type Stroke,
  secretSpots,
  signColour,
  sourceSign,
  sourceSpot,
  strokeMarkup,
  strokesOf,
} from './svg-features.ts';
import { fieldMarkup, levelShape, patternDefinitions } from './svg-field.ts';
import { fogColourOf, fogMarkup, unknownMarkup, unknownPattern, unknownShape } from './svg-fog.ts';
import { escaped, path, rectsOutline, tag } from './svg-markup.ts';
import { tokenSpot, tokensMarkup } from './svg-tokens.ts';

/** An SVG document and its size in pixels. */
export interface MapSvg {
  svg: string;
  width: number;
  height: number;
  /** For a page with a picture: all that lies over that, as a document of its own, and where the picture goes. */
  layers?: () => PictureLayout & { over: string };
}

/** In pixels. The picture is stretched over `place`, and cropped to `frame`. */
export interface PictureLayout {
  place: Rect;
  frame: Rect;
}

/** How much of a picture shows in black and white. */
export const FAINT = 0.25;
/** The most pixels along a side that the map takes, which every browser's canvas can hold. */
export const LONGEST_SIDE = 3600;
const PIXELS_PER_SQUARE = 70;
const COVER = { onPaper: 0.8, onPicture: 0.5 };

export function drawMap(given: Drawing): MapSvg {
  const drawing = given.copy === 'players' ? forPlayers(given) : given;
  return drawing.style === 'overlay' ? drawOverlay(drawing) : drawPage(drawing);
}

function svgOf(width: number, height: number, title: string, parts: string[]): MapSvg {
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: 'img',
  };
  const content = tag('title', {}, escaped(title)) + parts.filter(Boolean).join('\n');
  return {
    svg: tag('svg', { ...root, 'font-family': 'Arial, Helvetica, sans-serif' }, content),
    width,
    height,
  };
}

function squareSize({ map }: Drawing): number {
  return Math.max(1, Math.min(PIXELS_PER_SQUARE, Math.floor(LONGEST_SIDE / Math.max(map.width, map.height))));
}

function areaOf({ map, pictureArea }: Drawing): Rect {
  return pictureArea ?? pictureAreaOf(map);
}

function drawOverlay(drawing: Drawing): MapSvg {
  const area = areaOf(drawing);
  const picture = drawing.picture ?? drawing.map.picture;
  const square = drawing.map.canvas?.pixelsPerSquare ?? squareSize(drawing);
  const width = picture?.pixelWidth ?? Math.max(1, Math.round(area.width * square));
  const height = picture?.pixelHeight ?? Math.max(1, Math.round(area.height * square));
  const [across, down] = [width / area.width, height / area.height];
  // Each edge goes to its nearest pixel, so that levels meet without a seam and the grid never drifts.
  const toPixels = (rect: Rect): Rect => {
    const [x, y] = [Math.round((rect.x - area.x) * across), Math.round((rect.y - area.y) * down)];
    const [right, bottom] = [
      Math.round((rect.x + rect.width - area.x) * across),
      Math.round((rect.y + rect.height - area.y) * down),
    ];
    return { x, y, width: right - x, height: bottom - y };
  };
  const tile = Math.max(8, Math.round(across / 3));
  return svgOf(width, height, hazardTitleOf(drawing), [
    tag('defs', {}, patternDefinitions(drawing, tile) + unknownPattern(drawing, tile)),
    unknownMarkup(drawing, toPixels),
    fieldMarkup(drawing, toPixels, COVER.onPicture, 0),
  ]);
}

function drawPage(drawing: Drawing): MapSvg {
  const { map, picture } = drawing;
  const square = squareSize(drawing);
  const toPixels = ({ x, y, width, height }: Rect): Rect => ({
    x: x * square,
    y: y * square,
    width: width * square,
    height: height * square,
  });
  const area = toPixels({ x: 0, y: 0, width: map.width, height: map.height });
  const text = Math.max(16, Math.round(Math.max(area.width, area.height) / 70));
  const pen: Pen = { square, text, line: Math.max(1.5, square / 10), isPrint: drawing.style === 'print' };
  const strokes = strokesOf(map, pen);
  const rock = drawnRects(cellsOf(map.rock, map.width, map.height), map)[0]!;
  const cover = picture ? COVER.onPicture : COVER.onPaper;
  const width = Math.max(area.width, text * 30);
  const legend = legendMarkup(
    drawing,
    strokes.map(([stroke]) => stroke),
    pen,
    width,
    cover,
  );
  const height = area.height + legend.height;
  const sources = (drawing.sources ?? []).map((source) => ({ ...source, ...sourceSpot(source, pen) }));
  const pieces = [
    ...sources,
    ...(drawing.tokens ?? []).map((token) => ({ ...token, ...tokenSpot(token, pen) })),
  ];
  const placer = new LabelPlacer(area);
  for (const spot of [...pieces, ...strokes.flatMap(([stroke, lines]) => secretSpots(stroke, lines, pen))])
    placer.avoid(spot);
  const captions = captionsMarkup(pieces, placer, text * 0.8);
  const place = toPixels(areaOf(drawing));
  const ground = [
    square >= 8 && !picture ? path(gridOutline(area, square), { stroke: '#000', 'stroke-opacity': 0.2 }) : '',
    path(rectsOutline(rock.map(toPixels)), { fill: '#333', 'fill-opacity': picture ? 0.75 : undefined }),
    unknownMarkup(drawing, toPixels),
    fogMarkup(drawing, square),
    fieldMarkup(drawing, toPixels, cover, text, placer),
    ...strokes.map(([stroke, lines]) => strokeMarkup(stroke, lines, pen)),
    ...sources.map(({ x, y, radius }) => sourceSign(x, y, radius, signColour(pen), drawing.hazard)),
    tokensMarkup(drawing, pen),
    captions,
  ];
  const pageOn = (paper: string, under: string): MapSvg =>
    svgOf(width, height, drawing.title ?? `${hazardTitleOf(drawing)} map`, [
      tag('defs', {}, patternDefinitions(drawing, Math.round(text * 0.6)) + unknownPattern(drawing, text)),
      paper,
      // The inner viewport crops a shifted picture.
      tag('svg', { ...area }, [under, ...ground].filter(Boolean).join('\n')),
      tag('rect', { ...area, fill: 'none', stroke: '#333' }),
      tag('g', { transform: `translate(0 ${area.height})`, 'font-size': text }, legend.markup),
    ]);
  return {
    ...pageOn(tag('rect', { width, height, fill: '#fff' }), pictureMarkup(drawing, place, pen)),
    ...(picture && { layers: () => ({ over: pageOn('', '').svg, place, frame: area }) }),
  };
}

function gridOutline({ width, height }: Rect, square: number): string {
  const lines = (size: number, line: (at: number) => string): string =>
    Array.from({ length: size / square }, (_, step) => line(step * square)).join('');
  return lines(width, (x) => `M${x} 0v${height}`) + lines(height, (y) => `M0 ${y}h${width}`);
}

function pictureMarkup({ picture }: Drawing, area: Rect, { isPrint }: Pen): string {
  if (!picture) return '';
  const href = `data:${picture.type};base64,${toBase64(picture.bytes)}`;
  const image = { ...area, preserveAspectRatio: 'none' };
  if (!isPrint) return tag('image', { ...image, href });
  const grey = tag('filter', { id: 'grey' }, tag('feColorMatrix', { type: 'saturate', values: 0 }));
  return grey + tag('image', { ...image, filter: 'url(#grey)', opacity: FAINT, href });
}

function legendMarkup(
  drawing: Drawing,
  strokes: Stroke[],
  pen: Pen,
  width: number,
  cover: number,
): { markup: string; height: number } {
  const { text, isPrint } = pen;
  const swatch = { x: 0, y: -text, width: text * 2, height: text * 2 };
  const labels = levelLabelsOf(drawing);
  const marks = levelMarks(labels);
  const frame = (fill: string): string => tag('rect', { ...swatch, fill, stroke: '#333' });
  const entries: [name: string, sample: string][] = [
    ...(drawing.hidesField ? [] : labels).map((label, place): [string, string] => [
      isPrint ? `${label} (${marks[place]})` : label,
      levelShape(drawing, place + 1, [swatch], cover) + frame('none'),
    ]),
    ...strokes.map((stroke): [string, string] => [
      stroke,
      strokeMarkup(stroke, [[0, 0, text * 2, 0]], { ...pen, line: text / 4 }),
    ]),
  ];
  if (drawing.unknown)
    entries.push(['Clear', frame('none')], ['Unknown', unknownShape([swatch]) + frame('none')]);
  if (drawing.fog) entries.push(['Unseen', frame(fogColourOf(drawing))]);
  if (drawing.sources?.length)
    entries.push(['Source', sourceSign(text, 0, text * 0.9, signColour(pen), drawing.hazard)]);
  const heading = [
    drawing.title?.slice(0, Math.floor((width / text) * 1.6) - 24),
    scaleText(drawing.map.scale),
  ]
    .filter(Boolean)
    .join(' · ');
  const parts = [tag('text', { x: text, y: text * 1.8, 'font-weight': 700 }, escaped(heading))];
  let [x, y] = [text, text * 3.8];
  for (const [name, sample] of entries) {
    const length = text * 3.6 + textWidth(name, text);
    if (x + length > width) [x, y] = [text, y + text * 2.6];
    parts.push(
      tag(
        'g',
        { transform: `translate(${Math.round(x)} ${Math.round(y)})` },
        sample + tag('text', { x: text * 2.5, y: text * 0.35 }, escaped(name)),
      ),
    );
    x += length;
  }
  return { markup: parts.join(''), height: Math.round(y + text * 2) };
}
