import { LEVEL_LABELS } from '../../base/level.ts';
import type { TokenColour } from '../../campaign/token-colours.ts';
import { levelLooks } from '../../formats/level-looks.ts';
import { readTextMap } from '../../formats/text-map.ts';
import { fieldOf } from '../../map/field.ts';
import type { GameMap, Square } from '../../map/game-map.ts';
import type { BoardModel, BoardToken } from '../map/board-model.ts';

/** The little map on the first screen. Its field is worked out as any other is. */

export const VAULT: GameMap = readTextMap(`
#####################
##.....######.....###
#.......####.......##
#..#.....###..#.#...#
#..........+........#
##..###..###..#.#...#
##..###..####......##
#.....#...####....###
#.........#####..####
#####################`);

export const FIRST_SOURCE: Square = { x: 17, y: 4 };

function token(
  name: string,
  x: number,
  y: number,
  colour: TokenColour,
  health: number,
  isMonster: boolean = false,
): BoardToken {
  return { name, x, y, size: 1, health, look: { colour, initials: name.slice(0, 2), isMonster } };
}

const TOKENS = [
  token('Mara', 10, 4, 'blue', 0.45),
  token('Tobin', 6, 2, 'green', 0.8),
  token('Wren', 2, 7, 'cyan', 1),
  token('Ghoul', 14, 2, 'lime', 1, true),
];

export function liveScene(open: boolean, at: Square): BoardModel {
  const map = { ...VAULT, doors: VAULT.doors.map((door) => ({ ...door, open })) };
  const source = { ...at, level: 4, band: 4 };
  const { levels } = fieldOf({ map, emitters: [source], diagonals: 'alternating' });
  const tokens = TOKENS.map((each) => ({
    ...each,
    name: each.look.isMonster
      ? each.name
      : `${each.name}: ${LEVEL_LABELS[levels[each.y * map.width + each.x]!]}`,
  }));
  return { map, levels, looks: levelLooks(4), sources: [source], tokens };
}
