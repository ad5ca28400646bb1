import { execute } from '../campaign/execute.ts';
import { fieldSpecOf } from '../campaign/exposure.ts';
import { boardOf } from '../campaign/players/board.ts';
import { shownBoardOf } from '../campaign/players/shown-board.ts';
import type { Scene, State } from '../campaign/state.ts';
import { gmTokenOf } from '../campaign/token-looks.ts';
import { fieldOf } from '../map/field.ts';
import { pictureAreaOf } from '../map/game-map.ts';
import { termsOf } from '../rules/levels.ts';
import type { Drawing } from './drawing.ts';

/** A campaign's map as a drawing, without its picture. */

export function gmDrawing(state: State, scene: Scene): Drawing {
  const spec = fieldSpecOf(state, scene);
  return {
    map: scene.map,
    levels: fieldOf(spec).levels,
    levelLabels: termsOf(state.rules).levels,
    hazard: termsOf(state.rules).hazard,
    title: scene.name,
    sources: spec.emitters
      .filter(({ source }) => !source.carrier)
      .map(({ x, y, level, source: { name, hidden } }) => ({ x, y, level, name, hidden })),
    tokens: state.creatures.flatMap((creature) => {
      const { token, size } = creature;
      return token?.scene === scene.id
        ? [{ x: token.x, y: token.y, size, ...gmTokenOf(creature, state) }]
        : [];
    }),
  };
}

/** Made only from what the players' own screen would get, were `fieldSeen` the campaign's setting. */
export function playersDrawing(given: State, { id, map }: Scene, fieldSeen: State['fieldSeen']): Drawing {
  const state = fieldSeen === given.fieldSeen ? given : execute(given, { do: 'settings', fieldSeen }).state;
  const board = boardOf(state, state.scenes.find((scene) => scene.id === id)!);
  return {
    copy: 'players',
    // These set an overlay's size, and where Foundry's Regions lie.
    map: { ...board.map, canvas: map.canvas, picture: map.picture, pictureArea: pictureAreaOf(map) },
    ...shownBoardOf(board),
    hidesField: board.levels === null,
    levelLabels: termsOf(state.rules).levels,
    hazard: board.hazard,
    sources: board.sources,
    tokens: board.tokens,
  };
}
