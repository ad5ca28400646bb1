import { toBase64 } from '../base/base64.ts';
import { initialsOf } from '../campaign/initials.ts';
import type { TokenLook } from '../campaign/token-looks.ts';
import type { Drawing, TokenMark } from './drawing.ts';
import type { Anchor } from './label-places.ts';
import type { Pen } from './svg-features.ts';
import { escaped, path, tag } from './svg-markup.ts';
import { HEALTH_BAR, HEALTH_COLOURS, healthState, tokenArt } from './token-art.ts';

const [BLACK, GREY, WHITE] = ['#111', '#999', '#fff'];

export function tokenSpot({ x, y, size }: TokenMark, { square, text }: Pen): Anchor {
  return {
    x: (x + size / 2) * square,
    y: (y + size / 2) * square,
    radius: Math.max(size * square * 0.42, text * 0.4),
  };
}

function healthMarkup(health: number, { isPrint }: Pen): string {
  const bar = { ...HEALTH_BAR, rx: HEALTH_BAR.height / 2 };
  return (
    tag('rect', { ...bar, fill: isPrint ? WHITE : '#454a54', stroke: BLACK, 'stroke-width': 0.07 }) +
    tag('rect', {
      ...bar,
      width: bar.width * health,
      fill: isPrint ? BLACK : HEALTH_COLOURS[healthState(health)],
    })
  );
}

/** A token of radius 1. `portrait` is the id of an image that is defined elsewhere in the document. */
function artMarkup(
  { condition, health }: TokenMark,
  look: TokenLook,
  portrait: string | undefined,
  pen: Pen,
): string {
  const colours = pen.isPrint
    ? { rim: WHITE, fill: look.isMonster ? BLACK : WHITE, ink: look.isMonster ? WHITE : BLACK }
    : {};
  const { outline, rim, fill, ink, face, letterSize } = {
    ...tokenArt(look, portrait !== undefined),
    ...colours,
  };
  const inner = { transform: `scale(${face})` };
  // Renderers space tiny type badly, so it is set large and scaled down.
  const letters = {
    y: 35 * letterSize,
    'font-size': 100 * letterSize,
    'font-weight': 700,
    'text-anchor': 'middle',
  };
  const picture = portrait
    ? path(outline, { ...inner, fill: `url(#${portrait})` })
    : tag('text', { ...letters, transform: 'scale(0.01)', fill: ink }, escaped(look.initials));
  return [
    path(outline, { fill: condition ? GREY : rim, stroke: BLACK, 'stroke-width': 0.08 }),
    path(outline, { ...inner, fill }),
    condition === 'dead'
      ? path('M-.45-.45l.9 .9m0-.9l-.9 .9', { stroke: ink, 'stroke-width': 0.18 })
      : tag('g', { transform: condition && !portrait ? 'rotate(-63)' : undefined }, picture),
    health === undefined || condition === 'dead' ? '' : healthMarkup(health, pen),
  ].join('');
}

/** A drawing's tokens, with only those of its portraits that they use. */
export function tokensMarkup({ tokens = [], portraits }: Drawing, pen: Pen): string {
  const initials = initialsOf([tokens.map(({ name }) => name)]);
  const used = pen.isPrint
    ? []
    : [
        ...new Set(
          tokens.flatMap(({ look }) => (portraits?.has(look?.portrait ?? '') ? look!.portrait! : [])),
        ),
      ];
  const patterns = used.map((id, place) => {
    const { type, bytes } = portraits!.get(id)!;
    const image = tag('image', { width: 100, height: 100, href: `data:${type};base64,${toBase64(bytes)}` });
    const whole = { width: 1, height: 1, viewBox: '0 0 100 100', preserveAspectRatio: 'xMidYMid slice' };
    return tag('pattern', { id: `portrait-${place}`, ...whole }, image);
  });
  const drawn = tokens.map((token, place) => {
    const { x, y, radius } = tokenSpot(token, pen);
    const { look = { colour: 'white', initials: initials[place]!, isMonster: false } } = token;
    const portrait = used.indexOf(look.portrait ?? '');
    const art = artMarkup(token, look, portrait < 0 ? undefined : `portrait-${portrait}`, pen);
    return tag('g', { transform: `translate(${x} ${y}) scale(${radius})` }, art);
  });
  return [...patterns, ...drawn].join('');
}
