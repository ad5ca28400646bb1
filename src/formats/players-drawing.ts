import { disguised } from '../campaign/players/disguise.ts';
import { cellsOf } from '../map/layer.ts';
import type { Drawing } from './drawing.ts';

/** The same drawing with its secrets gone, so that nothing made from it can give them away. */
export function forPlayers(drawing: Drawing): Drawing {
  const { canvas, pictureArea } = drawing.map;
  const map = { ...disguised(drawing.map), canvas, pictureArea };
  const rock = cellsOf(map.rock, map.width, map.height);
  return {
    ...drawing,
    map,
    levels: drawing.levels.map((level, square) => (rock[square] ? 0 : level)),
    sources: drawing.sources?.filter((source) => !source.hidden),
    tokens: drawing.tokens
      ?.filter((token) => !token.hidden)
      .map((token) => (token.look?.isMonster ? { ...token, health: undefined } : token)),
  };
}
