import {
  arrayOf,
  finiteNumber,
  isObject,
  type JsonObject,
  nameOf,
  numberOf,
  objectOf,
  positiveNumber,
} from '../base/loose-json.ts';
import { Refusal } from '../base/refusal.ts';
import { plural, quote } from '../base/words.ts';
import { type Choice, choiceSentences, chosenIndex } from './choice.ts';
import { floorsOf } from './foundry-floors.ts';
import { barriersOf, type FoundryWall } from './foundry-walls.ts';
import { addBarrier, type MapDraft, NO_PICTURE, startDraft } from './map-draft.ts';

const GRIDLESS = 0;
const FIRST_HEX_GRID = 2;
const DEFAULT_PADDING = 0.25;

const FEET_IN_UNIT: [RegExp, number][] = [
  [/^(|ft|f[eo]{2}t|['’]|pies?|pieds?|piedi|p[eé]s|fu(ß|ss)|фт|футов)$/, 1],
  // Games count 1.5 metres as 5 feet.
  [/^(m|mts?|m[eè]t(er|re|ro)s?|metri|м)$/, 5 / 1.5],
  [/^(yds?|yards?)$/, 3],
];
const NOT_IMPORTED = { tokens: 'token', lights: 'light', tiles: 'tile', notes: 'note', drawings: 'drawing' };

/** Reads scenes from Foundry 0.7 to 14 and from Dungeon Alchemist by their shape, since many state no version. */
export function readFoundryScene(scene: JsonObject, floor?: Choice): MapDraft {
  const isModern = isObject(scene.grid);
  const grid = isObject(scene.grid)
    ? scene.grid
    : { size: scene.grid, type: scene.gridType, distance: scene.gridDistance, units: scene.gridUnits };
  if (numberOf(grid.type) >= FIRST_HEX_GRID) {
    const why = 'This scene has a hex grid, and Hotzone counts distance in squares';
    throw new Refusal(
      'unsupported',
      `${why}. Switch a copy of the scene to a square grid, check its walls and export that.`,
    );
  }
  const size = positiveNumber(grid.size, isModern ? 'grid.size' : 'grid');
  const [width, height] = [positiveNumber(scene.width, 'width'), positiveNumber(scene.height, 'height')];
  const draft = startDraft('foundry', width / size, height / size);
  draft.name = nameOf(scene.name);
  if (numberOf(grid.type) === GRIDLESS)
    draft.read.push(`The scene has no grid, so squares of ${size} pixels are laid over it.`);
  addScale(draft, numberOf(grid.distance), nameOf(grid.units) ?? '');

  // The two formulas can differ by a whole square in floating point, and walls were saved against their own.
  const padding = finiteNumber(scene.padding ?? DEFAULT_PADDING, 'padding');
  const margin = (side: number): number =>
    Math.ceil(isModern ? padding * side * (1 / size) : (padding * side) / size) * size;
  const [left, top] = [finiteNumber(margin(width), 'padding'), finiteNumber(margin(height), 'padding')];
  draft.canvas = { left, top, pixelsPerSquare: size };
  const background = objectOf(scene.background);
  const shift = (pixels: unknown, key: string): number =>
    finiteNumber(0 - (numberOf(pixels) || 0) / size, key);
  draft.pictureArea = {
    x: shift(scene.shiftX ?? background.offsetX, 'shiftX'),
    y: shift(scene.shiftY ?? background.offsetY, 'shiftY'),
    width: width / size,
    height: height / size,
  };

  const walls = wallsOfFloor(
    draft,
    scene,
    floor,
    // In units that are not known, a square counts as 5 feet.
    (draft.scale?.feet ?? 5) / (numberOf(grid.distance) > 0 ? numberOf(grid.distance) : 5),
  );
  const placed = walls.map((wall): FoundryWall => {
    const at = (index: number, from: number): number =>
      (numberOf(Array.isArray(wall.c) && wall.c[index]) - from) / size;
    return { line: [at(0, left), at(1, top), at(2, left), at(3, top)], wall };
  });
  for (const [place, barrier] of barriersOf(placed, draft).entries())
    addBarrier(draft, placed[place]!.line, barrier);
  const oneWay = walls.filter((wall) => numberOf(wall.dir) > 0).length;
  if (oneWay > 0)
    draft.leftOut.push(`The direction of ${plural(oneWay, 'one-way wall')}: both sides count alike.`);
  draft.leftOut.push(NO_PICTURE);
  for (const [key, noun] of Object.entries(NOT_IMPORTED)) {
    const things = scene[key];
    if (Array.isArray(things) && things.length > 0) draft.leftOut.push(`${plural(things.length, noun)}.`);
  }
  return draft;
}

function addScale(draft: MapDraft, distance: number, units: string): void {
  if (!(distance > 0 && Number.isFinite(distance))) return;
  const feetInUnit = FEET_IN_UNIT.find(([names]) => names.test(units.toLowerCase().replace(/\.$/, '')))?.[1];
  const stated = `${distance} ${units || 'feet'}`;
  if (feetInUnit) draft.scale = { feet: distance * feetInUnit, stated };
  else
    draft.leftOut.push(
      `The scene's scale of ${quote(stated)} to a square, which is not in feet, yards or metres.`,
    );
}

/** All floors share one list of walls. */
function wallsOfFloor(
  draft: MapDraft,
  scene: JsonObject,
  wanted: Choice | undefined,
  feetInUnit: number,
): JsonObject[] {
  const walls = arrayOf(scene.walls, 'walls').map(objectOf);
  const floors = floorsOf(scene, walls, feetInUnit);
  if (floors.length < 2) {
    draft.onlyFloor =
      nameOf(objectOf(Array.isArray(scene.levels) && scene.levels[0]).name) ?? floors[0]?.name;
    return walls;
  }
  const names = floors.map(({ name }) => name);
  const initial = floors.findIndex(({ isInitial }) => isInitial);
  const index = wanted === undefined ? Math.max(0, initial) : chosenIndex(names, wanted, 'scene', 'floor');
  const [chosen, others] = choiceSentences(names, index, 'floor');
  draft.floors = names;
  draft.floor = index + 1;
  draft.canvas!.floor = floors[index]!.place;
  draft.read.push(chosen);
  draft.leftOut.push(others);
  return walls.filter(floors[index]!.has);
}
