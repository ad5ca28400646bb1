import * as z from 'zod';
import { LIMITS } from '../base/limits.ts';
import { type Scale, UNITS } from '../base/scale.ts';
import { type GameMap, isOnMap, WALL_KINDS } from './game-map.ts';

const position = z.int().min(0).max(LIMITS.mapSide);
const side = z.int().min(1).max(LIMITS.mapSide);

export const squareSchema = z.strictObject({ x: position, y: position });

export const rectSchema = squareSchema.extend({ width: side, height: side });

const segmentSchema = z.tuple([z.number(), z.number(), z.number(), z.number()]);

const id = z.string().max(LIMITS.nameLength).optional();

export const wallSchema = z.strictObject({
  id,
  line: segmentSchema,
  kind: z.enum(WALL_KINDS),
  blocks: z.boolean(),
});

const doorState = { id, open: z.boolean(), secret: z.boolean(), seeThrough: z.boolean().optional() };
export const doorSchema = z.union([
  z.strictObject({ line: segmentSchema, ...doorState }),
  z.strictObject({ square: squareSchema, ...doorState }),
]);

/** A layer whose squares hold 0 to `most`. */
export function layerUpTo(most: number): z.ZodArray<z.ZodString> {
  const digits = Array.from({ length: most + 1 }, (_, value) => value.toString(36)).join('');
  const row = z
    .string()
    .max(LIMITS.mapSide)
    .regex(new RegExp(`^[${digits}]*$`), `a row holds only the digits ${digits}`);
  return z.array(row).max(LIMITS.mapSide);
}

export const packedAreaSchema = z.array(z.string().regex(/^[0-9a-z =,]*$/)).max(LIMITS.mapSide);

export const picturePlacementSchema = z.strictObject({
  id: z.string().min(1).max(LIMITS.nameLength),
  x: z.number(),
  y: z.number(),
  width: z.number().positive(),
  height: z.number().positive(),
  pixelWidth: z.int().positive(),
  pixelHeight: z.int().positive(),
});

export const scaleSchema = z.strictObject({
  length: z.number().min(0.01).max(10_000),
  unit: z.enum(Object.keys(UNITS) as Scale['unit'][]),
});

export const gameMapSchema = z
  .strictObject({
    width: side,
    height: side,
    rock: layerUpTo(1),
    walls: z.array(wallSchema).max(LIMITS.wallSegments),
    doors: z.array(doorSchema).max(LIMITS.wallSegments),
    scale: scaleSchema.optional(),
    picture: picturePlacementSchema.optional(),
    pictureArea: picturePlacementSchema.pick({ x: true, y: true, width: true, height: true }).optional(),
    canvas: z
      .strictObject({
        left: z.number(),
        top: z.number(),
        pixelsPerSquare: z.number().positive(),
        floor: z.strictObject({ id, bottom: z.number().optional(), top: z.number().optional() }).optional(),
      })
      .optional(),
  })
  .refine(
    (map) => map.width * map.height <= LIMITS.mapSquares,
    `a map has at most ${LIMITS.mapSquares} squares`,
  )
  .refine((map) => map.doors.every((door) => !('square' in door) || isOnMap(map, door.square)), {
    path: ['doors'],
    error: 'a door is off the map',
  }) satisfies z.ZodType<GameMap>;
