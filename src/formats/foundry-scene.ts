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
import { plural, quote, suggest } from '../base/words.ts';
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
export function readFoundryScene(scene: JsonObject, floor?: number | string): MapDraft {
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

  const walls = wallsOfFloor(draft, scene, floor);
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

/** From version 14, all floors share one list of walls, and a wall that names no floor is on every one. */
function wallsOfFloor(draft: MapDraft, scene: JsonObject, wanted: number | string | undefined): JsonObject[] {
  const walls = arrayOf(scene.walls, 'walls').map(objectOf);
  const levels = Array.isArray(scene.levels) ? scene.levels.map(objectOf) : [];
  if (levels.length < 2) return walls;
  const floors = levels.map((level, index) => nameOf(level.name) ?? `Floor ${index + 1}`);
  const initial = levels.findIndex((level) => level._id === scene.initialLevel);
  const index = wanted === undefined ? Math.max(0, initial) : floorIndex(floors, wanted);
  draft.floors = floors;
  draft.floor = index + 1;
  const labels = floors.map((name, at) => `${at + 1} (${quote(name)})`);
  draft.read.push(`This is floor ${labels[index]} of ${floors.length}.`);
  draft.leftOut.push(`The other floors: ${labels.toSpliced(index, 1).join(', ')}.`);
  const id = levels[index]!._id;
  return walls.filter(
    (wall) => !Array.isArray(wall.levels) || wall.levels.length === 0 || wall.levels.includes(id),
  );
}

function floorIndex(floors: string[], wanted: number | string): number {
  const named = floors.findIndex(
    (name) => typeof wanted === 'string' && name.toLowerCase() === wanted.toLowerCase(),
  );
  const index = named >= 0 ? named : Number(wanted) - 1;
  if (floors[index] !== undefined) return index;
  const help = `They are numbered 1 to ${floors.length}. ${suggest(`${wanted}`, floors)}`;
  throw new Refusal('unknown-name', `This scene has no floor ${quote(`${wanted}`)}. ${help}`);
}
