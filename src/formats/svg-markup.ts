import type { Rect, Segment } from '../map/game-map.ts';

type Attributes = Record<string, string | number | undefined>;

function rounded(value: number): number {
  return Math.round(value * 10_000) / 10_000;
}

export function escaped(text: string): string {
  // XML cannot hold control characters or half a surrogate pair at all.
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Users' text never goes into an attribute, and goes into `content` only through `escaped`. */
export function tag(name: string, attributes: Attributes, content: string = ''): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${typeof value === 'number' ? rounded(value) : value}"`)
    .join('');
  return content ? `<${name}${written}>${content}</${name}>` : `<${name}${written}/>`;
}

export function path(outline: string, attributes: Attributes): string {
  return outline ? tag('path', { ...attributes, d: outline }) : '';
}

export function rectsOutline(rects: readonly Rect[]): string {
  return rects.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`).join('');
}

/** Lines in a fixed order, joined where one runs straight on from another: the markup shows nothing of their pieces. */
export function linesOutline(lines: readonly Segment[]): string {
  const sorted = lines
    .map((line) => line.map(rounded) as Segment)
    .map(
      ([x1, y1, x2, y2]): Segment =>
        x1 < x2 || (x1 === x2 && y1 < y2) ? [x1, y1, x2, y2] : [x2, y2, x1, y1],
    )
    .sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3]);
  const joined: Segment[] = [];
  const endingAt = new Map<string, Segment>();
  for (const line of sorted) {
    const [x1, y1, x2, y2] = line;
    const angle = Math.atan2(y2 - y1, x2 - x1).toFixed(3);
    const run = endingAt.get(`${x1} ${y1} ${angle}`) ?? line;
    endingAt.delete(`${x1} ${y1} ${angle}`);
    if (run === line) joined.push(line);
    run.splice(2, 2, x2, y2);
    endingAt.set(`${x2} ${y2} ${angle}`, run);
  }
  return joined.map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`).join('');
}

/** Text with a white edge, so that it reads on any ground. */
export function label(text: string, x: number, y: number, size: number): string {
  const place = { x, y: y + size * 0.35, 'font-size': size, 'font-weight': 700, 'text-anchor': 'middle' };
  const edge = {
    stroke: '#fff',
    'stroke-width': size * 0.3,
    'stroke-linejoin': 'round',
    'paint-order': 'stroke',
  };
  return tag('text', { ...place, ...edge }, escaped(text));
}
