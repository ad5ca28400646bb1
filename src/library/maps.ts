import * as z from 'zod';
import { LIMITS } from '../base/limits.ts';
import { within } from '../base/refusal.ts';
import { DIAGONAL_RULES, type Diagonals } from '../base/squares.ts';
import { InvalidValue, wholeNumber } from '../base/validate.ts';
import type { MapImport } from '../formats/map-import.ts';
import * as mapFiles from '../formats/read-map.ts';
import * as textMaps from '../formats/text-map.ts';
import * as fields from '../map/field.ts';
import * as maps from '../map/game-map.ts';
import { gameMapSchema, layerUpTo } from '../map/schema.ts';
import { checkMapSize } from '../map/size.ts';
import type { Rules } from '../rules/types.ts';
import {
  bytesSchema,
  checked,
  checkedElsewhere,
  checkedOnce,
  type LevelArgument,
  levelIn,
  levelSchema,
  rulesIn,
  textSchema,
  topLevelIn,
} from './arguments.ts';

export interface Emitter extends Omit<fields.Emitter, 'level'> {
  level: LevelArgument;
}

export interface FieldSpec {
  map: maps.GameMap;
  emitters: readonly Emitter[];
  /** A state's `rules`, or a rule set's id. Without it, the levels are Low, Moderate, High and Severe. */
  rules?: Rules | string | undefined;
  /** Without it, as `rules` has it, or else `equal`. */
  diagonals?: Diagonals | undefined;
  /** Levels painted by hand. */
  paint?: maps.Layer | undefined;
}

const checkedMap = checkedOnce('map', gameMapSchema);
const sideSchema = z.number();

const specSchema = z.strictObject({
  map: checkedElsewhere,
  emitters: z.array(
    z.strictObject({
      x: z.number(),
      y: z.number(),
      level: levelSchema,
      band: z.int().min(1),
      ignoresWalls: z.boolean().optional(),
      size: wholeNumber(1, LIMITS.mapSide).optional(),
    }),
  ),
  rules: checkedElsewhere,
  diagonals: z.enum(DIAGONAL_RULES).optional(),
  paint: checkedElsewhere,
});

const optionsSchema = z.strictObject({
  scene: z.union([z.int(), z.string()], 'expected a scene’s number or its name').optional(),
  floor: z.union([z.int(), z.string()], 'expected a floor’s number or its name').optional(),
  feetPerSquare: z.number().optional(),
  pixelsPerSquare: z.number().optional(),
});

/** The level of every square of a map. */
export function fieldOf(spec: FieldSpec): fields.Field {
  const { map, diagonals, paint } = checked('field', specSchema, spec);
  const rules = spec.rules === undefined ? undefined : rulesIn(spec.rules);
  refuseOverhang(['map', 'rock'], checkedMap(map).rock, map);
  if (paint !== undefined)
    refuseOverhang(['paint'], checked('paint', layerUpTo(topLevelIn(rules)), paint), map);
  const emitters = spec.emitters.flatMap((emitter, index) => {
    const level = within(`emitter #${index + 1}`, () => levelIn(rules, emitter.level));
    return level === 0 ? [] : [{ ...emitter, level }];
  });
  return fields.fieldOf({
    map,
    emitters,
    paint,
    diagonals: diagonals ?? rules?.rulings.diagonals ?? 'equal',
  });
}

function refuseOverhang(at: string[], layer: maps.Layer, { width, height }: maps.GameMap): void {
  if (
    layer.some(
      (row, y) => (y >= height || row.length > width) && /[^0]/.test(row.slice(y < height ? width : 0)),
    )
  )
    throw new InvalidValue(at, `some of this is off the map, which is ${width} by ${height}`, 'off-map');
}

/** A map with no rock, walls or doors. */
export function blankMap(width: number, height: number): maps.GameMap {
  checkMapSize(checked('width', sideSchema, width), checked('height', sideSchema, height));
  return maps.blankMap(width, height);
}

/** Reads a map of one character per square: # for rock, . for floor, + for a closed door and ' for an open one. */
export function readTextMap(text: string): maps.GameMap {
  return textMaps.readTextMap(checked('text', textSchema, text));
}

/** Reads a map of any format that Hotzone knows, telling them apart by content. */
export function readMap(bytes: Uint8Array, options: mapFiles.MapOptions = {}): MapImport {
  return mapFiles.readMap(checked('bytes', bytesSchema, bytes), checked('options', optionsSchema, options));
}
