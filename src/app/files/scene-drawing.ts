import { fieldSpecOf } from '../../campaign/exposure.ts';
import { boardOf } from '../../campaign/players/board.ts';
import type { Scene, State } from '../../campaign/state.ts';
import type { Drawing } from '../../formats/drawing.ts';
import { fieldOf } from '../../map/field.ts';
import { pictureAreaOf } from '../../map/game-map.ts';
import { cellsOf } from '../../map/layer.ts';

export function gmDrawing(state: State, scene: Scene): Drawing {
  const spec = fieldSpecOf(state, scene);
  return {
    map: scene.map,
    levels: fieldOf(spec).levels,
    title: scene.name,
    sources: spec.emitters
      .filter(({ source }) => !source.carrier)
      .map(({ x, y, level, source: { name, hidden } }) => ({ x, y, level, name, hidden })),
    tokens: state.creatures.flatMap(({ token, size, name, hidden }) =>
      token?.scene === scene.id ? [{ x: token.x, y: token.y, size, name, hidden }] : [],
    ),
  };
}

/** Made only from what the players' own screen would get, were `fieldSeen` the campaign's setting. */
export function playersDrawing(state: State, scene: Scene, fieldSeen: State['fieldSeen']): Drawing {
  const { map, field, explored, sources, tokens } = boardOf({ ...state, fieldSeen }, scene);
  const readings = cellsOf(explored ?? [], map.width, map.height);
  return {
    // These two set an overlay's size.
    map: { ...map, canvas: scene.map.canvas },
    pictureArea: pictureAreaOf(scene.map),
    levels: cellsOf(field ?? [], map.width, map.height).map((level, square) =>
      Math.max(level, readings[square]! - 1),
    ),
    sources,
    tokens,
  };
}
